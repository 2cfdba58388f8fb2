import { X } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Condition } from "../api/types";
import { useTable } from "../table/live";
import { Button, Checkbox, SelectField, TextField } from "../ui";
import { stored } from "../ui/stored";
import { CommandDialog } from "./dialogs";
import { NumberField } from "./NumberField";
import { nameOf, type Selection } from "./reading";

const ENDINGS = [
  ["round_end", "End of the round"],
  ["turn_start", "Start of its turn"],
  ["turn_end", "End of its turn"],
] as const;
const MOST_REMEMBERED = 6;
const recent = stored<Condition[]>("conditions", [{ name: "stunned", rounds: 1, helpless: true }]);

interface FieldsProps {
  value: Condition;
  onValue: (value: Condition) => void;
  autofocus?: boolean;
}

export function ConditionFields({ value, onValue, autofocus }: FieldsProps) {
  const change = (changes: Partial<Condition>) => onValue({ ...value, ...changes });
  return (
    <>
      <div class="whole">
        <TextField
          label="Condition"
          placeholder="pinned down"
          maxLength={120}
          required
          autofocus={autofocus}
          value={value.name}
          onValue={(name) => change({ name })}
        />
      </div>
      <NumberField
        label="Rounds"
        placeholder="Until lifted"
        min={1}
        max={10_000}
        value={value.rounds}
        onValue={(rounds) => change({ rounds })}
      />
      <SelectField
        label="Ends at"
        disabled={!value.rounds}
        value={value.ends ?? "round_end"}
        options={ENDINGS}
        onValue={(ends) => change({ ends })}
      />
      <NumberField
        label="Attack bonus"
        placeholder="0"
        value={value.attack}
        onValue={(attack) => change({ attack })}
      />
      <NumberField
        label="Defence bonus"
        placeholder="0"
        value={value.defence}
        onValue={(defence) => change({ defence })}
      />
      <Checkbox
        label="Cannot act"
        checked={Boolean(value.helpless)}
        onValue={(helpless) => change({ helpless })}
      />
    </>
  );
}

export function ConditionDialog({ units }: Selection) {
  const { view, send } = useTable();
  const [condition, setCondition] = useState<Condition>({ name: "" });
  const bearers = new Map<string, string[]>();
  for (const unit of units) {
    for (const { name } of view.units[unit]?.conditions ?? []) {
      bearers.set(name, [...(bearers.get(name) ?? []), unit]);
    }
  }
  function remember() {
    const others = recent.value.filter(({ name }) => name !== condition.name);
    recent.value = [condition, ...others].slice(0, MOST_REMEMBERED);
  }
  return (
    <CommandDialog
      title={`Conditions of ${nameOf(view, units)}`}
      verb="Apply"
      commands={() => [{ type: "set_condition", units, condition }]}
      onDone={remember}
    >
      {bearers.size > 0 && (
        <div class="row">
          {[...bearers].map(([name, units]) => (
            <Button
              key={name}
              small
              icon={X}
              onClick={() => send({ type: "lift_condition", units, name })}
            >
              Lift <bdi>{name}</bdi>
            </Button>
          ))}
        </div>
      )}
      <div class="gm-fields">
        <ConditionFields value={condition} onValue={setCondition} autofocus />
      </div>
      <div class="row">
        <span class="eyebrow">Use again</span>
        {recent.value.map((each) => (
          <Button key={each.name} small onClick={() => setCondition(each)}>
            <bdi>{each.name}</bdi>
          </Button>
        ))}
      </div>
    </CommandDialog>
  );
}
