/** Questions that screens ask of a deck plan. */

import type { DoorView, LastSeenView, PlanView, RoomView, Route, View } from "../api/types";
import { plural } from "../ui/words";
import { type Box, boxAround, gap, lengthOf, lengthText, type Point, splitAt } from "./space";

/** Remembers an answer for as long as what it is about lives. */
export function remembered<K extends object, T>(work: (key: K) => T): (key: K) => T {
  const answers = new WeakMap<K, T>();
  return (key) => {
    if (!answers.has(key)) answers.set(key, work(key));
    return answers.get(key) as T;
  };
}

export const planBox = remembered(({ plan }: PlanView): Box => {
  const { walls = [], doors = [], picture } = plan;
  return boxAround([
    ...walls.flatMap((wall) => [wall[0], wall[1]]),
    ...doors.flatMap(({ start, end }) => [start, end]),
    ...(picture ? [picture.top_left, picture.bottom_right] : []),
  ]);
});

/** Whether a plan brings its own floor, unlike walls that stand on open ground. */
export function hasFloor(view: PlanView | undefined): boolean {
  return Boolean(view?.plan.picture || (view?.plan.square && view.rooms?.[0]?.rings.length));
}

/** Where a room's outlines cross the line through a point that runs along an axis. */
function crossings({ rings }: RoomView, at: Point, axis: 0 | 1): number[] {
  const other = axis ? 0 : 1;
  return rings.flatMap((ring) =>
    ring.flatMap((start, nth) => {
      const end = ring[(nth + 1) % ring.length] as Point;
      if (start[other] > at[other] === end[other] > at[other]) return [];
      const share = (at[other] - start[other]) / (end[other] - start[other]);
      return start[axis] + (end[axis] - start[axis]) * share - at[axis];
    }),
  );
}

export function roomAt(view: PlanView | undefined, at: Point): RoomView | undefined {
  return view?.rooms?.find((room) => crossings(room, at, 0).filter((x) => x > 0).length % 2);
}

export function roomsHeld(view: View, fight: string, side: string): string[] {
  const held: Record<string, string> = view.decks?.[fight]?.held ?? {};
  const rooms = view.plans?.[fight]?.rooms ?? [];
  return rooms.filter(({ kind }) => kind && held[kind] === side).map(({ label = "" }) => label);
}

/** How far it is from a point of a room to the nearer of its walls along an axis. */
export function spaceAround(room: RoomView, at: Point, axis: 0 | 1): number {
  return Math.min(...crossings(room, at, axis).map(Math.abs));
}

/** How long the way is, and how many moves of this turn it takes or how far they get. */
export function routeText({ path, stops, metres }: Route): string {
  const [goal, last] = [path.at(-1), stops.at(-1)];
  if (!goal || !last) return lengthText(metres);
  const moves = stops.findIndex((stop) => gap(stop, goal) === 0) + 1;
  const walked = Math.min(Math.round(lengthOf(splitAt(path, last)[0])), metres - 1);
  const turn = moves ? plural(moves, "move") : `${lengthText(walked)} this turn`;
  return `${lengthText(metres)} · ${turn}`;
}

export function lastSeenText({ name, status = "active" }: LastSeenView): string {
  return `${name} last seen${status === "active" ? "" : ` ${status}`}`;
}

export function doorText({ state }: DoorView): string {
  return state ? `Door, ${state}` : "Door, not seen yet";
}
