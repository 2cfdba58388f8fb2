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

/** A moment within a few weeks of now, in this device's time zone. */
export function timeText(moment: number | string): string {
  return new Date(moment).toLocaleString([], {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });
}
