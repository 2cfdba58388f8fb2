import { useRef } from "preact/hooks";
import { api } from "../api/client";
import type { PlanEntry, PlanView } from "../api/types";
import { useLoad } from "../api/useLoad";
import type { History } from "../ui/history";
import { type PlanEdit, type PlanHolder, stockPlans } from "./holder";

/** A plan that is in no battle: written out, or a stock plan's name, or none. */
export type LoosePlan = PlanEntry | string | undefined;

const views = new WeakMap<PlanEntry, PlanView>();
let stock: Record<string, PlanView> | undefined;

function knownView(plan: LoosePlan): PlanHolder["plan"] {
  if (!plan) return null;
  return typeof plan === "string" ? stock && (stock[plan] ?? null) : views.get(plan);
}

export async function viewOf(plan: LoosePlan): Promise<PlanHolder["plan"]> {
  if (typeof plan === "string") stock = await stockPlans();
  else if (plan && !views.has(plan))
    views.set(plan, await api.post("/api/plans/change", {}, { plan }));
  return knownView(plan);
}

/** Edits a plan that lies somewhere in a value, with that value's undo. The server does the sums. */
export function useLoosePlan<T>(
  history: History<T>,
  planIn: (value: T) => LoosePlan,
  withPlan: (value: T, plan: LoosePlan, replaced: boolean) => T,
): Omit<PlanHolder, "name" | "campaign"> {
  const current = planIn(history.now.value);
  const { error } = useLoad(() => viewOf(current), [current]);
  const last = useRef<Promise<unknown>>(Promise.resolve());

  /** Each edit is made to the plan that the one before it left. */
  function inTurn(replaced: boolean, next: () => Promise<LoosePlan>) {
    const done = last.current
      .then(next)
      .then((plan) => history.set(withPlan(history.now.value, plan, replaced)));
    last.current = done.catch(() => {});
    return done;
  }
  async function changed({ add, remove, ...whole }: PlanEdit) {
    const plan = { ...(await viewOf(planIn(history.now.value)))?.plan, ...whole };
    const view = await api.post("/api/plans/change", {}, { plan, add, remove });
    views.set(view.plan, view);
    return view.plan;
  }
  return {
    plan: knownView(current),
    error,
    lay: (plan) =>
      inTurn(true, async () => {
        await viewOf(plan);
        return plan;
      }),
    change: (edit) => inTurn(false, () => changed(edit)),
    undo: history.earlier.value.length > 0 ? history.undo : undefined,
    redo: history.later.value.length > 0 ? history.redo : undefined,
  };
}
