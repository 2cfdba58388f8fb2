/** Pan and zoom. Metres become pixels here, in doubles, so the canvas sees only small numbers. */

import { select } from "d3-selection";
import type { Point } from "../view/space";
import "d3-transition";
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity } from "d3-zoom";
import { type Box, between, boxAround, centreOf, clamp } from "../view/space";

const FLIGHT_MS = 450;
/** How far past the screen's edge shapes are still drawn. */
const OVERSCAN = 40;

export function wantsStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** How metres lie on a sheet of pixels. */
export type Viewport = Pick<Camera, "width" | "height" | "scale" | "toScreen" | "toWorld">;

/** One whose top left corner is at a place. */
export function viewportAt([left, top]: Point, scale: number, width: number, height: number) {
  return {
    width,
    height,
    scale,
    toScreen: ([x, y]: Point): Point => [(x - left) * scale, (y - top) * scale],
    toWorld: ([x, y]: Point): Point => [x / scale + left, y / scale + top],
  };
}

/** The ground on a sheet, and within `margin` pixels of it. */
export function boxInView(sheet: Viewport, margin: number): Box {
  const corners = [sheet.toWorld([0, 0]), sheet.toWorld([sheet.width, sheet.height])];
  return boxAround(corners, margin / sheet.scale);
}

interface Listener {
  /** Whether a press is the camera's to handle. */
  mayPan: () => boolean;
  moved: () => void;
  /** The person has finished zooming by this factor, about this point of the screen. */
  zoomed: (factor: number, about: Point) => void;
}

export class Camera {
  width = 0;
  height = 0;
  /** The pixels that panels cover at the top and the bottom. Units are framed between them. */
  covered = { top: 0, bottom: 0 };
  transform: ZoomTransform = zoomIdentity;
  /** All panning by hand so far, in pixels, for parallax. */
  drift: Point = [0, 0];
  moving = false;
  /** The person has aimed the camera, so it no longer follows the action. */
  steered = false;
  private behaviour = zoom<HTMLElement, unknown>();
  private surface;

  constructor(element: HTMLElement, listener: Listener) {
    type Zoom = D3ZoomEvent<HTMLElement, unknown>;
    let startScale = 1;
    let pivot: Point = [0, 0];
    this.behaviour
      .clickDistance(5)
      .extent(() => [
        [0, 0],
        [this.width, this.height],
      ])
      .filter((event) => event.type === "wheel" || (event.button !== 2 && listener.mayPan()))
      .on("start", () => {
        startScale = this.scale;
      })
      .on("zoom", ({ transform, sourceEvent }: Zoom) => {
        const { x, y, k } = this.transform;
        const growth = transform.k / k;
        if (growth === 1 && sourceEvent) {
          this.drift = [this.drift[0] + transform.x - x, this.drift[1] + transform.y - y];
        } else if (Math.abs(growth - 1) > 0.01) {
          pivot = [
            (transform.x - growth * x) / (1 - growth),
            (transform.y - growth * y) / (1 - growth),
          ];
        }
        this.transform = transform;
        this.moving = true;
        this.steered ||= Boolean(sourceEvent);
        listener.moved();
      })
      .on("end", ({ sourceEvent }: Zoom) => {
        this.moving = false;
        listener.moved();
        if (sourceEvent) listener.zoomed(this.scale / startScale, pivot);
      });
    this.surface = select(element).call(this.behaviour).on("dblclick.zoom", null);
    // At the limits of zoom, the wheel would otherwise scroll the page.
    element.addEventListener("wheel", (event) => event.preventDefault(), { passive: false });
  }

  /** Pixels to the metre. */
  get scale(): number {
    return this.transform.k;
  }

  get clearHeight(): number {
    return this.height - this.covered.top - this.covered.bottom;
  }

  /** The middle of the screen's uncovered part. */
  private get middle(): Point {
    return [this.width / 2, this.covered.top + this.clearHeight / 2];
  }

  get centre(): Point {
    return this.toWorld(this.middle);
  }

  toScreen(point: Point): Point {
    return this.transform.apply(point);
  }

  toWorld(pixel: Point): Point {
    return this.transform.invert(pixel);
  }

  sees([x, y]: Point, inset = 0): boolean {
    return x >= inset && x <= this.width - inset && y >= inset && y <= this.height - inset;
  }

  /** Whether a point is on the screen, and under no panel. */
  shows([x, y]: Point, inset: number): boolean {
    const down = y - this.covered.top;
    return this.sees([x, y], inset) && down >= inset && down <= this.clearHeight - inset;
  }

  clip({ left, top, right, bottom }: Box): Box {
    const across = (x: number) => clamp(x, -OVERSCAN, this.width + OVERSCAN);
    const down = (y: number) => clamp(y, -OVERSCAN, this.height + OVERSCAN);
    return { left: across(left), right: across(right), top: down(top), bottom: down(bottom) };
  }

  /** The part of a line that is on screen: dashing the rest could take seconds. */
  trim(start: Point, end: Point): Point[] {
    let [enters, leaves] = [0, 1];
    for (const axis of [0, 1] as const) {
      const run = end[axis] - start[axis] || 1e-9;
      const near = (-OVERSCAN - start[axis]) / run;
      const far = ((axis ? this.height : this.width) + OVERSCAN - start[axis]) / run;
      enters = Math.max(enters, Math.min(near, far));
      leaves = Math.min(leaves, Math.max(near, far));
    }
    return enters < leaves ? [between(start, end, enters), between(start, end, leaves)] : [];
  }

  limit(least: number, most: number): void {
    this.behaviour.scaleExtent([least, most]);
  }

  /** The scale at which a box fills the screen, with room for symbols and names. */
  scaleFor(box: Box): number {
    return Math.min(
      Math.max(this.width * 0.76, this.width - 200) / (box.right - box.left),
      Math.max(this.clearHeight * 0.66, this.clearHeight - 90) / (box.bottom - box.top),
    );
  }

  look(centre: Point, wanted: number, smoothly: boolean): void {
    const scale = clamp(wanted, ...this.behaviour.scaleExtent());
    const transform = zoomIdentity
      .translate(...this.middle)
      .scale(scale)
      .translate(-centre[0], -centre[1]);
    if (smoothly && !wantsStillness()) {
      this.surface.transition().duration(FLIGHT_MS).call(this.behaviour.transform, transform);
    } else {
      this.surface.call(this.behaviour.transform, transform);
    }
  }

  frame(box: Box, smoothly: boolean, closest = Infinity): void {
    this.look(centreOf(box), Math.min(this.scaleFor(box), closest), smoothly);
  }

  zoomBy(factor: number): void {
    this.steered = true;
    this.look(this.centre, this.scale * factor, true);
  }

  /** Brings a point of the screen into view, if it is not. */
  reveal(pixel: Point): void {
    if (!this.shows(pixel, 16)) this.look(this.toWorld(pixel), this.scale, true);
  }

  stop(): void {
    this.surface.interrupt().on(".zoom", null);
  }
}
