import { Field } from "../ui";

interface Props {
  label: string;
  hint?: string;
  /** `undefined` while the field is empty. */
  value: number | null | undefined;
  onValue: (value: number | undefined) => void;
  min?: number;
  max?: number;
  placeholder?: string;
  required?: boolean;
  autofocus?: boolean;
}

export function NumberField({ label, hint, value, onValue, ...input }: Props) {
  return (
    <Field label={label} hint={hint}>
      {(control) => (
        <input
          {...control}
          {...input}
          type="number"
          value={value ?? ""}
          onInput={({ currentTarget: field }) =>
            onValue(field.value === "" ? undefined : field.valueAsNumber)
          }
        />
      )}
    </Field>
  );
}
