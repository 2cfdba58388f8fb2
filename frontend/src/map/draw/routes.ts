/** The way that a move takes among walls, and how far along it each move of the turn gets. */

import type { Route } from "../../api/types";
import { type Point, splitAt } from "../../view/space";
import type { Frame } from "./frame";
import type { Style } from "./pen";

function drawPath({ pen, camera }: Frame, path: readonly Point[], style: Style): void {
  const pixels = path.map((point) => camera.toScreen(point));
  if (style.dashed) {
    for (const [nth, end] of pixels.slice(1).entries())
      pen.line(camera.trim(pixels[nth] as Point, end), style);
  } else {
    pen.line(pixels, { ...style, stroke: "bg", width: (style.width ?? 1) + 2.5 });
    pen.line(pixels, style);
  }
}

interface RouteLook {
  colour: string;
  opacity: number;
  /** Also shows what lies beyond this move: the further stops, and the rest of the way. */
  whole: boolean;
}

export function drawRoute(frame: Frame, route: Route, { colour, opacity, whole }: RouteLook): void {
  const { pen, camera, size } = frame;
  const { stops, path } = route;
  const style = { stroke: colour, opacity };
  let rest = path;
  for (const [nth, stop] of stops.slice(0, whole ? undefined : 1).entries()) {
    const [walked, ahead] = splitAt(rest, stop);
    drawPath(frame, walked, { ...style, width: (nth ? 1.5 : 2.5) * size });
    rest = ahead;
  }
  const goal = path.at(-1);
  if (!whole || !goal) return;
  drawPath(frame, rest, { ...style, width: 1.5, dashed: true });
  pen.circle(camera.toScreen(goal), 4, { ...style, fill: "bg", width: 1.5 });
  for (const stop of stops.slice(1))
    pen.circle(camera.toScreen(stop), 5 * size, { fill: colour, stroke: "bg", opacity });
}
