/** Questions that screens ask of a view. None of them is a rule of any game. */

import type { Grid, UnitView, View } from "../api/types";
import type { Point } from "./space";
import { distanceText, gap, lengthText } from "./space";

export function sideIndex(view: View, side: string): number {
  return view.head.sides.findIndex(({ id }) => id === side);
}

export function sideName(view: View, side: string): string {
  return view.head.sides[sideIndex(view, side)]?.name ?? side;
}

export function isActive(unit: UnitView): boolean {
  return (unit.status ?? "active") === "active";
}

/** Whether it keeps its side in the fight, which people adrift from a wreck do not. */
export function isStanding(unit: UnitView): boolean {
  return isActive(unit) && (unit.form === "craft" || (unit.form === "person" && !unit.escapee));
}

/** Whether it has something to do in a round, which a mere passenger has not. */
export function takesPart(unit: UnitView): boolean {
  return isStanding(unit) && Boolean(unit.fight || unit.post);
}

/** Those who hold a post on a craft, with their ids. */
export function crewOf(view: View, craft: string): [string, UnitView][] {
  return Object.entries(view.units).filter(([, unit]) => unit.post && unit.aboard === craft);
}

/** The craft whose tail a unit is on, while both fly. */
export function quarryOf(view: View, unit: UnitView): UnitView | undefined {
  const quarry = view.units[unit.tailing ?? ""];
  return quarry && isActive(unit) && isActive(quarry) ? quarry : undefined;
}

export function tailText(view: View, unit: UnitView): string | undefined {
  const quarry = quarryOf(view, unit);
  return quarry && `tailing ${quarry.name}`;
}

/** A player's units, with their ids. */
export function ownedBy(view: View, player?: string | null): [string, UnitView][] {
  return player ? Object.entries(view.units).filter(([, unit]) => unit.player === player) : [];
}

/** What stands on a map for a unit. The view leaves it out where that is the unit itself. */
export function bodyId(view: View, unit?: string | null): string {
  return view.units[unit ?? ""]?.body ?? unit ?? "";
}

/** The fight on whose map a unit stands or rides. */
export function fightOf(view: View, unit?: string | null): string | undefined {
  return view.units[bodyId(view, unit)]?.fight ?? undefined;
}

/** The squares to measure a fight in. A plan's own only scale its drawing, so it has metres. */
export function gridOf(view: View, fight: string): Grid {
  const { grid = {} } = view.fights[fight] ?? {};
  return view.plans?.[fight]?.plan.square || grid.layout === "rooms" ? {} : grid;
}

/** The game's measure for a fight. On a plan with its own squares, it only counts ranges. */
export function gridText(view: View, fight: string): string | undefined {
  const { label, increment = 1, layout = "squares" } = view.fights[fight]?.grid ?? {};
  const hasOwnSquares = layout === "squares" && view.plans?.[fight]?.plan.square;
  return hasOwnSquares ? `range increment ${lengthText(increment)}` : label;
}

/** The range between two units of one fight, in its own measure. `at` is where the first will be. */
export function rangeText(view: View, one: string, other: string, at?: Point): string | undefined {
  const [from, to] = [view.units[bodyId(view, one)], view.units[bodyId(view, other)]];
  if (!from || !to || from === to || from.fight !== to.fight) return undefined;
  const [start, end]: [Point, Point] = [at ?? [from.x, from.y], [to.x, to.y]];
  const { grid, status } = view.fights[to.fight ?? ""] ?? {};
  // Its survivors ride the craft, and no longer stand where they are shown.
  if (status === "ended") return undefined;
  return grid?.layout === "zones" ? distanceText(start, end, grid) : lengthText(gap(start, end));
}

/** The units that the round waits for from a player or, with none, from the GM. */
export function awaitedFrom(view: View, player?: string | null): string[] {
  const theirs = (id: string) => (view.units[id]?.player ?? null) === (player ?? null);
  return Object.keys(view.orders).filter((id) => view.orders[id]?.awaited && theirs(id));
}

/** A fight's units and their riders: in the order of acting, then those who have no turn. */
export function unitsOf(view: View, fight: string): string[] {
  const ranked = view.fights[fight]?.initiative.map(([id]) => id) ?? [];
  const present = Object.keys(view.units).filter((id) => fightOf(view, id) === fight);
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
    const outer = fightOf(view, view.fights[id]?.aboard) ?? "";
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
  // A side whose last craft was captured has no units here, and still took part.
  const goals = view.fights[fight]?.goals ?? [];
  const units = Object.values(view.units).filter(
    // Someone adrift is counted already, as the craft that was lost.
    (unit) =>
      unit.fight === fight && (unit.escapee ? unit.form === "craft" : unit.form !== "ordnance"),
  );
  return view.head.sides
    .map((side, index) => {
      const own = units.filter((unit) => unit.side === side.id);
      return { side, index, standing: own.filter(isStanding).length, total: own.length };
    })
    .filter(({ side, total }) => total > 0 || goals.some((goal) => goal.side === side.id));
}

export function roundName(round: number): string {
  return round ? `Round ${round}` : "Set-up";
}

/** The round under way, if there is one. */
export function clockName({ clock, fights }: View): string {
  if (clock.round > 0) return roundName(clock.round);
  return Object.values(fights).some(({ surprise }) => surprise) ? "Surprise round" : "";
}
