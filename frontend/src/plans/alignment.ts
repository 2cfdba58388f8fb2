/** Lays a picture so that the squares drawn on it are the plan's. */
import type { PlanPicture, StoredPicture } from "../api/types";
import { boxAround, type Point } from "../view/space";
import { nearestCorner, type Squares } from "./strokes";

/** The picture's squares in its own pixels, from a box that is `across` of them wide. */
export function squaresIn(corners: Point[], across: number): Squares {
  const { left, top, right, bottom } = boxAround(corners);
  const [width, height] = [right - left, bottom - top];
  const down = Math.round((height * across) / width);
  // The box's height measures the squares too, so a slip of the hand counts for less.
  return { side: down ? (width + height) / (across + down) : width / across, corner: [left, top] };
}

/** Within half a square of lying about `middle` or, with none, of starting at the origin. */
export function laidPicture(
  { id, width, height }: StoredPicture,
  { side, corner }: Squares,
  square: number,
  middle?: Point,
): PlanPicture {
  const metres = square / side;
  const [across, down] = [width * metres, height * metres];
  const near: Point = middle ? [middle[0] - across / 2, middle[1] - down / 2] : [0, 0];
  const [left, top] = nearestCorner(near, {
    side: square,
    corner: [-corner[0] * metres, -corner[1] * metres],
  });
  return { id, top_left: [left, top], bottom_right: [left + across, top + down] };
}
