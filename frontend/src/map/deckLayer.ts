/** Paints a plan once and copies it, so that a frame costs the same however many walls it has. */

import type { PlanView } from "../api/types";
import { hasFloor, planBox } from "../view/decks";
import { type Box, boxAround, common, cornersOf, holds } from "../view/space";
import { boxInView, type Camera, type Viewport, viewportAt } from "./camera";
import { type DeckLook, drawDeck } from "./draw/deck";
import { Pen } from "./draw/pen";

/** How much is painted beyond each edge of the screen, as a share of its shorter side. */
const SPARE = 0.3;
/** The pixels around a plan that its hull and its names may take. */
const RIM = 48;
/** While the camera moves, a copy is stretched or shrunk by up to this factor. */
const STRETCH = 2.5;

/** The part of a box in which there is something to paint. Open ground is dimmed without end. */
function paintedPart(box: Box, view: PlanView, rim: number): Box | undefined {
  return hasFloor(view) ? common(box, boxAround(cornersOf(planBox(view)), rim)) : box;
}

export class DeckLayer {
  private pen = new Pen(document.createElement("canvas"));
  private painted?: { inputs: unknown[]; scale: number; box: Box };

  /** Call when the theme, the font or the screen has changed. */
  forget(): void {
    this.pen.forget();
    this.painted = undefined;
  }

  draw({ context, density }: Pen, camera: Camera, view: PlanView, look: DeckLook = {}): void {
    const needed = paintedPart(boxInView(camera, 0), view, 0);
    if (!needed) return;
    const { doors = [], fields, image, ...rest } = look;
    const inputs = [view, image, JSON.stringify(rest), !fields, ...doors, ...(fields ?? [])];
    const { box, scale } =
      this.reusable(camera, needed, inputs) ?? this.paint(camera, view, look, inputs);
    const [x, y] = camera.toScreen([box.left, box.top]);
    const stretch = camera.scale / scale / density;
    const { canvas } = this.pen;
    // Whole device pixels keep the copy sharp.
    context.drawImage(
      canvas,
      Math.round(x * density) / density,
      Math.round(y * density) / density,
      canvas.width * stretch,
      canvas.height * stretch,
    );
  }

  private reusable(camera: Camera, needed: Box, inputs: unknown[]) {
    const { painted } = this;
    const serves =
      painted?.inputs.length === inputs.length &&
      painted.inputs.every((each, nth) => each === inputs[nth]) &&
      Math.abs(Math.log(camera.scale / painted.scale)) <= (camera.moving ? Math.log(STRETCH) : 0) &&
      cornersOf(needed).every((corner) => holds(painted.box, corner));
    return serves ? painted : undefined;
  }

  private paint(camera: Viewport, view: PlanView, look: DeckLook, inputs: unknown[]) {
    const { pen } = this;
    const { scale } = camera;
    const around = boxInView(camera, Math.min(camera.width, camera.height) * SPARE);
    const box = paintedPart(around, view, RIM / scale) ?? around;
    const width = Math.ceil((box.right - box.left) * scale);
    const height = Math.ceil((box.bottom - box.top) * scale);
    pen.resize(width, height);
    drawDeck({ pen, camera: viewportAt([box.left, box.top], scale, width, height) }, view, look);
    this.painted = { inputs, scale, box };
    return this.painted;
  }
}
