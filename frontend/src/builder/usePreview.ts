import { useRef } from "preact/hooks";
import { api } from "../api/client";
import type { View } from "../api/types";
import { useLoad } from "../api/useLoad";
import { useSettled } from "../forms/useSettled";
import { gameScope } from "../shell/session";
import { type Draft, UNPLACED } from "./draft";
import { keyAt, outlineOf } from "./outline";

/** The battle as the server would start it. */
export interface Staged {
  view: View;
  /** The draft's key for each unit and fight of the view. */
  keyOf: Map<string, string>;
  /** The other way round. An entry with a count has several. */
  idsOf: Map<string, string[]>;
}

export interface Preview {
  /** From the last draft that had no fault. */
  staged?: Staged;
  fault?: { text: string; key?: string; misplaced?: boolean };
  pending: boolean;
}

async function stage(draft: Draft): Promise<Omit<Preview, "pending">> {
  const outline = outlineOf(draft);
  const answer = await api.post("/api/scenarios/preview", gameScope(), outline.scenario);
  const { view, sources = {}, fault = "", at = [] } = answer;
  const misplaced = at.some((step) => step in UNPLACED);
  if (!view) return { fault: { text: fault, key: keyAt(outline, at), misplaced } };
  const staged: Staged = { view, keyOf: new Map(), idsOf: new Map() };
  for (const [id, path] of Object.entries(sources)) {
    const key = keyAt(outline, path) ?? "";
    staged.keyOf.set(id, key);
    if (!staged.idsOf.get(key)?.push(id)) staged.idsOf.set(key, [id]);
  }
  return { staged };
}

export function usePreview(draft: Draft): Preview {
  const settled = useSettled(draft);
  const { data, error, pending } = useLoad(() => stage(settled), [settled]);
  const lastGood = useRef<Staged | undefined>(undefined);
  lastGood.current = data?.staged ?? lastGood.current;
  return {
    staged: lastGood.current,
    fault: error ? { text: error.message } : data?.fault,
    pending: pending || settled !== draft,
  };
}

/** The first unit that an entry of the draft became. */
export function stagedUnit(staged: Staged | undefined, key: string) {
  return staged?.view.units[staged.idsOf.get(key)?.[0] ?? ""];
}
