/** Reads the fields of a form out of the JSON Schema of a game's stats. */

export type Sheet = Record<string, unknown>;

export interface Schema {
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
  /** The kinds of unit, or of weapon, that the field is meant for. */
  "x-kinds"?: string[];
  /** For a field of a weapon, its value by the kind of its carrier, unless it is told another. */
  "x-by-carrier"?: Record<string, unknown>;
  /** In a game's file, the section whose names it chooses from. */
  "x-one-of"?: string;
  /** What choosing none of them means. */
  "x-blank"?: string;
  "x-formula"?: boolean;
  /** The order of its entries matters. */
  "x-ordered"?: boolean;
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
      : (anyOf?.find(({ type }) => type === "string") ??
        anyOf?.find(({ type }) => type !== "null"));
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

export function kindOf(fields: SheetField[], sheet: Sheet): string {
  return `${sheet.kind ?? fields.find(({ name }) => name === "kind")?.default}`;
}

/** Those meant for the sheet's kind, and any other that has been given a value. */
export function fieldsFor(fields: SheetField[], sheet: Sheet): SheetField[] {
  const kind = kindOf(fields, sheet);
  return fields.filter(
    (field) =>
      (field["x-kinds"]?.includes(kind) ?? true) ||
      (sheet[field.name] ?? field.default) !== field.default,
  );
}

/** A further entry of a list, such as a weapon, for a unit of this kind. */
export function newItem({ fields = [] }: SheetField, name: string, kind: string): Sheet {
  let item: Sheet = {};
  for (const field of fields) {
    item = withField(
      item,
      field.name,
      field.name === "name" ? name : field["x-by-carrier"]?.[kind],
    );
  }
  return item;
}

/** As `withField`. When the kind changes, weapons that went by the old kind go by the new. */
export function changed(fields: SheetField[], sheet: Sheet, name: string, value: unknown): Sheet {
  const next = withField(sheet, name, value);
  const [was, is] = [kindOf(fields, sheet), kindOf(fields, next)];
  if (was === is) return next;
  for (const list of fields) {
    for (const { name: own, default: usual, "x-by-carrier": by } of list.fields ?? []) {
      if (!by || !next[list.name]) continue;
      next[list.name] = (next[list.name] as Sheet[]).map((item) =>
        (item[own] ?? usual) === by[was] ? withField(item, own, by[is]) : item,
      );
    }
  }
  return next;
}
