/** What may happen next: reach, legal places, declared orders, ordnance tracks and templates. */

import type { Action, Route } from "../../api/types";
import { plural } from "../../ui/words";
import { routeText } from "../../view/decks";
import { bodyId, quarryOf } from "../../view/reading";
import type { Point } from "../../view/space";
import { between, boxAround, clamp, distanceText, gap } from "../../view/space";
import type { Slot } from "../layout";
import { chanceText, squareOf } from "../scene";
import { frameOf, sideColour, TOKEN_RADIUS } from "../token";
import type { Frame, Sketch, Spot } from "./frame";
import { drawTerrain } from "./ground";
import type { Style } from "./pen";
import { drawReaches } from "./reach";
import { drawRoute } from "./routes";
import { CROSSHAIRS, drawToken } from "./units";

const ARROWHEAD = "M0 0 4.5 10 0 7.5-4.5 10Z";
const CHEVRONS = "M-5-.5 0-5.5 5-.5M-5 5 0 0 5 5";
/** Orders that are fainter than this show no more of a route than they walk. */
const FAINTEST_WHOLE = 0.9;
const TEMPLATE: Style = { fill: "danger", wash: 0.2, stroke: "danger", width: 2 };

/** Degrees clockwise from the top of the screen. */
function bearing(start: Point, end: Point): number {
  return (Math.atan2(end[0] - start[0], start[1] - end[1]) * 180) / Math.PI;
}

/** A line between symbols of the two radii, with a head at its end. */
function arrow({ pen, camera }: Frame, ends: [Point, Point], radii: Point, style: Style): void {
  const [start, end] = ends;
  const length = gap(start, end);
  if (length < radii[0] + radii[1] + 6) return;
  const tip = between(end, start, radii[1] / length);
  const shaft = camera.trim(
    between(start, end, radii[0] / length),
    between(end, start, (radii[1] + 6) / length),
  );
  pen.line(shaft, style);
  const turn = bearing(start, end);
  pen.stamp(tip, 1, { path: ARROWHEAD, fill: style.stroke, opacity: style.opacity, turn });
}

/** A square `side` metres across, or a whole zone. */
export function drawSquare(frame: Frame, centre: Point, side: number, style: Style): void {
  const { pen, camera, scene } = frame;
  const box = boxAround([camera.toScreen(centre)], Math.max((side * camera.scale) / 2 - 1, 2));
  pen.box(
    camera.clip(scene.zones ? { ...box, top: -9, bottom: camera.height + 9 } : box),
    style,
    2,
  );
}

interface Step {
  action: Action;
  route?: Route | null;
}

/** The place where a move ends. */
function drawStop({ pen }: Frame, { piece, radius }: Slot, at: Point, opacity: number): void {
  const colour = sideColour(piece.side);
  const look = { stroke: colour, fill: colour, wash: 0.15, opacity, width: 1.75, dashed: true };
  pen.stamp(at, (radius / TOKEN_RADIUS) * 0.7, { ...look, path: frameOf(piece.side) });
}

function drawActions(frame: Frame, id: string, steps: readonly Step[], opacity: number): void {
  const { pen, camera, spots, props, scene } = frame;
  const spot = spots.get(bodyId(props.view, id));
  if (!spot) return;
  const { radius, piece } = spot.slot;
  const colour = sideColour(piece.side);
  let from = spot.at;
  for (const [nth, { action, route }] of steps.entries()) {
    const target = action.target && spots.get(bodyId(props.view, action.target));
    const door = scene.sight?.doors?.[action.door ?? ""];
    if (route?.stops[0]) {
      const last = !steps.slice(nth + 1).some((step) => step.route);
      drawRoute(frame, route, { colour, opacity, whole: last && opacity > FAINTEST_WHOLE });
      from = camera.toScreen(route.stops[0]);
      drawStop(frame, spot.slot, from, opacity);
    } else if (door) {
      const aim = camera.toScreen(between(door.start, door.end, 0.5));
      arrow(frame, [from, aim], [radius + 2, 9], { stroke: colour, opacity, width: 1.5 });
      pen.circle(aim, 9, { stroke: colour, opacity, width: 1.5 });
    } else if (action.on_sight) {
      pen.stamp(from, radius / TOKEN_RADIUS, {
        path: CROSSHAIRS,
        stroke: colour,
        opacity,
        width: 2,
      });
    } else if (action.to && action.weapon != null) {
      const aim = camera.toScreen(action.to);
      arrow(frame, [from, aim], [radius + 4, 8], { stroke: colour, opacity, width: 1.5 });
      pen.circle(aim, 5, { stroke: "danger", opacity, width: 2 });
    } else if (action.to) {
      const to = camera.toScreen(action.to);
      if (scene.zones) to[1] = from[1];
      const style = { stroke: colour, opacity, width: 1.75, dashed: true };
      arrow(frame, [from, to], [radius + 4, radius * 0.8], style);
      drawStop(frame, spot.slot, to, opacity);
      from = to;
    } else if (target) {
      const style = { stroke: colour, opacity, width: 1.5 };
      arrow(frame, [from, target.at], [radius + 4, target.slot.radius + 6], style);
    }
  }
}

function drawCourses(frame: Frame): void {
  const { pen, camera, spots, props } = frame;
  for (const [id, course] of Object.entries(props.view.courses)) {
    const spot = spots.get(id);
    if (!spot) continue;
    const stroke = sideColour(spot.slot.piece.side);
    let from = spot.at;
    for (const point of course.path) {
      const to = camera.toScreen(point);
      const leg = camera.trim(from, to);
      pen.line(leg, { stroke, width: 6, opacity: 0.12 });
      pen.line(leg, { stroke, width: 1.5, dashed: true });
      pen.circle(to, 2.5, { fill: "bg", stroke, width: 1.5 });
      from = to;
    }
  }
}

/** Each pursuer, with the craft whose tail it is on. */
function tailsIn({ spots, props }: Frame): [Spot, Spot][] {
  return [...spots.values()].flatMap((spot): [Spot, Spot][] => {
    const quarry = quarryOf(props.view, spot.unit) && spots.get(spot.unit.tailing ?? "");
    return quarry ? [[spot, quarry]] : [];
  });
}

function drawTails(frame: Frame): void {
  for (const [{ slot, at }, quarry] of tailsIn(frame)) {
    const stroke = sideColour(slot.piece.side);
    frame.pen.line(frame.camera.trim(at, quarry.at), { stroke, width: 6, opacity: 0.6 });
    frame.pen.circle(quarry.at, quarry.slot.radius + 5, { stroke, width: 2.5 });
  }
}

/** Drawn over the symbols, since a pursuer's usually touches its quarry's. */
export function drawTailMarks(frame: Frame): void {
  for (const [{ slot, at }, quarry] of tailsIn(frame)) {
    const nose = between(at, quarry.at, (slot.radius * 1.3) / (gap(at, quarry.at) || 1));
    const radius = clamp(slot.radius * 0.55, 6, 12);
    frame.pen.circle(nose, radius, { fill: sideColour(slot.piece.side), stroke: "bg", width: 2 });
    const turn = bearing(at, quarry.at);
    frame.pen.stamp(nose, radius / 10, { path: CHEVRONS, stroke: "bg", width: 2.4, turn });
  }
}

function drawLocks({ pen, camera, spots }: Frame): void {
  for (const { slot, at, unit } of spots.values()) {
    const target = unit.form !== "ordnance" && !unit.status && spots.get(unit.target ?? "");
    if (!target) continue;
    const style = { stroke: sideColour(slot.piece.side), opacity: 0.4, dashed: true };
    pen.line(camera.trim(at, target.at), style);
    pen.circle(target.at, target.slot.radius * 1.6, style);
  }
}

export function drawCountdowns({ pen, spots, props, size, targets }: Frame): void {
  for (const [id, course] of Object.entries(props.view.courses)) {
    const spot = spots.get(id);
    if (!spot) continue;
    const due = course.rounds_to_impact;
    const text = due == null ? `${plural(course.rounds_left, "round")} left` : `Impact in ${due}`;
    const rise = chanceText(targets.get(id)) ? 27 : 16;
    const place: Point = [spot.at[0], spot.at[1] - spot.slot.radius - rise * size];
    pen.tag(text, place, due == null ? "faint" : "danger", { size: 10 * size, solid: due === 1 });
  }
}

export function drawOrders(frame: Frame): void {
  const { props, spots, scene, camera } = frame;
  const { menu, aiming, view } = props;
  const selected = new Set(props.selected);
  const here = menu && spots.has(bodyId(view, menu.unit));
  if (here) {
    // While a target is chosen, the unit can still be dragged, so its move stays on show.
    const rest = (menu.reach ?? []).filter(
      ({ kind }) => !aiming || (kind === "move" && aiming.needs !== "point"),
    );
    // Among walls a ring says nothing of where a move gets to.
    const routed = menu.choices.some((choice) => choice.routed);
    const reaches = [...(scene.indoors ? [] : rest), ...(aiming?.reach ?? [])].filter(
      ({ kind }) => !routed || kind !== "move",
    );
    drawReaches(frame, menu.at, reaches, Boolean(aiming) && !scene.indoors);
    const step = squareOf(props, scene, camera.scale);
    for (const point of aiming?.points ?? []) {
      const dot = clamp(step * camera.scale * 0.16, 2, 7);
      if (scene.zones) drawSquare(frame, point, step, { fill: "accent", opacity: 0.1 });
      else frame.pen.circle(camera.toScreen(point), dot, { fill: "accent", opacity: 0.7 });
    }
    const picked = menu.picked.map(({ action, preview }) => ({ action, route: preview?.route }));
    drawActions(frame, menu.unit, picked, 1);
    for (const { at, side } of props.templates ?? []) drawSquare(frame, at, side, TEMPLATE);
  }
  drawLocks(frame);
  drawTails(frame);
  drawCourses(frame);
  const declared = Object.entries(view.orders).filter(([, orders]) => orders.actions?.length);
  const faint = clamp(3 / Math.sqrt(declared.length), 0.25, 0.6);
  for (const [id, { actions, routes, open }] of declared) {
    // Only open orders have routes, and a straight arrow would cross the walls.
    if (!open && view.plans?.[view.units[id]?.fight ?? ""]) continue;
    if (declared.length > 120 && !selected.has(id)) continue;
    const steps = (actions ?? []).map((action, nth) => ({ action, route: routes?.[nth] }));
    drawActions(frame, id, steps, selected.has(id) ? 0.95 : faint);
  }
}

/** Well above the point, where a finger does not cover it. */
function drawReading({ pen, camera, size }: Frame, text: string, at: Point, colour: string): void {
  const [x, y] = camera.toScreen(at);
  const { right: half } = pen.tagBox(text, [0, 0], 12 * size);
  const place: Point = [clamp(x, half, camera.width - half), Math.max(y - 44, 16)];
  pen.tag(text, place, colour, { size: 12 * size });
}

/** The way to where the pointer rests, before it is picked. */
export function drawRouteHint(frame: Frame, route: Route): void {
  const [first, goal] = [route.stops[0], route.path.at(-1)];
  if (!first || !goal) return;
  drawRoute(frame, route, { colour: "accent", opacity: 0.9, whole: true });
  frame.pen.circle(frame.camera.toScreen(first), 5, { fill: "accent", stroke: "bg" });
  drawReading(frame, routeText(route), goal, "accent");
}

function drawRuler(frame: Frame, start: Point, end: Point, colour: string): void {
  const { pen, camera, scene } = frame;
  const [from, to] = [camera.toScreen(start), camera.toScreen(end)];
  pen.line(camera.trim(from, to), { stroke: colour, width: 1.75, dashed: true });
  for (const point of [from, to]) pen.circle(point, 3.5, { fill: colour, stroke: "bg" });
  drawReading(frame, distanceText(start, end, scene.grid), end, colour);
}

/** The square under the pointer or the keyboard's cursor, and what would happen there. */
export function drawCursor(frame: Frame, cursor: Point): void {
  const { props, scene, camera } = frame;
  const { aiming, menu } = props;
  drawSquare(frame, cursor, squareOf(props, scene, camera.scale), { stroke: "accent", width: 2 });
  if (aiming?.area) drawSquare(frame, cursor, aiming.area, TEMPLATE);
  if (menu && aiming?.needs === "point" && !aiming.routed)
    drawRuler(frame, menu.at, cursor, "accent");
}

export function drawSketch(
  frame: Frame,
  { kind, start, end, unit }: Sketch,
  routed: boolean,
): void {
  const { pen, camera, spots } = frame;
  if (kind === "cover") {
    drawTerrain(frame, { kind, start, end });
  } else if (kind === "box") {
    const box = boxAround([camera.toScreen(start), camera.toScreen(end)]);
    pen.box(box, { fill: "accent", wash: 0.1, stroke: "accent" }, 2);
  } else {
    if (!routed) drawRuler(frame, start, end, kind === "move" ? "accent" : "text");
    const spot = spots.get(unit ?? "");
    if (spot) drawToken(frame, spot, camera.toScreen(end));
  }
}
