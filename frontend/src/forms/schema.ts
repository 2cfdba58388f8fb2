/** Reads the fields of a form out of the JSON Schema of a game's stats. */

export type Sheet = Record<string, unknown>;

interface Schema {
  $ref?: string;
  $defs?: Record<string, Schema>;
  anyOf?: Schema[];
  type?: string;
  enum?: (string | number)[];
  title?: string;
  description?: string;
  default?: unknown;
  minimum?: number;
  maximum?: number;
  maxLength?: number;
  maxItems?: number;
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
}

export interface SheetField extends Omit<Schema, "required"> {
  name: string;
  title: string;
  required: boolean;
  /** For a list, the fields of each item. */
  fields?: SheetField[];
}

/** "capital_ship" as "Capital ship". */
export function words(key: string | number): string {
  const text = `${key}`.replaceAll("_", " ");
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function fieldsOf(root: Schema): SheetField[] {
  function resolve(schema: Schema): Schema {
    const { $ref, anyOf, ...own } = schema;
    const inner = $ref
      ? root.$defs?.[$ref.replace("#/$defs/", "")]
      : anyOf?.find((option) => option.type !== "null");
    return inner ? { ...resolve(inner), ...own } : own;
  }
  function list(schema: Schema): SheetField[] {
    const { properties = {}, required = [] } = resolve(schema);
    return Object.entries(properties).map(([name, property]) => {
      const field = resolve(property);
      return {
        ...field,
        name,
        title: field.title ?? words(name),
        required: required.includes(name),
        fields: field.items && list(field.items),
      };
    });
  }
  return list(root);
}

/** The sheet with one field changed. With no value, the field goes back to its default. */
export function withField(sheet: Sheet, name: string, value: unknown): Sheet {
  const { [name]: _, ...others } = sheet;
  return value === undefined ? others : { ...sheet, [name]: value };
}
