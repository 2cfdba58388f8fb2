import { useState } from "preact/hooks";
import { Checkbox, Field, SelectField, TextField } from "../ui";
import { type SheetField, words } from "./schema";

interface ScalarFieldProps {
  field: SheetField;
  value: unknown;
  /** `undefined` leaves the field to its default. */
  onValue: (value: unknown) => void;
}

/** Longer text may have line breaks. */
const LONGEST_LINE = 500;

export function ScalarField({ field, value, onValue }: ScalarFieldProps) {
  const { title: label, description: hint, required } = field;
  // On the way to 1.05, "1.0" must not turn into "1".
  const [typed, setTyped] = useState("");
  const placeholder = `${field.default ?? ""}`;
  if (field.type === "boolean") {
    const checked = Boolean(value ?? field.default);
    return <Checkbox label={label} hint={hint} checked={checked} onValue={onValue} />;
  }
  if (field.enum) {
    const options = field.enum.map((each) => [`${each}`, words(each)] as const);
    const none = field["x-blank"] ?? (required ? "Choose" : "Automatic");
    const blank = field.default == null ? [["", none] as const] : [];
    return (
      <SelectField
        label={label}
        hint={hint}
        value={`${value ?? placeholder}`}
        options={[...blank, ...options]}
        onValue={(text) => onValue(field.enum?.find((each) => `${each}` === text))}
      />
    );
  }
  if (field.type === "string" && (field.maxLength ?? 0) > LONGEST_LINE) {
    return (
      <Field label={label} hint={hint}>
        {(control) => (
          <textarea
            {...control}
            dir="auto"
            rows={3}
            maxLength={field.maxLength}
            value={`${value ?? ""}`}
            onInput={({ currentTarget }) => onValue(currentTarget.value || undefined)}
          />
        )}
      </Field>
    );
  }
  if (field.type === "string") {
    return (
      <TextField
        {...{ label, hint, required, placeholder }}
        value={`${value ?? ""}`}
        maxLength={field.maxLength}
        {...(field["x-formula"] && { class: "formula", spellcheck: false, autocapitalize: "none" })}
        onValue={(text) => onValue(text || undefined)}
      />
    );
  }
  return (
    <Field label={label} hint={hint}>
      {(control) => (
        <input
          {...control}
          type="number"
          required={required}
          placeholder={placeholder}
          min={field.minimum}
          max={field.maximum}
          step={field.type === "integer" ? 1 : "any"}
          value={typed && Number(typed) === value ? typed : `${value ?? ""}`}
          onInput={({ currentTarget: input }) => {
            setTyped(input.value);
            onValue(input.value === "" ? undefined : input.valueAsNumber);
          }}
        />
      )}
    </Field>
  );
}
