import { ArrowUp, ChevronRight, Copy, Plus, Trash2 } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import { Button } from "../ui";
import { ScalarField } from "./ScalarField";
import {
  changed,
  fieldsFor,
  fieldsOf,
  kindOf,
  newItem,
  type Sheet,
  type SheetField,
} from "./schema";
import "./forms.css";

interface Editing<T> {
  value: T;
  onValue: (value: T) => void;
}

/** A unit's stats, for any game. `schema` is the ruleset's `stats_schema`. */
export function SheetForm({ schema, ...editing }: Editing<Sheet> & { schema: object }) {
  const fields = useMemo(() => fieldsOf(schema), [schema]);
  return <Fields fields={fields} {...editing} />;
}

function Fields({ fields, value, onValue }: Editing<Sheet> & { fields: SheetField[] }) {
  const kind = kindOf(fields, value);
  return (
    <div class="form-grid">
      {fieldsFor(fields, value).map((field) => {
        const set = (next: unknown) => onValue(changed(fields, value, field.name, next));
        const own = value[field.name];
        return field.fields ? (
          <Items
            key={field.name}
            {...{ field, kind }}
            value={(own ?? field.default ?? []) as Sheet[]}
            onValue={set}
          />
        ) : (
          <ScalarField key={field.name} field={field} value={own} onValue={set} />
        );
      })}
    </div>
  );
}

interface ItemsProps extends Editing<Sheet[]> {
  field: SheetField;
  /** That of the unit that carries them. */
  kind: string;
}

function Items({ field, kind, value, onValue }: ItemsProps) {
  const [open, setOpen] = useState<number | null>(null);
  const one = field.title.replace(/s$/, "");
  const full = value.length >= (field.maxItems ?? Number.POSITIVE_INFINITY);
  function add(item: Sheet) {
    setOpen(value.length);
    onValue([...value, item]);
  }
  function raise(item: Sheet, index: number) {
    if (open === index) setOpen(index - 1);
    else if (open === index - 1) setOpen(index);
    onValue(value.toSpliced(index, 1).toSpliced(index - 1, 0, item));
  }
  return (
    <fieldset class="form-items">
      <legend class="eyebrow">{field.title}</legend>
      {value.map((item, index) => {
        const name = `${item.name ?? `${one} ${index + 1}`}`;
        return (
          <div key={index} class="form-item">
            <div class="form-item-head">
              <button
                type="button"
                class="grow"
                aria-expanded={open === index}
                onClick={() => setOpen(open === index ? null : index)}
              >
                <ChevronRight size={16} aria-hidden="true" />
                <bdi class="truncate">{name}</bdi>
              </button>
              {field["x-ordered"] && index > 0 && (
                <Button
                  variant="ghost"
                  icon={ArrowUp}
                  label={`Move ${name} up`}
                  onClick={() => raise(item, index)}
                />
              )}
              <Button
                variant="ghost"
                icon={Copy}
                label={`Copy ${name}`}
                disabled={full}
                onClick={() => add(item)}
              />
              <Button
                variant="ghost"
                icon={Trash2}
                label={`Remove ${name}`}
                onClick={() => {
                  setOpen(null);
                  onValue(value.toSpliced(index, 1));
                }}
              />
            </div>
            {open === index && (
              <Fields
                fields={field.fields ?? []}
                value={item}
                onValue={(next) => onValue(value.with(index, next))}
              />
            )}
          </div>
        );
      })}
      <Button
        icon={Plus}
        disabled={full}
        onClick={() => add(newItem(field, `${one} ${value.length + 1}`, kind))}
      >
        Add {one.toLowerCase()}
      </Button>
    </fieldset>
  );
}
