/** A deck plan: hull and floors or its picture, squares, walls, doors and the names of rooms. */

import type { DeckPlan, DoorView, FieldOfView, PlanView, RoomView, Wall } from "../../api/types";
import { doorsNow, hasFloor, planBox, remembered } from "../../view/decks";
import { type Box, boxAround, clamp, common, type Point } from "../../view/space";
import { boxInView, type Viewport } from "../camera";
import { drawDoors } from "./doors";
import type { Sheet } from "./frame";
import { Pen } from "./pen";
import { drawRoomNames, TINTS } from "./roomNames";

export interface DeckLook {
  /** Without them, the plan's own doors are drawn as a fight would begin. */
  doors?: readonly DoorView[];
  image?: HTMLImageElement;
  /** 1, or more on a TV. */
  size?: number;
  /** The colour of the side whose hull it is. */
  trim?: string;
  /** Who holds each kind of room. */
  held?: Record<string, { name: string; colour: string }>;
  /** The rooms' names are drawn apart, so that they can give way to units. */
  nameless?: boolean;
  /** If given, all outside them is dimmed. */
  fields?: readonly FieldOfView[];
}

export function pathOf(
  camera: Viewport,
  lines: Iterable<readonly Point[]>,
  closed = false,
): Path2D {
  const path = new Path2D();
  for (const line of lines) {
    for (const [nth, point] of line.entries()) {
      const [x, y] = camera.toScreen(point);
      if (nth) path.lineTo(x, y);
      else path.moveTo(x, y);
    }
    // `closePath` takes time in proportion to all that the path holds.
    if (closed && line[0]) path.lineTo(...camera.toScreen(line[0]));
  }
  return path;
}

const boxOf = remembered((line: readonly Point[]) => boxAround(line));

/** Loops of cover, such as a crate or a console. */
const furnitureOf = remembered((walls: readonly Wall[]): Point[][] => {
  const neighbours = new Map<string, Point[]>();
  for (const [start, end, kind] of walls) {
    if (kind !== "cover") continue;
    neighbours.set(`${start}`, [...(neighbours.get(`${start}`) ?? []), end]);
    neighbours.set(`${end}`, [...(neighbours.get(`${end}`) ?? []), start]);
  }
  const loops: Point[][] = [];
  for (const [first, [second]] of neighbours) {
    const loop: Point[] = [];
    let [from, at] = [first, second];
    while (at && neighbours.get(`${at}`)?.length === 2) {
      const [key, behind] = [`${at}`, from];
      loop.push(at);
      at = neighbours.get(key)?.find((next) => `${next}` !== behind);
      neighbours.delete(key);
      from = key;
    }
    if (from === first && loop.length > 2) loops.push(loop);
  }
  return loops;
});

function drawSquares({ pen, camera }: Sheet, square: number, box: Box, strength: number): void {
  const opacity = clamp((square * camera.scale - 5) / 14, 0, 1) * strength;
  const seen = common(box, boxInView(camera, 0));
  if (!seen || opacity < 0.02) return;
  const { left, top, right, bottom } = seen;
  const [x, y] = camera.toScreen([left, top]);
  const [width, height] = [(right - left) * camera.scale, (bottom - top) * camera.scale];
  for (let nth = Math.ceil(left / square); nth * square <= right; nth++)
    pen.block(camera.toScreen([nth * square, 0])[0] - 0.5, y, 1, height, "line-strong", opacity);
  for (let nth = Math.ceil(top / square); nth * square <= bottom; nth++)
    pen.block(x, camera.toScreen([0, nth * square])[1] - 0.5, width, 1, "line-strong", opacity);
}

function drawFloors(sheet: Sheet, view: PlanView, rooms: RoomView[], look: DeckLook): Path2D {
  const { pen, camera } = sheet;
  const square = view.plan.square ?? 1;
  const rings = rooms.flatMap((room) => room.rings);
  const floor = pathOf(camera, rings, true);
  const hull = clamp(square * camera.scale * 0.75, 3, 40);
  // Outlines are dear, and a hull that is a few pixels thick shows nothing of them.
  if (hull > 6) {
    pen.context.lineCap = "round";
    pen.shape(floor, { stroke: look.trim ?? "line-strong", width: hull + 2.5, opacity: 0.9 });
    pen.shape(floor, { stroke: "deck-hull", width: hull });
    pen.context.lineCap = "butt";
  }
  pen.shape(floor, { fill: "deck-floor", holed: true });
  for (const { kind, rings } of rooms) {
    const fill = TINTS[kind ?? ""];
    if (fill) pen.shape(pathOf(camera, rings), { fill, opacity: 0.075, holed: true });
  }
  pen.within(floor, () => drawSquares(sheet, square, planBox(view), 0.4));
  return floor;
}

function drawPicture(sheet: Sheet, { picture, square }: DeckPlan, image: HTMLImageElement) {
  if (!picture) return undefined;
  const { pen, camera } = sheet;
  const [x, y] = camera.toScreen(picture.top_left);
  const [right, bottom] = camera.toScreen(picture.bottom_right);
  pen.context.drawImage(image, x, y, right - x, bottom - y);
  if (square) drawSquares(sheet, square, boxAround([picture.top_left, picture.bottom_right]), 0.25);
  const floor = new Path2D();
  floor.rect(x, y, right - x, bottom - y);
  return floor;
}

/** Darkens the `floor`, or all the ground if there is none. */
function dimUnseen({ pen, camera }: Sheet, fields: readonly FieldOfView[], floor?: Path2D): void {
  const { width, height } = camera;
  const shade = new Pen(Object.assign(document.createElement("canvas"), { width, height }));
  // Dark ground cannot be made darker, so what is seen of it is lit instead.
  if (!floor) pen.block(0, 0, width, height, "deck-floor", 0.35);
  shade.block(0, 0, width, height, "deck-unseen");
  shade.context.globalCompositeOperation = "destination-out";
  for (const { outline } of fields) shade.shape(pathOf(camera, [outline]), { fill: "text" });
  pen.within(floor, () => pen.context.drawImage(shade.canvas, 0, 0));
}

export function drawWalls({ pen, camera }: Sheet, walls: readonly Wall[], width = 3): void {
  const seen = boxInView(camera, width);
  const lines = { wall: [] as Point[][], window: [] as Point[][], cover: [] as Point[][] };
  for (const [start, end, kind = "wall"] of walls)
    if (common(seen, boxAround([start, end]))) lines[kind].push([start, end]);
  const furniture = furnitureOf(walls).filter((loop) => common(seen, boxOf(loop)));
  pen.shape(pathOf(camera, furniture), { fill: "deck-cover", opacity: 0.22 });
  pen.context.lineCap = width > 1.5 ? "round" : "butt";
  pen.shape(pathOf(camera, lines.cover), { stroke: "deck-cover", width: width * 0.55 });
  pen.shape(pathOf(camera, lines.wall), { stroke: "deck-wall", width });
  pen.context.lineCap = "butt";
  const windows = pathOf(camera, lines.window);
  pen.shape(windows, { stroke: "deck-glass", width: width + 1.5 });
  pen.shape(windows, { stroke: "deck-hull", width: width * 0.45 });
}

export function drawDeck(sheet: Sheet, view: PlanView, look: DeckLook = {}): void {
  const { pen, camera } = sheet;
  const { walls = [], square, picture } = view.plan;
  const seen = boxInView(camera, 24);
  const rooms = (view.rooms ?? []).filter(({ rings, at }) => common(seen, boxOf(rings[0] ?? [at])));
  const image = picture ? look.image : undefined;
  let floor = image && drawPicture(sheet, view.plan, image);
  if (hasFloor(view)) floor ??= drawFloors(sheet, view, rooms, look);
  if (look.fields) dimUnseen(sheet, look.fields, floor);
  for (const { kind, rings } of rooms) {
    const fill = look.held?.[kind ?? ""]?.colour;
    if (fill) pen.shape(pathOf(camera, rings), { fill, opacity: 0.2, holed: true });
  }
  // A picture has walls of its own, so ours only trace them.
  const thickness = square ? square * camera.scale * (image ? 0.07 : 0.13) : 3;
  drawWalls(sheet, walls, clamp(thickness, 1, 6));
  drawDoors(sheet, look.doors ?? doorsNow(view));
  if (!look.nameless) drawRoomNames(sheet, view, look);
}
