/** What a tap or a drag would do to a plan, with each tool. */
import {
  boxAround,
  closestOnLine,
  gap,
  gapToLine,
  holds,
  nearest,
  type Point,
} from "../view/space";
import { type Kind, middleOf, type Part, type PartEdit, partAt, samePoint } from "./parts";

export type Tool = "select" | "erase" | Kind;

export interface Squares {
  side: number;
  /** A place where two of their lines cross. */
  corner: Point;
}

/** Where the pointer is, in metres. */
export interface Pointing {
  at: Point;
  /** How far off a thing may be and still be meant. */
  reach: number;
  /** Snapping is off. */
  free: boolean;
}

function inMillimetres([x, y]: Point): Point {
  return [Math.round(x * 1000) / 1000 + 0, Math.round(y * 1000) / 1000 + 0];
}

export function nearestCorner(point: Point, { side, corner }: Squares): Point {
  const along = (axis: 0 | 1) =>
    corner[axis] + Math.round((point[axis] - corner[axis]) / side) * side;
  return [along(0), along(1)];
}

/** Half squares, once they are large enough to tell apart. */
function finest(squares: Squares, reach: number): Squares {
  return squares.side > 3 * reach ? { ...squares, side: squares.side / 2 } : squares;
}

/** To the end of a part, or else onto a part, or else to the grid. */
export function snapped({ at, reach, free }: Pointing, parts: Part[], squares: Squares): Point {
  if (free) return inMillimetres(at);
  const near = parts.filter((part) => gapToLine(at, part.start, part.end) <= reach);
  const ends = near.flatMap(({ start, end }) => [start, end]);
  const end = nearest(ends, (each) => gap(each, at), reach);
  if (end) return end;
  const corner = nearestCorner(at, finest(squares, reach));
  const part = partAt(near, at, reach);
  return inMillimetres(part ? closestOnLine(corner, part.start, part.end) : corner);
}

export function drawn(kind: Kind, start: Point, end: Point): PartEdit | undefined {
  return samePoint(start, end) ? undefined : { add: [{ kind, start, end }], remove: [] };
}

/** The part under a tap, or those whose middles a drag's box holds. */
export function erased(parts: Part[], from: Pointing, to?: Pointing): PartEdit | undefined {
  const box = to && boxAround([from.at, to.at]);
  const remove = box
    ? parts.filter((part) => holds(box, middleOf(part)))
    : [partAt(parts, from.at, from.reach) ?? []].flat();
  return remove.length > 0 ? { add: [], remove } : undefined;
}

/** Drags an end, or a whole part. All that ends there comes along, so that rooms stay shut. */
export function moved(
  parts: Part[],
  from: Pointing,
  to: Pointing,
  squares: Squares,
): PartEdit | undefined {
  const part = partAt(parts, from.at, from.reach);
  if (!part) return undefined;
  const ends = [part.start, part.end];
  const grip = Math.min(from.reach, gap(part.start, part.end) / 3);
  const end = nearest(
    ends,
    (each) => gap(each, closestOnLine(from.at, part.start, part.end)),
    grip,
  );
  const isHeld = (point: Point) => (end ? [end] : ends).some((each) => samePoint(each, point));
  const isMoved = (each: Part) => isHeld(each.start) || isHeld(each.end);

  const dragged: Point = [to.at[0] - from.at[0], to.at[1] - from.at[1]];
  const [east, south] = snapped({ ...to, at: dragged }, [], { ...squares, corner: [0, 0] });
  const others = parts.filter((each) => !isMoved(each));
  const target = end && snapped(to, others, squares);
  const shifted = (point: Point): Point =>
    isHeld(point) ? (target ?? inMillimetres([point[0] + east, point[1] + south])) : point;
  if (ends.every((each) => samePoint(each, shifted(each)))) return undefined;
  const remove = parts.filter(isMoved);
  const add = remove.map((each) => ({
    ...each,
    start: shifted(each.start),
    end: shifted(each.end),
  }));
  return { add: add.filter(({ start, end }) => !samePoint(start, end)), remove };
}
