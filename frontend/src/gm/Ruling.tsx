import { useState } from "preact/hooks";
import type { RuleOn } from "../api/types";
import { useTable } from "../table/live";
import { bodyOf, unitsOf } from "../table/parts/reading";
import { SelectField, TextField } from "../ui";
import { stored } from "../ui/stored";
import { CommandDialog } from "./dialogs";
import { type Effect, Effects, effectCommands } from "./Effects";
import { NumberField } from "./NumberField";
import { facesOf, nameOf, type Options, useGame } from "./reading";

type Check = { dice: string; needs?: number; passes: NonNullable<RuleOn["passes"]> };

const PASSES = [
  ["at_or_above", "At or above"],
  ["at_or_below", "At or below"],
] as const;
const lastCheck = stored<Check>("check", { dice: "d20", needs: 11, passes: "at_or_above" });

/** A check that the GM sets. For a `fate`, it starts as one of life or death. */
export function RulingDialog({ unit, fate }: { unit: string; fate?: boolean }) {
  const { view } = useTable();
  const scales = useGame(view)?.damage_scales ?? {};
  const ending = (status: Effect["status"]): Effect[] =>
    fate ? [{ kind: "status", unit, status }] : [];
  const [check, setCheck] = useState(lastCheck.value);
  const [typed, setTyped] = useState("");
  const [success, setSuccess] = useState(ending("active"));
  const [failure, setFailure] = useState(ending("dead"));
  const attempt = view.orders[unit]?.attempt;
  const fight = bodyOf(view, unit)?.fight ?? "";
  const near = new Set([unit, ...unitsOf(view, fight), view.fights[fight]?.aboard ?? unit]);
  const targets: Options = [...near].map((id) => [id, nameOf(view, [id])]);

  const ruling = (rolled: Partial<RuleOn>): RuleOn[] => [
    {
      type: "rule_on",
      unit,
      ...rolled,
      success: effectCommands(success, scales),
      failure: effectCommands(failure, scales),
    },
  ];
  return (
    <CommandDialog
      wide
      title={`A check for ${nameOf(view, [unit])}`}
      verb="Make the check"
      commands={() => ruling({ ...check, faces: facesOf(typed) })}
      other={["It simply succeeds", () => ruling({})]}
      onDone={() => {
        lastCheck.value = check;
      }}
    >
      {attempt && (
        <blockquote class="gm-attempt" dir="auto">
          {attempt}
        </blockquote>
      )}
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
        <TextField label="Real dice" placeholder="Echelon rolls" value={typed} onValue={setTyped} />
      </div>
      <div class="gm-outcomes">
        <Effects
          title="On a success"
          {...{ targets, scales }}
          value={success}
          onValue={setSuccess}
        />
        <Effects
          title="On a failure"
          {...{ targets, scales }}
          value={failure}
          onValue={setFailure}
        />
      </div>
    </CommandDialog>
  );
}
