import { Button } from "../ui";
import "./plans.css";

export const DOOR_STATES = {
  open: ["Open", "Nothing is in the way."],
  shut: ["Shut", "It stops sight and shots, and opens on the way."],
  locked: ["Locked", "It must be forced or shot through."],
  secret: ["Secret", "Every side takes it for a wall."],
} as const;

interface ChoicesProps<T extends string> {
  label: string;
  options: Record<T, readonly [name: string, meaning?: string]>;
  value: string | undefined;
  onValue: (value: T) => unknown;
}

/** A few buttons, of which one is pressed. Each may say what it means. */
export function Choices<T extends string>({ label, options, value, onValue }: ChoicesProps<T>) {
  return (
    <fieldset class="plan-choices">
      <legend class="eyebrow">{label}</legend>
      {(Object.keys(options) as T[]).map((each) => {
        const [name, meaning] = options[each];
        return (
          <Button
            key={each}
            small
            class={meaning && "explained"}
            aria-pressed={each === value}
            onClick={() => each !== value && onValue(each)}
          >
            {name} {meaning && <span class="field-hint">{meaning}</span>}
          </Button>
        );
      })}
    </fieldset>
  );
}
