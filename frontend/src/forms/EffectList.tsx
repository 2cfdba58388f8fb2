import { Plus, Trash2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Button, DropMenu } from "../ui";
import "./forms.css";

const MOST = 10;

interface Props<T> {
  title: string;
  /** The words for each kind that can be added, and how it starts. */
  additions: [label: string, effect: T][];
  labelOf: (effect: T) => string;
  value: readonly T[];
  onValue: (value: T[]) => void;
  children: (effect: T, change: (changes: Partial<T>) => void) => ComponentChildren;
}

/** What follows from a success or a failure. */
export function EffectList<T>({ title, additions, labelOf, value, onValue, children }: Props<T>) {
  const items = additions.map(([label, effect]) => ({
    label,
    onSelect: () => onValue([...value, effect]),
  }));
  return (
    <fieldset class="form-items">
      <legend class="eyebrow">{title}</legend>
      {value.map((effect, index) => (
        <div key={index} class="form-item form-effect">
          <p class="row">
            <strong class="grow">{labelOf(effect)}</strong>
            <Button
              variant="ghost"
              small
              icon={Trash2}
              label="Remove this effect"
              onClick={() => onValue(value.toSpliced(index, 1))}
            />
          </p>
          <div class="form-grid">
            {children(effect, (changes) => onValue(value.with(index, { ...effect, ...changes })))}
          </div>
        </div>
      ))}
      <DropMenu variant="plain" small icon={Plus} items={items} disabled={value.length >= MOST}>
        Add an effect
      </DropMenu>
    </fieldset>
  );
}
