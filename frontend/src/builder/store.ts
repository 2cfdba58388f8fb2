import { toast } from "../ui";
import { History } from "../ui/history";
import { stored } from "../ui/stored";
import type { Draft } from "./draft";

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
export const drafts = new History(draft);

export function edit(change: (old: Draft) => Draft) {
  if (draft.value) drafts.set(change(draft.value));
}
