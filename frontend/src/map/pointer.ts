/** Mouse, pen and touch. Whatever is not claimed here pans the camera. */
import type { Point } from "../view/space";
import { gap } from "../view/space";
import type { Sketch } from "./draw/frame";
import type { Stage } from "./stage";
import { type Tools, unitOf } from "./tools";

export const DRAG_PIXELS = 6;
const HOLD_MS = 600;

interface Press {
  pointer: number;
  pixel: Point;
  sketch?: Sketch;
  dragged: boolean;
  hold?: number;
}

export class Pointer {
  private press?: Press;
  /** The click that ends a drag or a long press means nothing. */
  private spent = false;

  constructor(
    private stage: Stage,
    private surface: HTMLElement,
    private tools: Tools,
  ) {}

  private pixelOf(event: MouseEvent): Point {
    const { left, top } = this.surface.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }

  onPointerDown = (event: PointerEvent): void => {
    clearTimeout(this.press?.hold);
    if (!event.isPrimary || event.button !== 0) {
      this.onPointerCancel();
      return;
    }
    const { stage } = this;
    const pixel = this.pixelOf(event);
    const spot = stage.spotAt(pixel, 2);
    const kind =
      this.tools.sketching ?? (event.shiftKey && stage.props.onSelect ? "box" : undefined);
    const press: Press = { pointer: event.pointerId, pixel, dragged: false };
    if (kind) {
      const start = this.tools.cornerAt(kind, pixel);
      press.sketch = { kind, start, end: start };
    } else if (spot && this.tools.tool === "select" && this.tools.movable(spot.slot.piece.id)) {
      const { at, id } = spot.slot.piece;
      press.sketch = { kind: "move", start: at, end: at, unit: id };
    } else if (stage.props.onPing) {
      press.hold = setTimeout(() => {
        this.spent = true;
        this.tools.ping(pixel);
      }, HOLD_MS);
    }
    this.press = press;
    this.spent = false;
    stage.grabbed = Boolean(press.sketch);
  };

  onPointerMove = (event: PointerEvent): void => {
    const { press, stage } = this;
    const pixel = this.pixelOf(event);
    if (press?.pointer === event.pointerId && event.buttons) {
      if (!press.dragged && gap(press.pixel, pixel) < DRAG_PIXELS) return;
      // Escape has put the sketch away.
      if (press.dragged && !stage.sketch) press.sketch = undefined;
      press.dragged = true;
      clearTimeout(press.hold);
      this.tools.point(undefined);
      if (!press.sketch) return;
      this.surface.setPointerCapture(event.pointerId);
      this.tools.show({ ...press.sketch, end: this.tools.cornerAt(press.sketch.kind, pixel) });
    } else if (event.pointerType === "mouse") {
      const spot = stage.spotAt(pixel, 2);
      const aimed = stage.props.aiming?.area ? spot?.slot.piece.at : undefined;
      this.tools.point(this.tools.tool === "select" ? spot?.slot.piece.id : undefined);
      const placing = this.tools.aimingAtPlace || (this.tools.placing && !spot);
      this.tools.moveCursor(aimed ?? (placing ? this.tools.placeAt(pixel) : undefined), pixel);
    }
  };

  onPointerUp = (): void => {
    const { press, stage } = this;
    clearTimeout(press?.hold);
    this.press = undefined;
    stage.grabbed = false;
    this.spent ||= Boolean(press?.dragged);
    if (press?.dragged && press.sketch && stage.sketch) this.tools.finish(stage.sketch);
  };

  onPointerCancel = (): void => {
    if (this.press?.sketch) this.tools.show(undefined);
    this.onPointerUp();
  };

  onPointerLeave = (event: PointerEvent): void => {
    if (event.pointerType !== "mouse") return;
    this.tools.point(undefined);
    this.tools.show(this.stage.sketch);
  };

  /** A long press is a ping, so a phone's own menu must not cut it short. */
  onContextMenu = (event: MouseEvent): void => {
    if (this.press) event.preventDefault();
  };

  onClick = (event: MouseEvent): void => {
    const id = unitOf(event);
    const byKey = event.detail === 0;
    if (this.spent && !byKey) return;
    const pixel = (byKey && this.stage.spots.get(id ?? "")?.at) || this.pixelOf(event);
    // The buttons of neighbours overlap, so the nearest symbol counts for more.
    const touched = byKey ? id : (this.stage.spotAt(pixel)?.slot.piece.id ?? id);
    this.tools.tap(pixel, touched, event.shiftKey);
  };

  onDblClick = (event: MouseEvent): void => {
    const inner = this.stage.spotAt(this.pixelOf(event))?.slot.piece.inner;
    if (inner && this.tools.tool === "select") this.stage.props.onFight?.(inner);
  };
}
