/** The symbols, with their gauges, badges and names. */

import type { Gauge } from "../../api/types";
import { bodyId } from "../../view/reading";
import type { Point } from "../../view/space";
import { clamp, gap } from "../../view/space";
import { LABEL_HEIGHT, type Slot, TakenSpace } from "../layout";
import { chanceText, gaugeOf, type Piece } from "../scene";
import { disc } from "../silhouettes";
import { frameOf, isLost, sideColour, TOKEN_EXTENT, TOKEN_RADIUS, tokenLayers } from "../token";
import type { Frame, Spot } from "./frame";
import type { Pen, TextStyle } from "./pen";

const TINY = 8;
const BRACKETS = "M-22-13v-9h9M13-22h9v9M22 13v9h-9M-13 22h-9v-9";
export const CROSSHAIRS = `${disc(0, 0, 23)}M0-19v-9M0 19v9M-19 0h-9M19 0h9`;

const BADGES = {
  played: {
    fill: "warn",
    path: "M0-4.6 1.3-1.5 4.5-1.3 2 .9 2.8 4 0 2.3-2.8 4-2 .9-4.5-1.3-1.3-1.5Z",
  },
  declared: { fill: "good", path: "M-3.8.4-2.5-.9-1 .6 2.6-3 3.9-1.7-1 3.2Z" },
  awaited: { fill: "muted", path: disc(-3, 0, 1.1) + disc(0, 0, 1.1) + disc(3, 0, 1.1) },
  afflicted: { fill: "danger", path: `M-1.1-4h2.2L.8 1H-.8Z${disc(0, 3.1, 1.1)}` },
  escapee: { fill: "info", path: "M-4-1h4v-2.8L4.4 0 0 3.8V1h-4Z" },
};

const LETTERS = new Intl.Segmenter();

export function shortened(text: string, most: number): string {
  if (text.length <= most) return text;
  const letters = Array.from(LETTERS.segment(text), (each) => each.segment);
  return letters.length <= most ? text : `${letters.slice(0, most - 1).join("")}…`;
}

export function labelOf({ unit, played, bulk }: Piece, size: number): [string, TextStyle] {
  const strong = played || bulk > 1;
  const style = {
    size: 11.5 * size,
    weight: strong ? 650 : 500,
    colour: strong ? "text" : "muted",
  };
  return [shortened(unit.name, 22), style];
}

/** From a symbol to its name. The one selected unit is named even where there is no room. */
export function labelPlace({ props }: Frame, { label, piece, radius }: Slot): Point | undefined {
  const { selected = [], view } = props;
  const chosen = selected.length > 0 && selected.every((id) => bodyId(view, id) === piece.id);
  return label ?? (chosen ? [0, radius * 1.2 + 15] : undefined);
}

export function drawToken(frame: Frame, { slot, unit }: Spot, at: Point): void {
  const { piece, radius } = slot;
  const image = frame.picture(frame.props.portraits?.[piece.id]);
  const { symbol, status, hidden } = unit;
  const { zones, middle } = frame.scene;
  const facing = zones ? undefined : unit.facing;
  const heading = zones ? (piece.at[0] > middle ? 270 : 90) : undefined;
  const scale = radius / TOKEN_RADIUS;
  const extent = Math.ceil(TOKEN_EXTENT * scale * (radius > 12 ? 1.4 : 1)) * 2;
  const key = `${symbol} ${piece.side} ${status} ${hidden} ${facing} ${heading} ${radius} ${image?.src}`;
  frame.pen.sprite(key, at, [extent, extent], (pen) => {
    if (!status || status === "active") pen.glow(extent / 2, sideColour(piece.side));
    if (image) {
      const { context } = pen;
      const { naturalWidth: width, naturalHeight: height } = image;
      const fit = 40 / Math.min(width, height);
      context.save();
      context.scale(scale, scale);
      context.clip(new Path2D(frameOf(piece.side)));
      context.drawImage(image, (-width * fit) / 2, (-height * fit) / 2, width * fit, height * fit);
      context.restore();
    }
    const look = {
      symbol,
      side: piece.side,
      status,
      hidden,
      facing,
      heading,
      pictured: Boolean(image),
    };
    for (const layer of tokenLayers(look)) pen.stamp([0, 0], scale, layer);
  });
}

export function shareOf(gauge: Gauge): number {
  return clamp(gauge.value / gauge.maximum, 0, 1);
}

export function gaugeColour(gauge: Gauge): string {
  if (gauge.kind === "shield") return "info";
  if (gauge.kind !== "vital") return "muted";
  return shareOf(gauge) > 0.5 ? "good" : shareOf(gauge) > 0.25 ? "warn" : "danger";
}

function drawGauges(pen: Pen, { slot, at, unit }: Spot): void {
  const width = Math.round(slot.radius * 1.7);
  const height = slot.radius > 12 ? 3 : 2;
  const left = Math.round(at[0] - width / 2);
  let top = Math.round(at[1] + slot.radius * 1.1);
  for (const gauge of [gaugeOf(unit, "vital"), gaugeOf(unit, "shield")]) {
    // In a crowd, only those who are hurt wear a gauge.
    if (!gauge || (slot.radius <= TINY && gauge.value >= gauge.maximum)) continue;
    pen.block(left - 1, top - 1, width + 2, height + 2, "bg");
    if (gauge.value < gauge.maximum) pen.block(left, top, width, height, "line-strong");
    pen.block(left, top, Math.ceil(width * shareOf(gauge)), height, gaugeColour(gauge));
    top += height + 1;
  }
}

function drawBadges({ pen, props }: Frame, { slot, at, unit }: Spot): void {
  const radius = clamp(Math.round(slot.radius * 0.36), 4, 9);
  const badge = (name: keyof typeof BADGES, x: number, y: number) => {
    const place: Point = [at[0] + x * slot.radius, at[1] + y * slot.radius];
    pen.sprite(`${name} ${radius}`, place, [radius * 2 + 4, radius * 2 + 4], (small) => {
      small.circle([0, 0], radius, { fill: BADGES[name].fill, stroke: "bg", width: 1.5 });
      small.stamp([0, 0], radius / 6, { path: BADGES[name].path, fill: "bg" });
    });
  };
  const orders = props.view.orders[slot.piece.id];
  if (slot.piece.played) badge("played", -0.85, -0.75);
  if (orders?.actions) badge("declared", 0.85, -0.75);
  else if (orders?.awaited && slot.piece.played) badge("awaited", 0.85, -0.75);
  if (unit.escapee) badge("escapee", -0.95, 0.55);
  // In a dogfight nearly everyone is evading.
  if (unit.conditions?.some(({ routine }) => !routine) || unit.flags?.length)
    badge("afflicted", 0.95, 0.55);
}

function drawHalo({ pen, targets, props }: Frame, { slot, at }: Spot, selected: boolean): void {
  const { piece, radius } = slot;
  const scale = radius / TOKEN_RADIUS;
  if (piece.inner) {
    pen.circle(at, radius * 1.75, { fill: "warn", opacity: 0.07 });
    pen.circle(at, radius * 1.42, { fill: "warn", wash: 0.1, stroke: "warn", dashed: true });
  }
  if (props.view.clock.turn?.includes(piece.id)) {
    pen.circle(at, radius * 1.5, { fill: "text", wash: 0.12, stroke: "text", width: 1.5 });
  }
  if (selected) {
    pen.circle(at, radius * 1.5, { fill: "accent", opacity: 0.14 });
    pen.stamp(at, scale, { path: BRACKETS, stroke: "accent", width: 2 / scale });
  }
  const option = targets.get(piece.id);
  if (option && !option.refusal) {
    pen.stamp(at, scale * 0.95, { path: CROSSHAIRS, stroke: "warn", width: 1.5 / scale, turn: 45 });
  }
}

export function drawUnits(frame: Frame): void {
  const { pen, camera, props, targets, size } = frame;
  const selected = new Set(props.selected?.map((id) => bodyId(props.view, id)));
  const spots = [...frame.spots.values()].filter((spot) => camera.sees(spot.at, -90)).reverse();

  for (const spot of spots) {
    const { slot, at, home } = spot;
    // In a crowd of small symbols, the threads would hide more than they tell.
    const threaded = slot.radius > 10 || spots.length < 60 || selected.has(slot.piece.id);
    if (threaded && !frame.scene.zones && gap(at, home) > 4) {
      const colour = sideColour(slot.piece.side);
      pen.line([home, at], { stroke: colour, opacity: 0.55 });
      pen.circle(home, 2, { fill: colour });
    }
    drawHalo(frame, spot, selected.has(slot.piece.id));
  }
  for (const spot of spots) {
    pen.context.globalAlpha = spot.opacity * (targets.get(spot.slot.piece.id)?.refusal ? 0.55 : 1);
    drawToken(frame, spot, spot.at);
    pen.context.globalAlpha = 1;
    if (isLost(spot.unit.status) || spot.unit.form === "ordnance" || spot.opacity < 1) continue;
    drawGauges(pen, spot);
    drawBadges(frame, spot);
  }
  for (const { slot, at } of spots) {
    const label = labelPlace(frame, slot);
    if (!label) continue;
    const [text, style] = labelOf(slot.piece, size);
    const place: Point = [at[0] + label[0], at[1] + label[1]];
    const extent: Point = [Math.ceil(pen.textWidth(text, style)) + 8, (LABEL_HEIGHT + 3) * size];
    // A name gives way at the screen's edge, where it would be cut in two.
    const inside = clamp(place[0], extent[0] / 2, camera.width - extent[0] / 2);
    if (label[1] !== 0 && camera.sees(at)) place[0] = inside;
    if (place[0] !== inside) continue;
    pen.sprite(`label ${style.weight} ${style.size} ${text}`, place, extent, (small) =>
      small.text(text, [0, 0], style),
    );
  }
  drawChances(frame, spots);
}

/** Where tags would cover each other, the better chance is the one shown. */
function drawChances({ pen, targets, size }: Frame, spots: Spot[]): void {
  const chanceOf = ({ slot }: Spot) => targets.get(slot.piece.id)?.preview?.chance ?? 0;
  const aimed = spots.filter(({ slot }) => chanceText(targets.get(slot.piece.id)));
  const space = new TakenSpace();
  for (const spot of aimed.sort((one, other) => chanceOf(other) - chanceOf(one))) {
    const { slot, at } = spot;
    const [text, chance] = [chanceText(targets.get(slot.piece.id)), chanceOf(spot)];
    const colour = chance >= 0.6 ? "good" : chance >= 0.3 ? "warn" : "danger";
    const style = { solid: true, size: (slot.radius > 14 ? 11.5 : 10) * size };
    const [x, y] = [at[0], at[1] - slot.radius - 6];
    const [half, rise] = [style.size * (0.36 * text.length + 0.55), style.size * 0.82];
    if (space.claim({ left: x - half, right: x + half, top: y - rise, bottom: y + rise }))
      pen.tag(text, [x, y], colour, style);
  }
}
