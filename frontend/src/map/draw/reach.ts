/** Range rings and firing arcs, or bars along the zones. */

import type { Reach } from "../../api/types";
import type { Point } from "../../view/space";
import { clamp } from "../../view/space";
import type { Frame } from "./frame";
import type { Style } from "./pen";
import { shortened } from "./units";

const COLOURS = { move: "accent", optimal: "warn", maximum: "danger" };
/** Places along an arc to try for its name, from its middle out. */
const ALONG = [0, 0.14, -0.14, 0.3, -0.3, 0.45, -0.45, 0.6, -0.6, 0.75, -0.75, 0.9, -0.9];

/** Weapons that cover the same ground share one ring. */
function merged(reaches: readonly Reach[]): Reach[] {
  const rings = new Map<string, { reach: Reach; labels: Set<string> }>();
  for (const reach of reaches) {
    const key = [reach.kind, reach.radius, reach.bearing, reach.width].join();
    const ring = rings.get(key) ?? { reach, labels: new Set<string>() };
    ring.labels.add(reach.label);
    rings.set(key, ring);
  }
  return [...rings.values()].map(({ reach, labels }) => {
    const more = labels.size > 1 ? ` +${labels.size - 1}` : "";
    const optimal = reach.kind === "optimal" ? ", optimal" : "";
    return { ...reach, label: shortened(reach.label, 26) + more + optimal };
  });
}

function styleOf({ kind = "maximum" }: Reach, aimed: boolean): Style {
  const colour = COLOURS[kind];
  const fill = aimed || kind === "move" ? colour : undefined;
  return {
    stroke: colour,
    fill,
    wash: kind === "move" ? 0.1 : 0.045,
    opacity: aimed ? 0.85 : 0.45,
  };
}

function drawBar(frame: Frame, x: number, reach: Reach, nth: number, style: Style): void {
  const { pen, camera, scene, size } = frame;
  const zones = Math.floor(reach.radius / scene.increment) + 0.5;
  const half = zones * scene.increment * camera.scale - 3;
  const top = camera.height - 98 - nth * 19;
  pen.box(camera.clip({ left: x - half, right: x + half, top, bottom: top + 16 }), style, 8);
  const place: Point = [clamp(x, 60, camera.width - 60), top + 8.5];
  pen.text(reach.label, place, { colour: style.stroke, size: 10.5 * size });
}

/** `named` holds the places of the names written so far. */
function drawArc(frame: Frame, [x, y]: Point, reach: Reach, style: Style, named: Point[]): void {
  const { pen, camera, spots, size } = frame;
  const { kind = "maximum", bearing = 0, width = 360 } = reach;
  const radius = Math.min(reach.radius * camera.scale, 1e6);
  const middle = ((bearing - 90) * Math.PI) / 180;
  const spread = (width * Math.PI) / 360;
  const path = new Path2D();
  if (width < 360) path.moveTo(x, y);
  path.arc(x, y, radius, middle - spread, middle + spread);
  path.closePath();
  // A wash over the whole screen would tell nothing.
  const fill =
    radius < Math.hypot(camera.width, camera.height) * 0.7 || width < 360 ? style.fill : undefined;
  // Dashing a ring far larger than the screen is slow.
  pen.shape(path, { ...style, fill, width: 1.25, dashed: kind === "maximum" && radius < 2500 });
  if (radius < 44) return;

  const text = { colour: style.stroke, size: 10.5 * size };
  const half = pen.textWidth(reach.label, text) / 2;
  const apart = (one: Point, other: Point, down: number) =>
    Math.abs(one[0] - other[0]) > half + 56 || Math.abs(one[1] - other[1]) > down;
  const free = (point: Point) =>
    camera.sees(point, 56) &&
    camera.shows(point, 8) &&
    Math.abs(point[0] - camera.width / 2) + half < camera.width / 2 &&
    named.every((other) => apart(point, other, 14)) &&
    [...spots.values()].every((spot) => apart(point, spot.at, spot.slot.radius + 36));
  const place = ALONG.map((share) => middle + share * spread)
    .map((angle): Point => [x + Math.cos(angle) * radius, y + Math.sin(angle) * radius])
    .find(free);
  if (!place) return;
  named.push(place);
  pen.text(reach.label, place, text);
}

export function drawReaches(frame: Frame, from: Point, reaches: readonly Reach[], aimed: boolean) {
  const centre = frame.camera.toScreen(from);
  const named: Point[] = [];
  for (const [nth, reach] of merged(reaches).entries()) {
    if (frame.scene.zones) drawBar(frame, centre[0], reach, nth, styleOf(reach, aimed));
    else drawArc(frame, centre, reach, styleOf(reach, aimed), named);
  }
}
