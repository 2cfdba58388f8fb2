/** What the editor draws besides the plan itself. */
import type { RoomView } from "../api/types";
import { barriersIn } from "../map/barriers";
import { pathOf } from "../map/draw/deck";
import { arrange, type Slot } from "../map/layout";
import type { Scene } from "../map/scene";
import { TOKEN_EXTENT, TOKEN_RADIUS, tokenLayers } from "../map/token";
import { boxAround, type Point } from "../view/space";
import type { Part } from "./parts";
import { nearestCorner, type Squares } from "./strokes";
import type { BoardSheet } from "./surface";

const SMALLEST_SQUARE = 7;
const TOKEN_SCALE = 0.6;

export function drawSquares(
  { pen, camera }: BoardSheet,
  squares: Squares,
  colour: string,
  opacity: number,
): void {
  const step = squares.side * camera.scale;
  if (step < SMALLEST_SQUARE) return;
  const { width, height } = camera;
  const [left, top] = camera.toScreen(nearestCorner(camera.toWorld([0, 0]), squares));
  for (let x = left; x < width; x += step) pen.block(x - 0.5, 0, 1, height, colour, opacity);
  for (let y = top; y < height; y += step) pen.block(0, y - 0.5, width, 1, colour, opacity);
}

/** Draws a fight's units, which make room for each other as they do on its map. */
export function tokensOf(scene: Scene): (sheet: BoardSheet) => void {
  const fixed = { size: TOKEN_SCALE, labelWidth: () => 0, barriers: barriersIn(scene) };
  let arranged: { scale: number; slots: Slot[] } | undefined;
  return ({ pen, camera }) => {
    const { scale, width, height } = camera;
    if (arranged?.scale !== scale)
      arranged = { scale, slots: arrange(scene, { ...fixed, scale, width, height }) };
    for (const { piece, radius, shift } of arranged.slots) {
      const look = { symbol: piece.unit.symbol, side: piece.side, status: piece.unit.status };
      const [x, y] = camera.toScreen(piece.at);
      const at: Point = [x + shift[0], y + shift[1]];
      if (!camera.sees(at)) continue;
      const side = Math.ceil((TOKEN_EXTENT * radius) / TOKEN_RADIUS) * 2;
      pen.sprite(JSON.stringify([look, radius]), at, [side, side], (own) => {
        for (const layer of tokenLayers(look)) own.stamp([0, 0], radius / TOKEN_RADIUS, layer);
      });
    }
  };
}

export function markParts({ pen, camera }: BoardSheet, parts: Part[], colour: string): void {
  const path = pathOf(
    camera,
    parts.map(({ start, end }) => [start, end]),
  );
  pen.shape(path, { stroke: colour, width: 5, opacity: 0.85 });
}

export function markPoint({ pen, camera }: BoardSheet, point: Point): void {
  pen.circle(camera.toScreen(point), 5, { fill: "accent", stroke: "bg", width: 2 });
}

export function markBox({ pen, camera }: BoardSheet, corners: Point[], colour: string): void {
  const box = boxAround(corners.map((corner) => camera.toScreen(corner)));
  pen.box(camera.clip(box), { fill: colour, wash: 0.15, stroke: colour, width: 2 });
}

export function markRoom({ pen, camera }: BoardSheet, { rings }: RoomView): void {
  const path = pathOf(camera, rings, true);
  pen.shape(path, { fill: "accent", wash: 0.16, holed: true, stroke: "accent", width: 2 });
}
