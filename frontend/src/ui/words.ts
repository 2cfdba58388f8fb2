const SIDE_COLOURS = 8;

/** Joins the class names that apply. */
export function cx(...names: unknown[]): string {
  return names.filter(Boolean).join(" ");
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

/** The colour of the side with this index in `head.sides`. */
export function sideColour(index: number): string {
  return `var(--side-${Math.max(0, index) % SIDE_COLOURS})`;
}
