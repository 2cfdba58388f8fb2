import { signal } from "@preact/signals";
import { toast } from "../ui";
import { stored } from "../ui/stored";
import type { Draft } from "./draft";

const STEPS_BACK = 50;

const whileThereIsRoom = {
  getItem: (key: string) => localStorage.getItem(key),
  setItem(key: string, value: string) {
    try {
      localStorage.setItem(key, value);
    } catch {
      localStorage.removeItem(key);
      toast("This battle is too large to outlast a reload. Save it to a file.", "danger");
    }
  },
} as Storage;

/** This browser keeps it, so a reload loses nothing. */
export const draft = stored<Draft | null>("draft", null, whileThereIsRoom);
export const earlier = signal<(Draft | null)[]>([]);

export function replaceDraft(next: Draft | null) {
  earlier.value = [...earlier.value, draft.value].slice(-STEPS_BACK);
  draft.value = next;
}

export function edit(change: (old: Draft) => Draft) {
  if (draft.value) replaceDraft(change(draft.value));
}

export function undo() {
  draft.value = earlier.value.at(-1) ?? null;
  earlier.value = earlier.value.slice(0, -1);
}
