/** Where symbols and labels go so that none covers another. Panning changes none of it. */
import type { Point } from "../view/space";
import { type Box, boxAround, clamp } from "../view/space";
import type { Barriers } from "./barriers";
import type { Piece, Scene } from "./scene";
import { isLost } from "./token";

export interface Slot {
  piece: Piece;
  radius: number;
  /** From the unit's true place to its symbol, in pixels. */
  shift: Point;
  /** From the symbol to the middle of its name, if there is room for one. */
  label?: Point;
}

const CELL = 64;
const SMALLEST = 4;
export const LABEL_HEIGHT = 15;
/** The corners of a symbol's frame reach this far beyond its radius. */
const OUTLINE = 1.12;
const NAMED_INDOORS = 15;
const SHRINKING = [1, 0.8, 0.6, 0.45, 0.3];
/** Places to try around a unit among walls, the nearest first, in radii of its symbol. */
const AROUND: Point[] = [
  [0, 0],
  ...[0.3, 0.6, 0.9, 1.3, 1.8, 2.5, 3.1, 3.8, 4.9, 6, 7.5, 9.5, 11.5].flatMap((away) =>
    Array.from({ length: 16 }, (_, nth): Point => {
      const angle = (nth * Math.PI) / 8;
      return [Math.cos(angle) * away, Math.sin(angle) * away];
    }),
  ),
];

/** The boxes taken so far, hashed by cell so that a test costs the same in any crowd. */
export class TakenSpace {
  private cells = new Map<number, Box[]>();

  private some(box: Box, test: (cell: Box[]) => boolean): boolean {
    for (let x = Math.floor(box.left / CELL); x * CELL <= box.right; x++) {
      for (let y = Math.floor(box.top / CELL); y * CELL <= box.bottom; y++) {
        const key = ((x & 0x7fff) << 15) | (y & 0x7fff);
        const cell = this.cells.get(key) ?? [];
        if (!cell.length) this.cells.set(key, cell);
        if (test(cell)) return true;
      }
    }
    return false;
  }

  take(box: Box): void {
    this.some(box, (cell) => !cell.push(box));
  }

  /** Takes the box if it is free. */
  claim(box: Box): boolean {
    const overlaps = (other: Box) =>
      box.left < other.right &&
      other.left < box.right &&
      box.top < other.bottom &&
      other.top < box.bottom;
    if (this.some(box, (cell) => cell.some(overlaps))) return false;
    this.take(box);
    return true;
  }
}

/** The nth place on rings around a point, in steps of one symbol. */
function fan(nth: number): Point {
  if (nth === 0) return [0, 0];
  const ring = Math.ceil((Math.sqrt(nth + 1) - 1) / 2);
  const place = nth - (2 * ring - 1) ** 2;
  // Opposite places in turn keep the fan balanced.
  const angle = ((place >> 1) / (4 * ring) + (place % 2)) * Math.PI;
  const [x, y] = [Math.cos(angle), Math.sin(angle)];
  const reach = ring / Math.max(Math.abs(x), Math.abs(y));
  return [Math.round(x * reach), Math.round(y * reach)];
}

/** The height that a zone's units may take up, between the fight's name and the zone's. */
const standingRoom = (height: number) => Math.max(height * 0.8, height - 80);

/** How many units stand in the fullest zone. */
export function fullestZone({ pieces }: Scene): number {
  const counts = new Map<number, number>();
  for (const { at } of pieces) counts.set(at[0], (counts.get(at[0]) ?? 0) + 1);
  return Math.max(1, ...counts.values());
}

function commonRadius(scene: Scene, { scale, size, width, height }: Measures): number {
  const square = scene.square * scale;
  const least = clamp(Math.sqrt((width * height) / scene.pieces.length) * 0.16, SMALLEST, 17);
  if (scene.indoors) return clamp(square * 0.52, Math.min(least, 10), 20) * size;
  if (!scene.zones) return clamp(square * 0.38, least, 22) * size;
  const elbowRoom = Math.sqrt((square * standingRoom(height)) / fullestZone(scene));
  return Math.min(
    clamp(square * 0.2, least, 22) * size,
    Math.max(square * 0.36, 9),
    Math.max(elbowRoom * 0.3, SMALLEST),
  );
}

/** Each zone's units stand in rows, side by side. They close up, names first, to fit the screen. */
function standInZones(slots: Slot[], width: number, height: number, radius: number): void {
  const zones = new Map<number, Slot[]>();
  for (const slot of slots) {
    const zone = zones.get(slot.piece.at[0]) ?? [];
    zone.push(slot);
    zones.set(slot.piece.at[0], zone);
  }
  for (const zone of zones.values()) {
    zone.sort((one, other) => one.piece.side - other.piece.side);
    const pitch = Math.max(radius, ...zone.map((slot) => slot.radius)) * 2.3 + 4;
    const roomy = pitch + LABEL_HEIGHT + (zone.some((slot) => slot.piece.inner) ? 38 : 19);
    const abreast = Math.ceil(zone.length / clamp(Math.round(height / roomy), 1, 5));
    const columns = clamp(abreast, 1, Math.max(1, Math.floor(width / pitch)));
    const rows = Math.ceil(zone.length / columns);
    const rise = clamp(height / rows, pitch, roomy);
    zone.forEach((slot, nth) => {
      slot.shift = [
        (((nth % columns) - (columns - 1) / 2) * width) / columns,
        (Math.floor(nth / columns) - (rows - 1) / 2) * rise,
      ];
    });
  }
}

interface Measures {
  /** Pixels to the metre. */
  scale: number;
  /** 1, or more on a TV. */
  size: number;
  /** Of the screen's uncovered part, in pixels. */
  width: number;
  height: number;
  labelWidth: (piece: Piece) => number;
  barriers: Barriers;
}

export function arrange(scene: Scene, measures: Measures): Slot[] {
  const { scale, size, barriers } = measures;
  const common = commonRadius(scene, measures);
  const slots: Slot[] = scene.pieces.map((piece) => ({
    piece,
    radius: Math.round(common * piece.bulk * (isLost(piece.unit.status) ? 0.75 : 1)),
    shift: [0, 0],
  }));
  const [originX, originY] = scene.pieces[0]?.at ?? [0, 0];
  const placeOf = ({ piece, shift }: Slot): Point => [
    (piece.at[0] - originX) * scale + shift[0],
    (piece.at[1] - originY) * scale + shift[1],
  ];
  const space = new TakenSpace();
  const boxOf = (slot: Slot) => boxAround([placeOf(slot)], slot.radius * OUTLINE + 1);
  const claimSymbol = (slot: Slot) => space.claim(boxOf(slot));

  if (scene.zones)
    standInZones(slots, scene.increment * scale, standingRoom(measures.height), common);
  const pitch = common * 2.5 + 4;
  // Neighbours go on from the last place tried, which keeps a pile linear.
  const tried = new Map<string, number>();
  const taken = new Set<string>();
  const placeSymbol = (slot: Slot) => {
    const pile = placeOf(slot)
      .map((pixels) => Math.round(pixels / pitch))
      .join();
    const shared = taken.has(slot.piece.at.join());
    taken.add(slot.piece.at.join());
    if (scene.zones) return space.take(boxOf(slot));
    if (claimSymbol(slot)) return;
    // A small nudge keeps a unit near its true place; only a pile needs a fan.
    for (let nth = 1; nth < 25 && !shared && !tried.has(pile); nth++) {
      const [x, y] = fan(nth);
      slot.shift = [x * pitch * 0.3, y * pitch * 0.3];
      if (claimSymbol(slot)) return;
    }
    let nth = tried.get(pile) ?? 0;
    do {
      const [x, y] = fan(++nth);
      slot.shift = [x * pitch, y * (pitch + 4)];
    } while (!claimSymbol(slot));
    tried.set(pile, nth);
  };
  for (const slot of slots) {
    if (scene.zones || !barriers.any) placeSymbol(slot);
    else placeAmongWalls(slot, slot.piece.at, measures, claimSymbol);
    if (!slot.piece.inner && slot.piece.unit.form !== "ordnance") continue;
    // A craft's "fight aboard" button and a torpedo's countdown hang above their symbols.
    const [x, y] = placeOf(slot);
    const bottom = y - slot.radius * (slot.piece.inner ? 1.5 : 1) - 2;
    space.take({ left: x - 50 * size, right: x + 50 * size, top: bottom - 24 * size, bottom });
  }

  // Between walls, names would cover the plan until there is room for them.
  const cramped = scene.indoors && common < NAMED_INDOORS * size;
  const named = cramped ? slots.filter(({ piece }) => piece.played) : slots;
  placeLabels(named, space, placeOf, measures);
  return slots;
}

/** The nearest free place that touches no wall, on the unit's own side. Failing that, it shrinks. */
export function placeAmongWalls<Placed extends Pick<Slot, "radius" | "shift">>(
  slot: Placed,
  home: Point,
  { scale, barriers }: Pick<Measures, "scale" | "barriers">,
  claim: (slot: Placed) => boolean,
): void {
  const { radius } = slot;
  const least = Math.min(radius, SMALLEST);
  for (const size of new Set(
    SHRINKING.map((share) => Math.max(Math.round(radius * share), least)),
  )) {
    slot.radius = size;
    const metres = slot.radius / scale;
    for (const [x, y] of AROUND) {
      const at: Point = [home[0] + x * metres, home[1] + y * metres];
      slot.shift = [x * slot.radius, y * slot.radius];
      if (barriers.allows(home, at, metres * OUTLINE) && claim(slot)) return;
    }
  }
  slot.shift = [0, 0];
  slot.radius = clamp(Math.floor((barriers.clearance(home) * scale) / OUTLINE), 2, slot.radius);
}

/** A name goes under its symbol if it can. Elsewhere it keeps clear, lest it seem another's. */
function placeLabels(
  slots: Slot[],
  space: TakenSpace,
  placeOf: (slot: Slot) => Point,
  { size, labelWidth }: Measures,
): void {
  const halfHeight = (LABEL_HEIGHT * size) / 2;
  for (const underneath of [true, false]) {
    for (const slot of slots) {
      if (slot.label || isLost(slot.piece.unit.status)) continue;
      const [x, y] = placeOf(slot);
      const half = labelWidth(slot.piece) / 2 + 3;
      const clear = slot.radius * 1.2 + 6;
      const headroom = underneath ? 0 : 12;
      const places: Point[] = underneath
        ? [[0, clear + 1 + halfHeight]]
        : [
            [clear + half, 0],
            [-clear - half, 0],
            [0, -clear - halfHeight],
          ];
      slot.label = places.find(([dx, dy]) =>
        space.claim({
          left: x + dx - half,
          right: x + dx + half,
          top: y + dy - halfHeight - headroom,
          bottom: y + dy + halfHeight,
        }),
      );
    }
  }
}
