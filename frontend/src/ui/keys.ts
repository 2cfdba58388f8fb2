import { useLayoutEffect, useRef } from "preact/hooks";
import { isInFront, type Within } from "./inFront";
import { isDoubled, untilAnswered } from "./once";

/** A key as `KeyboardEvent.key` spells it, what it does, and the action (or `false` while idle). */
export type Key = [key: string, does: string, run: (() => unknown) | false];

interface Binding {
  keys: Key[];
  repeats: boolean;
  within: Within;
  /** The keys whose last action returned a promise that has yet to settle. */
  unanswered: Set<string>;
}

const bound = new Set<{ current: Binding }>();

export function boundKeys(): Key[] {
  return [...bound].flatMap(({ current }) => current.keys);
}

/**
 * Binds keys for as long as the component is mounted. `?` lists them. A key that is held down or
 * pressed twice acts once, unless these are keys that step through something, and so `repeats`.
 * They are idle behind a dialog.
 */
export function useKeys(
  keys: Key[],
  { repeats = false, within }: { repeats?: boolean; within?: Within } = {},
) {
  const latest = useRef<Binding>({ keys, repeats, within, unanswered: new Set() });
  latest.current.keys = keys;
  useLayoutEffect(() => {
    bound.add(latest);
    return () => void bound.delete(latest);
  }, []);
}

function spelling({ key, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): string | null {
  if ((ctrlKey || metaKey) && key.toLowerCase() === "z") return shiftKey ? "Z" : "z";
  return ctrlKey || metaKey || altKey ? null : key;
}

addEventListener("keydown", (event) => {
  const typing = (event.target as Element).closest("input:not([type=checkbox]), select, textarea");
  if (typing || event.defaultPrevented) return;
  for (const { current } of bound) {
    const [key, , run] = current.keys.find(([key, , run]) => run && key === spelling(event)) ?? [];
    if (!key || !run || !isInFront(current.within)) continue;
    event.preventDefault();
    if (current.repeats) run();
    else if (!isDoubled(event)) untilAnswered(current.unanswered, key, run);
    return;
  }
});
