/** A draft keeps each plan once, under a name. Its craft and fights have only that name. */
import type { LoosePlan } from "../plans/useLoosePlan";
import { type Draft, UNPLACED } from "./draft";

/** For a fight aboard: its craft's plan, or else the stock one that the server finds nearest in size. */
export const NEAREST = "nearest";

/** A craft and the fight aboard it have one plan, so the key of either finds both. */
export function planSharers({ units, fights }: Draft, key: string) {
  const fight = fights.find((each) => each.key === key || each.aboard === key);
  return { fight, craft: units.find((each) => each.key === (fight?.aboard ?? key)) };
}

export function planOf(draft: Draft, key: string): LoosePlan {
  const { craft, fight } = planSharers(draft, key);
  const plan = craft?.plan ?? fight?.plan ?? undefined;
  return (typeof plan === "string" && draft.plans?.[plan]) || plan;
}

/**
 * Copies of the craft keep the plan that they had. Places on a plan that is `replaced` mean nothing
 * on the next, so its units arrive afresh.
 */
export function withPlan(draft: Draft, key: string, plan: LoosePlan, replaced: boolean): Draft {
  const { craft, fight } = planSharers(draft, key);
  const others = [...draft.units, ...draft.fights].filter(
    (each) => each !== craft && each !== fight,
  );
  const used = new Set(others.map((each) => each.plan));
  const plans = Object.fromEntries(
    Object.entries(draft.plans ?? {}).filter(([name]) => used.has(name)),
  );
  let name = typeof plan === "string" ? plan : undefined;
  // A scenario may have a plan of its own under a stock plan's name.
  if (plan && (!name || name in plans)) {
    let number = 1;
    while (used.has(`plan-${number}`)) number++;
    name = `plan-${number}`;
    plans[name] = typeof plan === "string" ? { stock: plan } : plan;
  }
  const units = draft.units.map((unit) => {
    if (unit === craft) return { ...unit, plan: name };
    return replaced && unit.within === fight?.key ? { ...unit, ...UNPLACED } : unit;
  });
  const fights = draft.fights.map((each) =>
    each === fight ? { ...each, plan: craft ? undefined : name } : each,
  );
  return { ...draft, plans, units, fights };
}
