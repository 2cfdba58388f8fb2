/** Walls, windows, cover and doors in one shape, and edits made of them. */
import type { DeckPlan, Door, PlanParts, PlanView, Wall } from "../api/types";
import { planBox } from "../view/decks";
import { between, cornersOf, gapToLine, nearest, type Point } from "../view/space";

export type Kind = Wall[2] | "door";

export interface Part {
  kind: Kind;
  start: Point;
  end: Point;
  /** A door's, as a fight begins. */
  state?: Door["state"];
}

export interface PartEdit {
  add: Part[];
  remove: Part[];
}

export function partsOf({ walls = [], doors = [] }: PlanParts): Part[] {
  return [
    ...walls.map(([start, end, kind]): Part => ({ kind, start, end })),
    ...doors.map((door): Part => ({ kind: "door", ...door })),
  ];
}

export function asPlanParts(parts: Part[]): PlanParts {
  return {
    walls: parts.flatMap(({ kind, start, end }): Wall[] =>
      kind === "door" ? [] : [[start, end, kind]],
    ),
    doors: parts.flatMap(({ kind, start, end, state }) =>
      kind === "door" ? { start, end, state } : [],
    ),
  };
}

export function samePoint(one: Point, other: Point): boolean {
  return one[0] === other[0] && one[1] === other[1];
}

/** How a plan will look, near enough to go on drawing until the server has answered. */
export function edited(plan: DeckPlan, { add, remove }: PartEdit): DeckPlan {
  const key = ({ kind, start, end }: Part) => `${kind} ${start} ${end}`;
  const gone = new Set(remove.map(key));
  const kept = partsOf(plan).filter((part) => gone.size === 0 || !gone.has(key(part)));
  return { ...plan, ...asPlanParts([...kept, ...add]) };
}

/** The corners of all that a plan draws. */
export function cornersOfPlan(view: PlanView): Point[] {
  const { walls, doors, picture } = view.plan;
  return walls?.length || doors?.length || picture ? cornersOf(planBox(view)) : [];
}

export function middleOf({ start, end }: Part): Point {
  return between(start, end, 0.5);
}

/** Of parts that lie as near as each other, the last, so a door comes before its wall. */
export function partAt(parts: Part[], point: Point, reach: number): Part | undefined {
  return nearest(parts, (part) => gapToLine(point, part.start, part.end), reach);
}
