/** Shots, blasts, damage and pings, each at its share of the way through. */
import type { Point } from "../../view/space";
import { between, clamp, gap } from "../../view/space";
import type { Beat } from "../playback";
import type { Ping } from "../props";
import { sideColour } from "../token";
import type { Frame } from "./frame";
import { drawSquare } from "./orders";
import { shortened } from "./units";

const SPARKS = "M0-9v-7M0 9v7M-9 0h-7M9 0h7M6-6l3-3M-6 6l-3 3M6 6l3 3M-6-6l-3-3";
/** The share of a shot's time that it spends in flight. */
const FLIGHT = 0.4;

function burst({ pen }: Frame, at: Point, radius: number, colour: string, share: number): void {
  const grown = radius * (0.3 + Math.sqrt(share));
  const opacity = 1 - share;
  pen.circle(at, grown, { fill: colour, wash: 0.35, stroke: colour, width: 2, opacity });
  pen.circle(at, radius * 0.45 * opacity, { fill: "text", opacity });
  pen.stamp(at, grown / 11, { path: SPARKS, stroke: colour, width: 0.8, opacity, turn: 20 });
}

function float({ pen, size }: Frame, text: string, at: Point, colour: string, share: number): void {
  const style = { colour, size: 15 * size, weight: 750, opacity: clamp(3 - 3 * share, 0, 1) };
  pen.text(text, [at[0], at[1] - 22 - 24 * Math.sqrt(share)], style);
}

function drawShot(frame: Frame, beat: Beat, from: Point | undefined, to: Point, share: number) {
  const { pen, camera } = frame;
  const missed = beat.entry.kind === "miss";
  if (from && gap(from, to) > 1) {
    const [x, y] = between(from, to, 1 + 40 / gap(from, to));
    const end: Point = missed ? [x + (y - to[1]) * 0.7, y - (x - to[0]) * 0.7] : to;
    const head = clamp(share / FLIGHT, 0, 1);
    const tail = clamp(share / FLIGHT - 0.45, 0, 1);
    const stroke = sideColour(beat.side);
    const bolt = camera.trim(between(from, end, tail), between(from, end, head));
    pen.line(camera.trim(from, between(from, end, head)), { stroke, opacity: 0.5 * (1 - share) });
    pen.line(bolt, { stroke, width: 7, opacity: 0.3 });
    pen.line(bolt, { stroke: missed ? stroke : "text", width: 2 });
  }
  if (share < FLIGHT) return;
  const after = (share - FLIGHT) / (1 - FLIGHT);
  if (missed) float(frame, "miss", to, "muted", after);
  else burst(frame, to, beat.entry.kind === "critical" ? 38 : 22, "warn", after);
}

export function drawBeat(frame: Frame, beat: Beat): void {
  const { camera, spots, now } = frame;
  const { kind, area } = beat.entry;
  const share = (now - beat.start) / beat.length;
  const [from, aim] = [beat.actor, beat.target].map(
    (role) => role && (spots.get(role.id)?.at ?? camera.toScreen(role.at)),
  );
  const to = area ? camera.toScreen([area[0], area[1]]) : (aim ?? from);
  if (area) {
    const style = { fill: "danger", wash: 0.4, stroke: "danger", width: 2, opacity: 1 - share };
    drawSquare(frame, [area[0], area[1]], area[2], style);
  }
  if (beat.rocks) {
    const screen = { left: 0, top: 0, right: camera.width, bottom: camera.height };
    frame.pen.box(screen, {
      fill: "danger",
      wash: 0.07,
      stroke: "danger",
      width: 12,
      opacity: 0.6 * (1 - share),
    });
  }
  if (!to) return;
  if (kind === "hit" || kind === "miss" || kind === "critical") {
    drawShot(frame, beat, from, to, share);
  } else if (kind === "impact" || kind === "loss") {
    burst(frame, to, 46, kind === "loss" ? "danger" : "warn", share);
  } else if (kind === "damage" || kind === "heal") {
    const colour = kind === "heal" ? "good" : "danger";
    frame.pen.circle(to, 20 + 10 * share, { fill: colour, opacity: 0.4 * (1 - share) });
    if (beat.change) float(frame, beat.change, to, colour, share);
  } else if (kind !== "move") {
    const style = { stroke: sideColour(beat.side), width: 2.5, opacity: 1 - share };
    frame.pen.circle(kind === "launch" ? (from ?? to) : to, 16 + 30 * share, style);
  }
}

export function drawCaption({ pen, camera, size }: Frame, text: string): void {
  const fitting = shortened(text, Math.floor((camera.width - 110) / (6.8 * size)));
  const place: Point = [camera.width / 2, camera.height - 62 * size];
  pen.tag(fitting, place, "muted", { size: 12.5 * size });
}

export function drawPing({ pen, camera, size }: Frame, ping: Ping, share: number): void {
  const [x, y] = camera.toScreen(ping.at);
  // One that is off screen shows at the nearest edge.
  const at: Point = [clamp(x, 12, camera.width - 12), clamp(y, 12, camera.height - 12)];
  for (const lag of [0, 0.33, 0.66]) {
    const wave = (share * 2 + lag) % 1;
    pen.circle(at, 6 + wave * 44, { stroke: "accent", width: 2.5, opacity: 1 - wave });
  }
  pen.circle(at, 5, { fill: "accent" });
  if (ping.label) {
    const options = { solid: true, size: 11 * size };
    pen.tag(shortened(ping.label, 22), [at[0], at[1] - 26], "accent", options);
  }
}
