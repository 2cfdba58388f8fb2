import { useKeys } from "../../ui/keys";
import type { Draft } from "./useDraft";

function focus(...selectors: string[]) {
  const found = selectors.map((selector) => document.querySelector<HTMLElement>(selector));
  found.find(Boolean)?.focus();
}

export function useOrderKeys(draft: Draft) {
  const { units, picked, composing, sending, repeat, onSight } = draft;
  const ready = units.length > 0 && !sending;
  const back = composing ? () => draft.dropFrom(picked.length - 1) : draft.takeBack;
  useKeys([
    ["a", "Go to the actions", () => focus(".orders .choice")],
    ["t", "Go to the targets", () => focus(".orders .option:enabled", ".orders .choice")],
    ["d", "Declare the picked actions, or hold", ready && composing && draft.declare],
    ["f", "Fire at the first enemy seen", ready && onSight ? () => draft.pick(onSight) : false],
    ["r", "Repeat the last order", ready && (repeat ?? false)],
    ["Backspace", "Take back an action or an order", ready && back],
  ]);
}
