/** What lies under the units: picture, grid or zones, the hull around them, and terrain. */

import type { Terrain } from "../../api/types";
import { sideIndex } from "../../view/reading";
import type { Point } from "../../view/space";
import { type Box, boxAround, centreOf, clamp, lengthText } from "../../view/space";
import type { Scene } from "../scene";
import { sideColour } from "../token";
import type { Frame } from "./frame";

/** As much of a frame as terrain needs, so that it can be drawn without a battle. */
type Canvas = Pick<Frame, "pen" | "camera" | "size"> & { scene: { zones: boolean } };

/** The deck is the square from -1 to 1, and the bow points east. */
const HULL =
  "M-1-1H-.5L-.44-1.1H.3L.36-1H1L1.28-.46 1.38-.16V.16L1.28.46 1 1H.36L.3 1.1H-.44L-.5 1H-1L-1.1.84V.7H-1.24V.26H-1.1V-.26H-1.24V-.7H-1.1V-.84Z";
const PLATING =
  "M1-1V1M1.14-.73V.73M1.14-.3H1.33M1.14.3H1.33M-1-1V1M-.5-1H.36M-.5 1H.36M-1.1-.7V-.26M-1.1.26V.7";

function drawStars({ pen, camera }: Frame): void {
  const wrap = (value: number, size: number) => ((value % size) + size) % size;
  for (let star = 1; star <= 140; star++) {
    const depth = (star % 3) + 1;
    const x = wrap(Math.sin(star * 12.99) * 43758 + camera.drift[0] * 0.03 * depth, camera.width);
    const y = wrap(Math.sin(star * 78.23) * 24634 + camera.drift[1] * 0.03 * depth, camera.height);
    pen.block(x, y, 0.6 + depth * 0.35, 0.6 + depth * 0.35, "muted", 0.16 * depth);
  }
}

/** Calls back with each edge between squares that is on screen, and the square after it. */
function eachEdge(
  { camera }: Frame,
  axis: 0 | 1,
  { step, every = 1 }: { step: number; every?: number },
  visit: (pixel: number, square: number) => void,
): void {
  const origin = camera.toWorld([0, 0])[axis];
  const first = Math.floor((origin / step + 0.5) / every);
  const count = (axis ? camera.height : camera.width) / (step * every * camera.scale) + 1;
  for (let nth = 0; nth <= count; nth++) {
    const square = (first + nth) * every;
    visit(Math.round(((square - 0.5) * step - origin) * camera.scale), square);
  }
}

function drawLines(frame: Frame, step: number, every: number, strength: number): void {
  const { pen, camera } = frame;
  const opacity = clamp((step * every * camera.scale - 9) / 36, 0, 1) * strength;
  if (opacity < 0.02) return;
  const lines = { step, every };
  eachEdge(frame, 0, lines, (x) => pen.block(x, 0, 1, camera.height, "line-strong", opacity));
  eachEdge(frame, 1, lines, (y) => pen.block(0, y, camera.width, 1, "line-strong", opacity));
}

function drawGrid(frame: Frame): void {
  const { scene, camera } = frame;
  const { fine } = scene.fight.grid;
  for (const step of fine ? [fine, scene.increment] : [scene.increment]) {
    // Squares too small to see give way to blocks of five by five.
    const every = 5 ** Math.max(0, Math.ceil(Math.log(10 / (step * camera.scale)) / Math.log(5)));
    if (step === fine && every * step >= scene.increment) continue;
    drawLines(frame, step, every, fine && step !== fine ? 0.6 : 0.3);
    if (step * every * 5 < scene.increment || step !== fine)
      drawLines(frame, step, every * 5, 0.28);
  }
}

function drawZones(frame: Frame): void {
  const { pen, camera, scene, size } = frame;
  const width = scene.increment * camera.scale;
  const every = Math.ceil(12 / width);
  eachEdge(frame, 0, { step: scene.increment, every }, (x, zone) => {
    if (zone % 2 === 0) pen.block(x, 0, width, camera.height, "line-strong", 0.13);
    pen.block(x, 0, 1, camera.height, "line-strong", 0.55);
    if (width < 26) return;
    const name = width > 64 ? `ZONE ${zone}` : `${zone}`;
    pen.text(name, [x + width / 2, camera.height - 68], { colour: "faint", size: 10.5 * size });
  });
}

function drawHull(frame: Frame, deck: Box): void {
  const { pen, camera, scene, props } = frame;
  if (!scene.host) return;
  const colour = sideColour(sideIndex(props.view, scene.host.side));
  const [x, y] = camera.toScreen(centreOf(deck));
  const across = ((deck.right - deck.left) / 2) * camera.scale;
  const stacks = scene.zones
    ? [...frame.spots.values()].map(({ slot }) => Math.abs(slot.shift[1]) + 70)
    : [];
  const down = scene.zones
    ? Math.max(across * 0.5, ...stacks)
    : ((deck.bottom - deck.top) / 2) * camera.scale;
  const fitted = (outline: string) => {
    const path = new Path2D();
    path.addPath(new Path2D(outline), new DOMMatrix([across, 0, 0, down, x, y]));
    return path;
  };
  const hull = fitted(HULL);
  pen.shape(hull, { fill: "raised", wash: 0.75 });
  pen.shape(hull, { stroke: colour, width: 9, opacity: 0.1 });
  pen.shape(hull, { stroke: colour, width: 1.5, opacity: 0.7 });
  pen.shape(fitted(PLATING), { stroke: colour, opacity: 0.28 });
}

function drawBackdrop({ pen, camera, props, picture }: Frame, deck: Box): boolean {
  const image = picture(props.backdrop?.url);
  if (!image) return false;
  const shape = image.naturalHeight / image.naturalWidth;
  const covering = Math.max(deck.right - deck.left, (deck.bottom - deck.top) / shape);
  const width = (props.backdrop?.width ?? covering) * camera.scale;
  const [x, y] = camera.toScreen(props.backdrop?.centre ?? centreOf(deck));
  pen.context.globalAlpha = 0.8;
  pen.context.drawImage(image, x - width / 2, y - (width * shape) / 2, width, width * shape);
  pen.context.globalAlpha = 1;
  return true;
}

/** A piece of terrain on the screen. One with no thickness is still drawn, and can be picked. */
export function terrainBox(
  { camera, scene }: Pick<Canvas, "camera" | "scene">,
  piece: Terrain,
): Box {
  const box = camera.clip(boxAround([camera.toScreen(piece.start), camera.toScreen(piece.end)], 3));
  return scene.zones ? { ...box, top: 0, bottom: camera.height } : box;
}

export function drawTerrain(frame: Canvas, piece: Terrain): void {
  const { pen } = frame;
  const box = terrainBox(frame, piece);
  if (piece.kind === "wall") {
    pen.box(box, { fill: "line-strong", stroke: "faint" }, 2);
    nameTerrain(frame, box, "Wall", "text");
    return;
  }
  pen.box(box, { fill: "good", wash: 0.14, stroke: "good", opacity: 0.6, dashed: true }, 3);
  const hatching = new Path2D();
  const height = box.bottom - box.top;
  for (let x = box.left - height; x < box.right; x += 9) {
    const [from, to] = [Math.max(0, box.left - x), Math.min(height, box.right - x)];
    hatching.moveTo(x + from, box.bottom - from);
    hatching.lineTo(x + to, box.bottom - to);
  }
  pen.shape(hatching, { stroke: "good", opacity: 0.25 });
  nameTerrain(frame, box, "Cover", "good");
}

function nameTerrain({ pen, size }: Canvas, box: Box, name: string, colour: string): void {
  if (box.right - box.left < 48 * size || box.bottom - box.top < 28 * size) return;
  const place: Point = [box.left + 6, box.bottom - 10 * size];
  pen.text(name, place, { colour, size: 10 * size, align: "left" });
}

export function drawGround(frame: Frame, deck: Box): void {
  const { scene } = frame;
  if (!drawBackdrop(frame, deck)) {
    if (scene.starry) drawStars(frame);
    if (!scene.indoors) drawHull(frame, deck);
  }
  if (scene.zones) drawZones(frame);
  else if (!scene.indoors) drawGrid(frame);
}

export function squaresText({ fight, indoors, square, increment }: Scene): string {
  const { fine } = fight.grid;
  if (indoors) return `${lengthText(square)} squares`;
  return `${lengthText(increment)} squares${fine ? `, ${lengthText(fine)} fine` : ""}`;
}

export function drawScaleBar({ pen, camera, size }: Omit<Canvas, "scene">, note = ""): void {
  const most = (110 * size) / camera.scale;
  const power = 10 ** Math.floor(Math.log10(most));
  const metres = power * ([5, 2].find((figure) => figure * power <= most) ?? 1);
  const [x, y]: Point = [14, camera.height - 14];
  const end = x + metres * camera.scale;
  const bar: Point[] = [
    [x, y - 5],
    [x, y],
    [end, y],
    [end, y - 5],
  ];
  pen.line(bar, { stroke: "bg", width: 4 });
  pen.line(bar, { stroke: "muted", width: 1.5 });
  const style = { colour: "muted", size: 11 * size };
  pen.text(lengthText(metres), [(x + end) / 2, y - 10 * size], style);
  // Above a phone's orders there is no room to spare.
  if (camera.height < 360 && camera.width < 560) return;
  // On a phone the tools take up the rest of the row.
  const place: Point = camera.width < 560 ? [x, y - 26] : [end + 10, y - 3];
  pen.text(note, place, { ...style, colour: "faint", align: "left" });
}
