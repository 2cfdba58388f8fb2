/** Reading a theatre's view: its sides, where things lie, and their words. */
import type { ForceView, TheatreView } from "../api/types";
import { plural } from "../ui";
import { between, type Point } from "../view/space";

export type Place = TheatreView["places"][number];

export interface Chosen {
  kind: "place" | "force";
  id: string;
}

/** Places lie in thousandths of the map's width and height. */
export const SPAN = 1000;

export const SERVICES = { repairs: "Repairs", heals: "Heals", rearms: "Rearms" } as const;

export function servicesOf(place: Place) {
  return (Object.keys(SERVICES) as (keyof typeof SERVICES)[]).filter((key) => place[key]);
}

export function pointOf({ x = SPAN / 2, y = SPAN / 2 }: Partial<Place> = {}): Point {
  return [x, y];
}

/** In the order of their colours: the players' first. */
export function sidesOf({ places, forces }: TheatreView): string[] {
  const played = forces.filter(({ players }) => players).map(({ side }) => side);
  const all = [...places, ...forces].flatMap(({ side }) => side ?? []);
  return [...new Set([...played.sort(), ...all.sort()])];
}

export function placeName({ places }: TheatreView, id?: string | null): string {
  return places.find((place) => place.id === id)?.name ?? "a place that is gone";
}

/** The routes from a place: where each leads, and its days. */
export function routesFrom({ routes }: TheatreView, id: string) {
  return routes
    .filter(({ ends }) => ends.includes(id))
    .map(({ ends, days = 1 }) => ({ to: ends[0] === id ? ends[1] : ends[0], days }));
}

export function forcePoint(view: TheatreView, force: ForceView, at: (place: string) => Point) {
  const { place, path: [next] = [], progress } = force;
  const leg = progress && routesFrom(view, place).find(({ to }) => to === next);
  return leg ? between(at(place), at(leg.to), progress / leg.days) : at(place);
}

/** Where a force is, and what it is doing. */
export function forceText(view: TheatreView, force: ForceView): string {
  const here = placeName(view, force.place);
  if (force.seen) return `Seen at ${here} on day\u00a0${force.seen}`;
  if (force.battle) return `In battle at ${here}`;
  if (!force.path) return `At ${here}`;
  const going = force.retreating ? "Retreating" : force.held ? "Held up on the way" : "On the way";
  return `${going} to ${placeName(view, force.path.at(-1))}, ${plural(force.days_left ?? 0, "day").replace(" ", "\u00a0")}`;
}
