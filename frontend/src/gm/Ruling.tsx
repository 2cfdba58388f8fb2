import { useState } from "preact/hooks";
import type { RuleOn } from "../api/types";
import { NumberField } from "../forms/NumberField";
import { useTable } from "../live";
import { SelectField, Tabs, TextField } from "../ui";
import { stored } from "../ui/stored";
import { fightOf, unitsOf } from "../view/reading";
import { CommandDialog } from "./dialogs";
import { type Effect, Effects, effectCommands } from "./Effects";
import { usualScale } from "./Harm";
import { facesOf, nameOf, type Options, useGame } from "./options";

type Check = { dice: string; needs?: number; passes: NonNullable<RuleOn["passes"]> };

const PASSES = [
  ["at_or_above", "At or above"],
  ["at_or_below", "At or below"],
] as const;
const WAYS = [
  { id: "roll", label: "Roll for it" },
  { id: "success", label: "It succeeds" },
  { id: "failure", label: "It fails" },
] as const;
const lastCheck = stored<Check>("check", { dice: "d20", needs: 11, passes: "at_or_above" });

/** A check that the GM sets. For a `fate`, it starts as one of life or death. */
export function RulingDialog({ unit, fate }: { unit: string; fate?: boolean }) {
  const { view } = useTable();
  const scales = useGame(view)?.damage_scales ?? {};
  const ending = (status: Effect["status"]): Effect[] =>
    fate ? [{ kind: "status", unit, status }] : [];
  const [check, setCheck] = useState(lastCheck.value);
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
  return (
    <CommandDialog
      wide
      title={`A check for ${nameOf(view, [unit])}`}
      verb={way === "roll" ? "Make the check" : "Make the ruling"}
      commands={commands}
      onDone={() => {
        lastCheck.value = check;
      }}
    >
      {attempt && (
        <blockquote class="gm-attempt" dir="auto">
          {attempt}
        </blockquote>
      )}
      <Tabs label="How it is decided" tabs={WAYS} value={way} onValue={setWay} />
      {way === "roll" && (
        <div class="form-grid">
          <TextField
            label="Dice"
            required
            autofocus
            value={check.dice}
            onValue={(dice) => setCheck({ ...check, dice })}
          />
          <SelectField
            label="Passes"
            value={check.passes}
            options={PASSES}
            onValue={(passes) => setCheck({ ...check, passes })}
          />
          <NumberField
            label="Target number"
            required
            value={check.needs}
            onValue={(needs) => setCheck({ ...check, needs })}
          />
          <TextField
            label="Real dice"
            placeholder="Echelon rolls"
            value={typed}
            onValue={setTyped}
          />
        </div>
      )}
      <div class="gm-outcomes">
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
    </CommandDialog>
  );
}
