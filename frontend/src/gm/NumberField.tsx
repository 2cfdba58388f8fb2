import { useState } from "preact/hooks";
import type { Grid } from "../api/types";
import { Field } from "../ui";
import { squareOf } from "./options";

interface Props {
  label: string;
  hint?: string;
  /** `undefined` while the field is empty. */
  value: number | null | undefined;
  onValue: (value: number | undefined) => void;
  min?: number;
  max?: number;
  step?: number;
  placeholder?: string;
  required?: boolean;
  autofocus?: boolean;
}

export function NumberField({ label, hint, value, onValue, ...input }: Props) {
  // Kept as typed, or "1.0" would turn into "1" on the way to "1.05".
  const [typed, setTyped] = useState("");
  return (
    <Field label={label} hint={hint}>
      {(control) => (
        <input
          {...control}
          {...input}
          type="number"
          value={typed !== "" && Number(typed) === value ? typed : `${value ?? ""}`}
          onInput={({ currentTarget: field }) => {
            setTyped(field.value);
            onValue(field.value === "" ? undefined : field.valueAsNumber);
          }}
        />
      )}
    </Field>
  );
}

/** A length in whole metres. On a map of large squares it is typed in kilometres. */
export function LengthField({ label, value, onValue, grid, ...rest }: Props & { grid?: Grid }) {
  const [unit, metres] = squareOf(grid) < 1000 ? ["m", 1] : ["km", 1000];
  return (
    <NumberField
      {...rest}
      label={`${label} (${unit})`}
      step={1 / metres}
      value={value == null ? value : value / metres}
      onValue={(typed) => onValue(typed === undefined ? typed : Math.round(typed * metres))}
    />
  );
}
