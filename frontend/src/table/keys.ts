import { useLayoutEffect, useRef } from "preact/hooks";

/** A key as `KeyboardEvent.key` spells it, what it does, and the action (or `false` while idle). */
export type Key = [key: string, does: string, run: (() => unknown) | false];

const bound = new Set<{ current: Key[] }>();

export function boundKeys(): Key[] {
  return [...bound].flatMap((keys) => keys.current);
}

/** Binds keys for as long as the component is mounted. `?` lists them. */
export function useKeys(keys: Key[]) {
  const latest = useRef(keys);
  latest.current = keys;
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
  if (typing || event.defaultPrevented || document.querySelector("dialog[open], :popover-open"))
    return;
  const run = boundKeys().find(([key, , action]) => action && key === spelling(event))?.[2];
  if (!run) return;
  event.preventDefault();
  if (!event.repeat) run();
});
