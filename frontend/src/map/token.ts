/** A unit's symbol as layers of paths, for both the canvas and inline SVG. */
import type { UnitView } from "../api/types";
import { disc, silhouette } from "./silhouettes";

/** The radius of a frame, in the units of the paths. */
export const TOKEN_RADIUS = 17;
/** The radius that holds every layer. */
export const TOKEN_EXTENT = 26;

/** One shape for each side, so that colour is never the only clue. */
const FRAMES = [
  disc(0, 0, 16.5),
  "M-2.4-19.4q2.4-2.2 4.8 0l17 17q2.2 2.4 0 4.8l-17 17q-2.4 2.2-4.8 0l-17-17q-2.2-2.4 0-4.8Z",
  "M-12-15h24q3 0 3 3v24q0 3-3 3h-24q-3 0-3-3v-24q0-3 3-3Z",
  "M-9.2-16H9.2L18.4 0 9.2 16H-9.2L-18.4 0Z",
  "M0-19 18-5.8 11.2 15.4h-22.4L-18-5.8Z",
  "M-15-15h30V3Q15 13 0 19-15 13-15 3Z",
  "M-10.5-15h21L18 15h-36Z",
  "M-9-9a9 9.5 0 0 1 18 0a9.5 9 0 0 1 0 18a9 9.5 0 0 1-18 0a9.5 9 0 0 1 0-18Z",
];

const POINTER = "M0-25.5 4.6-19.6Q0-21-4.6-19.6Z";

export interface Look {
  symbol: string;
  side: number;
  status?: UnitView["status"];
  hidden?: boolean;
  /** Without one, it heads north and has no pointer. */
  facing?: number;
  /** Turns the silhouette alone, where the game has no facing. */
  heading?: number;
  /** A picture takes the silhouette's place. */
  pictured?: boolean;
}

/** Colours are the names of design tokens. */
export interface Layer {
  path: string;
  fill?: string;
  stroke?: string;
  width?: number;
  opacity?: number;
  dashed?: boolean;
  turn?: number;
}

export const DASHES = [4.2, 3.4];

export function sideColour(side: number): string {
  return `side-${Math.max(side, 0) % FRAMES.length}`;
}

export function frameOf(side: number): string {
  return FRAMES[Math.max(side, 0) % FRAMES.length] as string;
}

export function isLost(status: UnitView["status"]): boolean {
  return status === "dead" || status === "destroyed";
}

export function tokenLayers(look: Look): Layer[] {
  const { status = "active", hidden } = look;
  const { body, lines, upright } = silhouette(look.symbol);
  const active = status === "active";
  const ink = isLost(status) ? "faint" : sideColour(look.side);
  const turn = upright ? (status === "down" ? 90 : 0) : (look.heading ?? look.facing);
  const frame = frameOf(look.side);
  const layers: Layer[] = [];

  if (!look.pictured) {
    layers.push(
      { path: frame, fill: "surface", stroke: "bg", width: 5, opacity: active ? 1 : 0.7 },
      { path: frame, fill: ink, opacity: active && !hidden ? 0.17 : 0.05 },
      { path: body, fill: ink, turn, opacity: active ? (hidden ? 0.65 : 1) : 0.5 },
    );
    if (lines) layers.push({ path: lines, stroke: "surface", width: 1.2, turn });
  }
  layers.push({ path: frame, stroke: ink, width: 1.8, dashed: hidden, opacity: active ? 1 : 0.5 });
  if (active && look.facing !== undefined && look.symbol !== "station") {
    layers.push({ path: POINTER, fill: ink, stroke: "bg", width: 0.8, turn: look.facing });
  }
  if (isLost(status)) layers.push({ path: "M-9-9 9 9M9-9-9 9", stroke: "danger", width: 2.2 });
  if (status === "down") layers.push({ path: "M-11 11 11-11", stroke: "warn", width: 2.4 });
  if (status === "surrendered") {
    layers.push({ path: "M-4 10V-10H10L7-5.5 10-1H-2V10Z", fill: "text", stroke: "bg", width: 1 });
  }
  return layers;
}
