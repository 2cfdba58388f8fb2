/** Paints a board's two canvases, and turns mouse, touch and keys into taps and drags in metres. */
import { Camera } from "../map/camera";
import type { Sheet } from "../map/draw/frame";
import { Pen } from "../map/draw/pen";
import { ZOOMS } from "../map/keyboard";
import { DRAG_PIXELS } from "../map/pointer";
import { ARROWS } from "../map/tools";
import { type Box, centreOf, gap, type Point } from "../view/space";
import type { Pointing } from "./strokes";

const REACH_PIXELS = { mouse: 10, finger: 18 };
const KEY_PIXELS = 12;
const FILL = 0.9;

export interface BoardSheet extends Sheet {
  camera: Camera;
}

export interface BoardProps {
  /** What to frame at first, and on request. */
  box: () => Box;
  /** Repainted only when it is another function, or the camera moves. */
  under: (sheet: BoardSheet) => void;
  over: (sheet: BoardSheet) => void;
  crosshair: boolean;
  /** Whether a drag from here is the tool's. Any other pans. */
  grabs: (from: Pointing) => boolean;
  /** The pointer has moved or left. During a drag, it comes with where that began. */
  onPoint: (to: Pointing | undefined, from?: Pointing) => void;
  onDrag: (from: Pointing, to: Pointing) => void;
  onTap: (at: Pointing) => void;
  onDoubleTap?: () => void;
  /** Puts away whatever is half done, and says whether there was any. */
  onEscape?: () => boolean;
}

export class Surface {
  readonly camera: Camera;
  private pens: Pen[];
  private painted: unknown[] = [];
  private press?: { pixel: Point; from: Pointing; dragged: boolean };
  /** The click that ends a drag means nothing. */
  private spent = false;
  private reach = REACH_PIXELS.mouse;
  private cursor?: Point;
  private request = 0;
  private sizes = new ResizeObserver(() => this.resize());

  constructor(
    private surface: HTMLElement,
    private props: BoardProps,
  ) {
    this.pens = [...surface.querySelectorAll("canvas")].map((canvas) => new Pen(canvas));
    this.camera = new Camera(surface, {
      mayPan: () => !this.press,
      moved: () => this.repaint(true),
      zoomed: () => {},
    });
    this.sizes.observe(surface);
    surface.onpointerdown = (event) => this.down(event);
    surface.onpointermove = (event) => this.move(event);
    surface.onpointerup = (event) => this.up(event);
    surface.onpointercancel = surface.onpointerleave = () => this.letGo();
    surface.onclick = (event) => void (this.spent || this.props.onTap(this.pointing(event)));
    surface.ondblclick = () => this.props.onDoubleTap?.();
    surface.onkeydown = (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || !this.obey(event)) return;
      event.preventDefault();
      event.stopPropagation();
    };
  }

  close(): void {
    this.sizes.disconnect();
    this.camera.stop();
    cancelAnimationFrame(this.request);
    this.request = -1;
  }

  update(props: BoardProps): void {
    this.props = props;
    this.repaint();
  }

  fit(): void {
    const { camera } = this;
    const box = this.props.box();
    const scale =
      FILL *
      Math.min(camera.width / (box.right - box.left), camera.height / (box.bottom - box.top));
    camera.limit(scale / 20, scale * 500);
    camera.look(centreOf(box), scale, false);
  }

  private resize(): void {
    const { camera, surface } = this;
    const { clientWidth: width, clientHeight: height } = surface;
    if (!width || !height) return;
    const first = !camera.width;
    Object.assign(camera, { width, height });
    for (const pen of this.pens) pen.resize(width, height);
    if (first) this.fit();
    this.repaint(true);
  }

  private repaint(all = false): void {
    if (all) this.painted = [];
    this.request ||= requestAnimationFrame(() => {
      this.request = 0;
      const { camera, props } = this;
      if (!camera.width) return;
      [props.under, props.over].forEach((paint, layer) => {
        if (this.painted[layer] === paint) return;
        const pen = this.pens[layer] as Pen;
        pen.context.clearRect(0, 0, camera.width, camera.height);
        paint({ pen, camera });
        this.painted[layer] = paint;
      });
    });
  }

  private pixelOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.surface.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  private pointingAt(pixel: Point, free: boolean): Pointing {
    return { at: this.camera.toWorld(pixel), reach: this.reach / this.camera.scale, free };
  }

  private pointing(event: MouseEvent): Pointing {
    return this.pointingAt(this.pixelOf(event), event.shiftKey);
  }

  /** A second finger, or another button, ends the stroke and leaves the board to the camera. */
  private down(event: PointerEvent): void {
    this.letGo();
    this.spent = false;
    this.reach = event.pointerType === "touch" ? REACH_PIXELS.finger : REACH_PIXELS.mouse;
    const from = this.pointing(event);
    if (!event.isPrimary || event.button !== 0 || !this.props.grabs(from)) return;
    this.press = { pixel: this.pixelOf(event), from, dragged: false };
    this.surface.setPointerCapture(event.pointerId);
  }

  private move(event: PointerEvent): void {
    const { press, props } = this;
    if (press) press.dragged ||= gap(press.pixel, this.pixelOf(event)) >= DRAG_PIXELS;
    if (press?.dragged) props.onPoint(this.pointing(event), press.from);
    else if (!event.buttons) props.onPoint(this.pointing(event));
  }

  private up(event: PointerEvent): void {
    const { press } = this;
    this.letGo();
    if (press?.dragged) this.props.onDrag(press.from, this.pointing(event));
  }

  private letGo(): void {
    this.spent ||= Boolean(this.press?.dragged);
    this.press = undefined;
    this.props.onPoint(undefined);
  }

  private obey({ key, shiftKey }: KeyboardEvent): boolean {
    const { camera, props, cursor } = this;
    const [arrow, factor] = [ARROWS[key], ZOOMS[key]];
    if (factor) camera.zoomBy(factor);
    else if (key === "0") this.fit();
    else if (key === "Escape" && this.press) this.letGo();
    else if (key === "Escape") return props.onEscape?.() ?? false;
    else if (key === "Enter" && cursor)
      props.onTap(this.pointingAt(camera.toScreen(cursor), shiftKey));
    else if (arrow) {
      const [x, y] = camera.toScreen(cursor ?? camera.centre);
      const pixel: Point = [x + arrow[0] * KEY_PIXELS, y + arrow[1] * KEY_PIXELS];
      this.cursor = camera.toWorld(pixel);
      props.onPoint(this.pointingAt(pixel, shiftKey));
      camera.reveal(pixel);
    } else return false;
    return true;
  }
}
