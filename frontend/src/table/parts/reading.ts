/** Questions that screens ask of a view. None of them is a rule of any game. */
import type { UnitView, View } from "../../api/types";

export function sideIndex(view: View, side: string): number {
  return view.head.sides.findIndex(({ id }) => id === side);
}

export function sideName(view: View, side: string): string {
  return view.head.sides[sideIndex(view, side)]?.name ?? side;
}

export function isActive(unit: UnitView): boolean {
  return (unit.status ?? "active") === "active";
}

/** What stands on the map for a unit: itself, or the craft that it rides. */
export function bodyOf(view: View, id: string | undefined): UnitView | undefined {
  const unit = view.units[id ?? ""];
  return unit && !unit.fight && unit.aboard ? bodyOf(view, unit.aboard) : unit;
}

export function rangeBetween(view: View, one: string, other: string): number | undefined {
  const [from, to] = [bodyOf(view, one), bodyOf(view, other)];
  if (!from || !to || from === to || from.fight !== to.fight) return undefined;
  return Math.hypot(from.x - to.x, from.y - to.y);
}

/** A fight's units and their riders: in the order of acting, then those who have no turn. */
export function unitsOf(view: View, fight: string): string[] {
  const ranked = view.fights[fight]?.initiative.map(([id]) => id) ?? [];
  const present = Object.keys(view.units).filter((id) => bodyOf(view, id)?.fight === fight);
  return [...new Set([...ranked, ...present])].filter((id) => id in view.units);
}

export interface Branch {
  id: string;
  depth: number;
}

/** Every fight, each followed by those aboard its craft. */
export function fightsInTree(view: View): Branch[] {
  const { order } = view.head;
  const inside = new Map<string, string[]>();
  for (const id of new Set([...order, ...Object.keys(view.fights)])) {
    const host = view.fights[id]?.aboard ?? undefined;
    const outer = bodyOf(view, host)?.fight ?? "";
    if (id in view.fights) inside.set(outer, [...(inside.get(outer) ?? []), id]);
  }
  const aside = (id: string) => Number(!order.includes(id) || Boolean(view.fights[id]?.background));
  const grow = (outer: string, depth: number): Branch[] =>
    (inside.get(outer) ?? [])
      .toSorted((one, other) => aside(one) - aside(other))
      .flatMap((id) => [{ id, depth }, ...grow(id, depth + 1)]);
  return grow("", 0);
}

/** By side, in the sides' order: how many of a fight's units stand, and how many it has had. */
export function strengths(view: View, fight: string) {
  const units = Object.values(view.units).filter(
    (unit) => unit.fight === fight && unit.form !== "ordnance",
  );
  return view.head.sides
    .map((side, index) => {
      const own = units.filter((unit) => unit.side === side.id);
      return { side, index, standing: own.filter(isActive).length, total: own.length };
    })
    .filter(({ total }) => total > 0);
}
