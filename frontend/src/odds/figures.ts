import type { Side } from "../api/types";
import { sideColour } from "../ui";

/** A draw has no side. */
export function colourOf(sides: readonly Side[], side: string | null): string {
  return side === null ? "var(--faint)" : sideColour(sides.findIndex(({ id }) => id === side));
}

export function percent(share: number, digits = 0): string {
  return `${(100 * share).toFixed(digits)}%`;
}

/** Rounds shares to tenths of a percent that still add up to 100. */
export function rounded(shares: readonly number[]): number[] {
  let [exact, given] = [0, 0];
  return shares.map((share) => {
    exact += 1000 * share;
    const tenths = Math.round(exact) - given;
    given += tenths;
    return tenths / 1000;
  });
}
