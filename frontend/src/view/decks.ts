/** Questions that screens ask of a deck plan. */

import type { DoorView, LastSeenView, PlanView, RoomView, Route, View } from "../api/types";
import {
  type Box,
  between,
  boxAround,
  gap,
  lengthOf,
  lengthText,
  type Point,
  snap,
  splitAt,
} from "./space";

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

/** How far a move gets along its way, and what one more would add if the turn has room for it. */
export function routeText({ path, stops, metres }: Route): string {
  const [first = metres, second] = stops.map((stop) =>
    gap(stop, path.at(-1) ?? stop) === 0
      ? metres
      : Math.min(Math.round(lengthOf(splitAt(path, stop)[0])), metres - 1),
  );
  if (first === metres) return lengthText(metres);
  const walked = `${lengthText(first)} of ${lengthText(metres)}`;
  if (second === undefined) return walked;
  const gain = second === metres ? "gets there" : `adds ${lengthText(second - first)}`;
  return `${walked} · another move ${gain}`;
}

/** The whole metre in front of a door, on the side of someone who stands at `from`. */
export function beforeDoor({ start, end }: DoorView, from: Point): Point {
  const [x, y] = between(start, end, 0.5);
  const width = gap(start, end);
  const [east, south] = [(start[1] - end[1]) / width, (end[0] - start[0]) / width];
  const side = Math.sign((from[0] - x) * east + (from[1] - y) * south);
  return snap([x + east * side, y + south * side], 1);
}

/** A plan's doors, in the states that play has left them in. */
export function doorsNow({ plan }: PlanView, inPlay: readonly DoorView[] = []): DoorView[] {
  const states = new Map(inPlay.map(({ start, end, state }) => [`${start} ${end}`, state]));
  return (plan.doors ?? []).map(({ start, end, state = "shut" }) => ({
    start,
    end,
    state: states.get(`${start} ${end}`) ?? state,
  }));
}

export function lastSeenText({ name, status = "active" }: LastSeenView): string {
  return `${name} last seen${status === "active" ? "" : ` ${status}`}`;
}

export function doorText({ state }: DoorView): string {
  return state ? `Door, ${state}` : "Door, not seen yet";
}
