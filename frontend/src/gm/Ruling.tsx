import { useState } from "preact/hooks";
import type { RuleOn } from "../api/types";
import { type Check, CheckFields, PLAIN_DICE } from "../forms/CheckFields";
import { useTable } from "../live";
import { useChecks } from "../panels/checks";
import { Checkbox, Tabs, TextField } from "../ui";
import { stored } from "../ui/stored";
import { fightOf, unitsOf } from "../view/reading";
import { AbilitiesDialog } from "./Abilities";
import { CommandDialog, open } from "./dialogs";
import { asAbility, type Effect, Effects, effectCommands } from "./Effects";
import { usualScale } from "./Harm";
import { facesOf, nameOf, type Options, useGame } from "./options";

const WAYS = [
  { id: "roll", label: "Roll for it" },
  { id: "success", label: "It succeeds" },
  { id: "failure", label: "It fails" },
] as const;
const lastDice = stored<Check>("check", PLAIN_DICE);

/** A check that the GM sets. For a `fate`, it starts as one of life or death. */
export function RulingDialog({ unit, fate }: { unit: string; fate?: boolean }) {
  const { view } = useTable();
  const scales = useGame()?.damage_scales ?? {};
  const ending = (status: Effect["status"]): Effect[] =>
    fate ? [{ kind: "status", unit, status }] : [];
  const [chosen, setCheck] = useState<Check>();
  const checks = useChecks(unit, chosen?.modifier ?? 0);
  const check = chosen ?? (checks?.[0] ? { skill: checks[0].name } : lastDice.value);
  const odds = checks?.find(({ name }) => name === check.skill);
  const [saves, setSaves] = useState(false);
  const [way, setWay] = useState<(typeof WAYS)[number]["id"]>("roll");
  const [typed, setTyped] = useState("");
  const [success, setSuccess] = useState(ending("active"));
  const [failure, setFailure] = useState(ending("dead"));
  const [attempt] = useState(view.orders[unit]?.attempt);
  const fight = fightOf(view, unit) ?? "";
  const near = new Set([unit, ...unitsOf(view, fight), view.fights[fight]?.aboard ?? unit]);
  const aboardOneOfThem = Object.entries(view.units)
    .filter(([, each]) => near.has(each.aboard ?? ""))
    .map(([id]) => id);
  const targets: Options = [...new Set([...near, ...aboardOneOfThem])].map((id) => [
    id,
    nameOf(view, [id]),
  ]);

  const blowOf = ({ amount, scale, unit }: Effect) => ({
    amount,
    scale: scale || usualScale(scales, view.units[unit]),
  });

  function commands(): RuleOn[] {
    const tests = {
      roll: { ...check, faces: facesOf(typed) },
      success: {},
      failure: { fails: true },
    };
    return [
      {
        type: "rule_on",
        unit,
        attempt,
        ...tests[way],
        success: way === "failure" ? [] : effectCommands(success, blowOf),
        failure: way === "success" ? [] : effectCommands(failure, blowOf),
      },
    ];
  }

  function done() {
    if (check.dice) lastDice.value = check;
    if (!saves) return;
    const rolls = way === "roll";
    const effects = asAbility(view, unit, { success, failure: rolls ? failure : [] }, blowOf);
    const ruling = { name: "", ...(rolls && check), ...effects };
    open(<AbilitiesDialog unit={unit} ruling={ruling} />);
  }

  return (
    <CommandDialog
      wide
      title={`A check for ${nameOf(view, [unit])}`}
      verb={way === "roll" ? "Make the check" : "Make the ruling"}
      commands={commands}
      onDone={done}
      disabled={way === "roll" && !checks}
    >
      {attempt && (
        <blockquote class="gm-attempt" dir="auto">
          {attempt}
        </blockquote>
      )}
      <Tabs label="How it is decided" tabs={WAYS} value={way} onValue={setWay} />
      {way === "roll" && checks && (
        <div class="form-grid">
          <CheckFields
            skills={checks?.map(({ name }) => name) ?? []}
            dice={lastDice.value}
            value={check}
            onValue={setCheck}
          />
          <TextField
            label="Real dice"
            placeholder="Echelon rolls"
            value={typed}
            onValue={setTyped}
          />
          {odds && (
            <p class="whole muted">
              {odds.dice}: {odds.working}
              {odds.chance != null && ` (${Math.round(odds.chance * 100)}%)`}
            </p>
          )}
        </div>
      )}
      <div class="form-outcomes">
        {way !== "failure" && (
          <Effects
            title="On a success"
            {...{ targets, scales, blowOf }}
            value={success}
            onValue={setSuccess}
          />
        )}
        {way !== "success" && (
          <Effects
            title="On a failure"
            {...{ targets, scales, blowOf }}
            value={failure}
            onValue={setFailure}
          />
        )}
      </div>
      {!fate && (
        <Checkbox
          label="Then save it as an ability"
          hint="It becomes a button in this unit's orders."
          checked={saves}
          onValue={setSaves}
        />
      )}
    </CommandDialog>
  );
}
