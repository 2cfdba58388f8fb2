/** Fields that edit several units at once, which may differ in them. */

export type Options = (readonly [value: string, words: string])[];

/** No id holds a control character. */
export const MIXED = "\t";

export function sharedValue(values: (string | null | undefined)[]): string {
  const [first = "", ...others] = new Set(values.map((value) => value ?? ""));
  return others.length > 0 ? MIXED : first;
}

/** A select's value and options. */
export function withMixed(value: string, options: Options) {
  const mixed: Options = value === MIXED ? [[MIXED, "As they are"]] : [];
  return { value, options: [...mixed, ...options] };
}
