import { useMemo, useRef, useState } from "preact/hooks";
import type { DeckPlan, PlanView } from "../api/types";
import { attempt } from "../ui";
import type { PlanEdit, PlanHolder } from "./holder";
import { asPlanParts, edited, type PartEdit } from "./parts";

export type Editing = ReturnType<typeof useEditing>;

type Step = "new" | "undo" | "redo";

/** How many steps there are to undo, and to redo. */
type Counts = Record<"undo" | "redo", number>;

function after({ undo, redo }: Counts, step: Step): Counts {
  if (step === "new") return { undo: undo + 1, redo: 0 };
  return step === "undo" ? { undo: undo - 1, redo: redo + 1 } : { undo: undo + 1, redo: redo - 1 };
}

/**
 * Shows edits before the server has answered, and keeps undo to the steps made here: from behind
 * the editor, nobody would see what else it took back.
 */
export function useEditing(holder: PlanHolder) {
  const [unanswered, setUnanswered] = useState<{ step: Step; sketched?: PartEdit }[]>([]);
  const answered = useMemo(() => ({ undo: 0, redo: 0 }), [holder.interruptions]);
  const latest = useRef({ holder, answered });
  latest.current = { holder, answered };
  const settled = useRef<Record<"all" | "steps", unknown>>({ all: null, steps: null }).current;

  /**
   * An undo or a redo waits for all before it, and all after it wait for it: a battle refuses a
   * command that was given before an undo which it has since made.
   */
  function inTurn(step: Step, work: (holder: PlanHolder) => unknown, sketched?: PartEdit) {
    const waiting = { step, sketched };
    setUnanswered((all) => [...all, waiting]);
    async function take(before: unknown) {
      try {
        await before;
        if (step !== "new" && latest.current.answered[step] <= 0) return;
        // After an interruption, this step is counted with the others that are forgotten.
        const { holder, answered } = latest.current;
        await work(holder);
        Object.assign(answered, after(answered, step));
      } finally {
        setUnanswered((all) => all.filter((each) => each !== waiting));
      }
    }
    const done = take(step === "new" ? settled.steps : settled.all);
    settled.all = Promise.allSettled([settled.all, done]).then(() => {});
    if (step !== "new") settled.steps = settled.all;
    return done;
  }
  const view = useMemo(() => {
    const sketches = unanswered.flatMap(({ sketched }) => sketched ?? []);
    const known: PlanView = holder.plan ?? { plan: {} };
    return sketches.length ? { ...known, plan: sketches.reduce(edited, known.plan) } : known;
  }, [holder.plan, unanswered]);

  const busy = unanswered.length > 0;
  const expected = unanswered.map(({ step }) => step).reduce(after, answered);
  const stepper = (step: keyof Counts) =>
    expected[step] > 0 && (busy || holder[step])
      ? () => attempt(inTurn(step, (now) => now[step]?.()))
      : undefined;
  return {
    view,
    busy,
    lay: (plan: DeckPlan | string | undefined) => inTurn("new", (now) => now.lay(plan)),
    change: (edit: PlanEdit) => inTurn("new", (now) => now.change(edit)),
    draw(edit: PartEdit | undefined) {
      if (!edit) return;
      const sent = { add: asPlanParts(edit.add), remove: asPlanParts(edit.remove) };
      attempt(inTurn("new", (now) => now.change(sent), edit));
    },
    undo: stepper("undo"),
    redo: stepper("redo"),
  };
}
