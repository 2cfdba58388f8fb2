/** Points, boxes and grids, in metres or in pixels. */
import type { Grid } from "../api/types";
import { plural } from "../ui/words";

/** A place in whole metres, with north toward smaller y. */
export type Point = [number, number];

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

export function gap(one: Point, other: Point): number {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}

export function between(start: Point, end: Point, share: number): Point {
  return [start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share];
}

export function closestOnLine(point: Point, start: Point, end: Point): Point {
  const [x, y] = [end[0] - start[0], end[1] - start[1]];
  const share = ((point[0] - start[0]) * x + (point[1] - start[1]) * y) / (x * x + y * y || 1);
  return between(start, end, clamp(share, 0, 1));
}

export function gapToLine(point: Point, start: Point, end: Point): number {
  return gap(point, closestOnLine(point, start, end));
}

/** Whether one line passes through another, or through its end. */
export function cross([a, b]: [Point, Point], [c, d]: [Point, Point]): boolean {
  const side = (from: Point, to: Point, [x, y]: Point) =>
    (to[0] - from[0]) * (y - from[1]) - (to[1] - from[1]) * (x - from[0]);
  return side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) <= 0;
}

function legsOf(path: readonly Point[]): [Point, Point][] {
  return path.slice(1).map((end, nth) => [path[nth] as Point, end]);
}

export function lengthOf(path: readonly Point[]): number {
  return legsOf(path).reduce((sum, leg) => sum + gap(...leg), 0);
}

/** The point that is a share of the way along a path. */
export function along(path: readonly Point[], share: number): Point {
  let left = lengthOf(path) * share;
  for (const leg of legsOf(path)) {
    if (left < gap(...leg)) return between(...leg, left / gap(...leg));
    left -= gap(...leg);
  }
  return path.at(-1) as Point;
}

/** A path up to a stop that lies on or beside it, and from that stop on. */
export function splitAt(path: readonly Point[], stop: Point): [Point[], Point[]] {
  const gaps = legsOf(path).map((leg) => gapToLine(stop, ...leg));
  const passed = gaps.indexOf(Math.min(...gaps)) + 1;
  return [
    [...path.slice(0, passed), stop],
    [stop, ...path.slice(passed)],
  ];
}

/** `end`, or the last whole metre on the way to it that is within `most` of `start`. */
export function noFurther(start: Point, end: Point, most: number): Point {
  const length = gap(start, end);
  const share = length > most ? most / length : 1;
  const reached = (axis: 0 | 1) => start[axis] + Math.trunc((end[axis] - start[axis]) * share);
  return [reached(0), reached(1)];
}

export function boxAround(points: readonly Point[], margin = 0): Box {
  const [x, y] = points[0] ?? [0, 0];
  const box = { left: x - margin, top: y - margin, right: x + margin, bottom: y + margin };
  for (const point of points) {
    box.left = Math.min(box.left, point[0] - margin);
    box.right = Math.max(box.right, point[0] + margin);
    box.top = Math.min(box.top, point[1] - margin);
    box.bottom = Math.max(box.bottom, point[1] + margin);
  }
  return box;
}

export function cornersOf({ left, top, right, bottom }: Box): Point[] {
  return [
    [left, top],
    [right, bottom],
  ];
}

export function centreOf(box: Box): Point {
  return [(box.left + box.right) / 2, (box.top + box.bottom) / 2];
}

export function holds(box: Box, [x, y]: Point): boolean {
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

/** The box that lies within both, if they meet. */
export function common(one: Box, other: Box): Box | undefined {
  const [left, right] = [Math.max(one.left, other.left), Math.min(one.right, other.right)];
  const [top, bottom] = [Math.max(one.top, other.top), Math.min(one.bottom, other.bottom)];
  return left <= right && top <= bottom ? { left, top, right, bottom } : undefined;
}

export function nearest<T>(items: Iterable<T>, distance: (item: T) => number, limit: number) {
  let best: T | undefined;
  let least = limit;
  for (const item of items) {
    const away = distance(item);
    if (away <= least) [best, least] = [item, away];
  }
  return best;
}

/** The square to point at when a metre is `scale` pixels: the finer one, once it can be seen. */
export function stepOf({ increment = 1, fine }: Grid, scale: number): number {
  if (!fine || (fine * scale < 8 && increment * scale <= 160)) return increment;
  // A fine square is only a guide: up close, one may point within it.
  return fine * scale > 120 ? Math.ceil(fine / 5) : fine;
}

/** The centre of the square that holds a point. */
export function snap([x, y]: Point, step: number): Point {
  return [Math.round(x / step) * step + 0, Math.round(y / step) * step + 0];
}

const FIGURES = new Intl.NumberFormat("en", { maximumFractionDigits: 1 });

export function lengthText(metres: number): string {
  const [length, unit] = metres < 1000 ? [metres, "m"] : [metres / 1000, "km"];
  return `${FIGURES.format(length < 100 ? length : Math.round(length))} ${unit}`;
}

export function distanceText(start: Point, end: Point, grid: Grid): string {
  const { increment = 1 } = grid;
  if (grid.layout === "zones") {
    const zones = Math.round(Math.abs(end[0] - start[0]) / increment);
    return zones ? plural(zones, "zone") : "same zone";
  }
  const metres = gap(start, end);
  const coarse = increment > 1 && metres >= increment;
  return (
    lengthText(metres) +
    (coarse ? ` · ${plural(Math.round((metres / increment) * 10) / 10, "square")}` : "")
  );
}
