import { useEffect, useMemo, useState } from "preact/hooks";
import type { DeckPlan, PlanView } from "../api/types";
import { attempt } from "../ui";
import type { PlanEdit, PlanHolder } from "./holder";
import { asPlanParts, edited, type PartEdit } from "./parts";

export type Editing = ReturnType<typeof useEditing>;

const NO_STEPS = { made: 0, undone: 0 };

/**
 * Shows edits before the server has answered, and keeps undo to the steps made here: from behind
 * the editor, nobody would see what else it took back.
 */
export function useEditing(holder: PlanHolder) {
  const [unanswered, setUnanswered] = useState<{ sketched?: PartEdit }[]>([]);
  const [{ made, undone }, setSteps] = useState(NO_STEPS);
  useEffect(() => setSteps(NO_STEPS), [holder.interruptions]);

  async function awaited(work: unknown, step: 1 | -1 | "new", sketched?: PartEdit) {
    const waiting = { sketched };
    setUnanswered((all) => [...all, waiting]);
    try {
      await work;
      setSteps((old) =>
        step === "new"
          ? { made: old.made + 1, undone: 0 }
          : { made: old.made + step, undone: old.undone - step },
      );
    } finally {
      setUnanswered((all) => all.filter((each) => each !== waiting));
    }
  }
  const view = useMemo(() => {
    const sketches = unanswered.flatMap(({ sketched }) => sketched ?? []);
    const known: PlanView = holder.plan ?? { plan: {} };
    return sketches.length ? { ...known, plan: sketches.reduce(edited, known.plan) } : known;
  }, [holder.plan, unanswered]);

  const busy = unanswered.length > 0;
  const { undo, redo } = holder;
  return {
    view,
    busy,
    lay: (plan: DeckPlan | string | undefined) => awaited(holder.lay(plan), "new"),
    change: (edit: PlanEdit) => awaited(holder.change(edit), "new"),
    draw(edit: PartEdit | undefined) {
      if (!edit) return;
      const sent = { add: asPlanParts(edit.add), remove: asPlanParts(edit.remove) };
      attempt(awaited(holder.change(sent), "new", edit));
    },
    undo: undo && !busy && made > 0 ? () => attempt(awaited(undo(), -1)) : undefined,
    redo: redo && !busy && undone > 0 ? () => attempt(awaited(redo(), 1)) : undefined,
  };
}
