import { useState } from "preact/hooks";
import { Field } from "../ui";

export interface NumberFieldProps {
  label: string;
  hint?: string;
  /** `undefined` while the field is empty. */
  value: number | null | undefined;
  onValue: (value: number | undefined) => void;
  min?: number;
  max?: number;
  step?: number | "any";
  placeholder?: string;
  required?: boolean;
  autofocus?: boolean;
}

export function NumberField({ label, hint, value, onValue, ...input }: NumberFieldProps) {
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
