import type { Condition } from "../api/types";
import { Checkbox, SelectField, TextField } from "../ui";
import { NumberField } from "./NumberField";

const ENDINGS = [
  ["round_end", "End of the round"],
  ["turn_start", "Start of the turn after"],
  ["turn_end", "End of its turn"],
] as const;

const STOPS = [
  ["", "Nothing"],
  ["moves", "Moving"],
  ["attacks", "Attacking"],
  ["launches", "Launching craft"],
  ["docking", "Docking"],
] as const;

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
      <SelectField
        label="Stops"
        value={value.stops ?? ""}
        options={STOPS}
        onValue={(stops) => change({ stops: stops || undefined })}
      />
      <Checkbox
        label="Cannot act"
        checked={Boolean(value.helpless)}
        onValue={(helpless) => change({ helpless })}
      />
    </>
  );
}
