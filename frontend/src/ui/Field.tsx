import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Labelled {
  label: string;
  hint?: string;
  error?: string;
}

interface ControlProps {
  id: string;
  "aria-describedby"?: string;
  "aria-invalid"?: boolean;
}

/** A label, hint and error around any control, which spreads the props that it is handed. */
export function Field(
  props: Labelled & { children: (control: ControlProps) => ComponentChildren },
) {
  const id = useId();
  const note = props.error || props.hint;
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      {props.children({
        id,
        "aria-describedby": note ? `${id}-note` : undefined,
        "aria-invalid": props.error ? true : undefined,
      })}
      {note && (
        <p id={`${id}-note`} class={props.error ? "field-error" : "field-hint"}>
          {note}
        </p>
      )}
    </div>
  );
}

interface TextFieldProps extends Labelled {
  value: string | number;
  onValue: (value: string) => void;
  type?: "text" | "number" | "search";
  inputMode?: "numeric" | "text";
  placeholder?: string;
  min?: number;
  max?: number;
  maxLength?: number;
  required?: boolean;
  disabled?: boolean;
  autofocus?: boolean;
}

export function TextField({ label, hint, error, onValue, type, ...input }: TextFieldProps) {
  return (
    <Field label={label} hint={hint} error={error}>
      {(control) => (
        <input
          {...control}
          {...input}
          type={(type ?? "text") as "text"}
          autocomplete="off"
          dir="auto"
          onInput={(event) => onValue(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}

interface SelectFieldProps<T> extends Labelled {
  value: T;
  /** Each value, and the words for it. */
  options: readonly (readonly [T, string])[];
  onValue: (value: T) => void;
  disabled?: boolean;
}

export function SelectField<T extends string>(props: SelectFieldProps<T>) {
  return (
    <Field label={props.label} hint={props.hint} error={props.error}>
      {(control) => (
        <select
          {...control}
          value={props.value}
          disabled={props.disabled}
          onChange={(event) => props.onValue(event.currentTarget.value as T)}
        >
          {props.options.map(([value, words]) => (
            <option key={value} value={value}>
              {words}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

interface CheckboxProps {
  label: string;
  hint?: string;
  checked: boolean;
  onValue: (checked: boolean) => void;
  disabled?: boolean;
}

export function Checkbox({ label, hint, onValue, ...input }: CheckboxProps) {
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        {...input}
        onChange={(event) => onValue(event.currentTarget.checked)}
      />
      <span>
        {label}
        {hint && <span class="field-hint">{hint}</span>}
      </span>
    </label>
  );
}
