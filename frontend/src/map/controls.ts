/** Turns taps, drags and keys on the map into the callbacks of its props. */
import type { Sketch } from "./draw/frame";
import { terrainBox } from "./draw/ground";
import type { Point } from "./props";
import { bodyOf } from "./scene";
import {
  boxAround,
  cornersOf,
  distanceText,
  gap,
  holds,
  lengthText,
  nearest,
  snap,
  stepOf,
} from "./space";
import type { Stage } from "./stage";

export type Tool = "select" | "box" | "measure" | "ping" | "cover" | "wall" | "erase";

const DRAG_PIXELS = 6;
const HOLD_MS = 600;
const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const ZOOMS: Record<string, number> = { "+": 1.6, "=": 1.6, "-": 1 / 1.6 };

interface Listener {
  setTool: (tool: Tool) => void;
  /** The unit to describe, or none. */
  point: (unit: string | undefined) => void;
  /** For screen readers. */
  say: (text: string) => void;
}

interface Press {
  pointer: number;
  pixel: Point;
  sketch?: Sketch;
  dragged: boolean;
  hold?: number;
}

function unitOf(event: Event): string | undefined {
  return (event.target as HTMLElement).dataset.unit;
}

export class Controls {
  private tool: Tool = "select";
  private press?: Press;
  /** The click that ends a drag or a long press means nothing. */
  private spent = false;
  /** A sketch begun by a tap or by Enter waits for its second corner. */
  private anchored = false;

  constructor(
    private stage: Stage,
    private surface: HTMLElement,
    private listener: Listener,
  ) {}

  use(tool: Tool): void {
    this.tool = tool;
    this.anchored = false;
    this.show(undefined);
  }

  private get step(): number {
    return stepOf(this.stage.scene.fight.grid, this.stage.camera.scale);
  }

  private get aimingAtPlace(): boolean {
    return this.stage.props.aiming?.needs === "point";
  }

  private get sketching(): Sketch["kind"] | undefined {
    const { tool } = this;
    return tool === "select" || tool === "ping" || tool === "erase" ? undefined : tool;
  }

  private pixelOf(event: MouseEvent): Point {
    const { left, top } = this.surface.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }

  private show(sketch: Sketch | undefined, cursor?: Point): void {
    if (!sketch && !cursor && !this.stage.sketch && !this.stage.cursor) return;
    Object.assign(this.stage, { sketch, cursor });
    this.stage.repaint();
  }

  /** The square at a pixel, or the legal place that is within a fingertip of it. */
  private placeAt(pixel: Point): Point {
    const { camera, scene, props } = this.stage;
    const exact = camera.toWorld(pixel);
    const away = (point: Point) =>
      scene.zones ? Math.abs(point[0] - exact[0]) : gap(point, exact);
    const slack = Math.max(22 / camera.scale, this.step / 2);
    const listed = nearest(props.aiming?.points ?? [], away, slack);
    if (listed) return listed;
    // Snapping must not carry a point that is inside the move's ring out of it.
    const centre = snap(exact, this.step);
    const { menu, aiming } = props;
    const ring = (aiming ?? menu)?.reach?.find((reach) => reach.kind === "move");
    if (!menu || !ring || scene.zones || gap(menu.at, exact) > ring.radius) return centre;
    const steps = [[0, 0] as Point, ...Object.values(ARROWS)];
    const inside = steps
      .map(([x, y]): Point => [centre[0] + x * this.step, centre[1] + y * this.step])
      .filter((point) => gap(menu.at, point) <= ring.radius);
    return nearest(inside, away, this.step) ?? snap(exact, 1);
  }

  private cornerAt(kind: Sketch["kind"], pixel: Point): Point {
    if (kind === "box") return this.stage.camera.toWorld(pixel);
    const unit = kind === "measure" && !this.stage.scene.zones && this.stage.spotAt(pixel, 0);
    return unit ? unit.seat.piece.at : this.placeAt(pixel);
  }

  private movable(id: string): boolean {
    const { onMove, canMove } = this.stage.props;
    return Boolean(onMove) && (canMove?.(id) ?? true);
  }

  /** Zones have no y, so a unit keeps its own. */
  private destination(id: string | undefined, [x, y]: Point): Point {
    const { scene, props } = this.stage;
    return [x, scene.zones ? (props.view.units[bodyOf(props.view, id ?? "")]?.y ?? 0) : y];
  }

  private finish({ kind, start, end, unit }: Sketch): void {
    const { props, scene, camera, spots } = this.stage;
    this.anchored = false;
    if (kind === "measure") {
      this.listener.say(distanceText(start, end, scene.fight.grid));
      return;
    }
    this.show(undefined);
    if (kind === "box") {
      const box = boxAround([camera.toScreen(start), camera.toScreen(end)]);
      const inside = [...spots].filter(([, spot]) => holds(box, spot.at));
      props.onSelect?.(inside.map(([id]) => id));
      this.listener.setTool("select");
    } else if (kind === "move") {
      if (unit && gap(start, end) > 0) props.onMove?.(unit, this.destination(unit, end));
    } else {
      // Terrain covers the squares at both corners, as nearly as whole metres can.
      const box = boxAround([start, end], Math.floor((this.step - 1) / 2));
      props.onTerrain?.([
        ...(scene.fight.terrain ?? []),
        { kind, start: [box.left, box.top], end: [box.right, box.bottom] },
      ]);
    }
  }

  private ping(pixel: Point): void {
    this.stage.props.onPing?.(snap(this.stage.camera.toWorld(pixel), 1));
  }

  private erase(pixel: Point): void {
    const terrain = this.stage.scene.fight.terrain ?? [];
    const hit = terrain.findLastIndex((piece) =>
      holds(boxAround(cornersOf(terrainBox(this.stage, piece)), 8), pixel),
    );
    if (hit >= 0) this.stage.props.onTerrain?.(terrain.toSpliced(hit, 1));
  }

  private tap(pixel: Point, id: string | undefined, adding: boolean): void {
    const { props, targets, sketch, spots } = this.stage;
    const { sketching } = this;
    const option = targets.get(id ?? "");
    if (sketching) {
      const corner = this.cornerAt(sketching, pixel);
      const begun = this.anchored ? sketch : undefined;
      const next = { kind: sketching, start: begun?.start ?? corner, end: corner };
      this.show(next, this.stage.cursor);
      if (begun) this.finish(next);
      else this.anchored = true;
    } else if (this.tool === "ping") {
      this.ping(pixel);
      this.listener.setTool("select");
    } else if (this.tool === "erase") {
      this.erase(pixel);
    } else if (option) {
      this.listener.point(option.refusal ? id : undefined);
      if (option.refusal) this.listener.say(option.refusal);
      else props.onPickOption?.(option);
    } else if (this.aimingAtPlace) {
      const spot = spots.get(id ?? "");
      const place = spot && props.aiming?.area ? spot.seat.piece.at : this.placeAt(pixel);
      this.show(undefined);
      props.onPickPoint?.(this.destination(props.menu?.unit, place));
    } else if (id && adding) {
      const others = (props.selected ?? []).filter((each) => each !== id);
      props.onSelect?.(props.selected?.includes(id) ? others : [...others, id]);
    } else {
      // Where nothing can be selected, as in a replay, a tap still tells what a unit is.
      this.listener.point(props.onSelect ? undefined : id);
      props.onSelect?.(id ? [id] : []);
    }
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
    const kind = this.sketching ?? (event.shiftKey && stage.props.onSelect ? "box" : undefined);
    const press: Press = { pointer: event.pointerId, pixel, dragged: false };
    if (kind) {
      const start = this.cornerAt(kind, pixel);
      press.sketch = { kind, start, end: start };
    } else if (spot && this.tool === "select" && this.movable(spot.seat.piece.id)) {
      const { at, id } = spot.seat.piece;
      press.sketch = { kind: "move", start: at, end: at, unit: id };
    } else if (stage.props.onPing && !spot && !stage.props.aiming) {
      press.hold = setTimeout(() => {
        this.spent = true;
        this.ping(pixel);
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
      press.dragged = true;
      clearTimeout(press.hold);
      this.listener.point(undefined);
      if (!press.sketch) return;
      this.surface.setPointerCapture(event.pointerId);
      this.show({ ...press.sketch, end: this.cornerAt(press.sketch.kind, pixel) });
    } else if (event.pointerType === "mouse") {
      const spot = stage.spotAt(pixel, 2);
      const aimed = stage.props.aiming?.area ? spot?.seat.piece.at : undefined;
      this.listener.point(this.tool === "select" ? spot?.seat.piece.id : undefined);
      this.moveCursor(aimed ?? (this.aimingAtPlace ? this.placeAt(pixel) : undefined), pixel);
    }
  };

  private moveCursor(cursor: Point | undefined, pixel: Point): void {
    const { sketch } = this.stage;
    const growing = this.anchored &&
      sketch && { ...sketch, end: this.cornerAt(sketch.kind, pixel) };
    this.show(growing || sketch, cursor);
  }

  onPointerUp = (): void => {
    const { press, stage } = this;
    clearTimeout(press?.hold);
    this.press = undefined;
    stage.grabbed = false;
    this.spent ||= Boolean(press?.dragged);
    if (press?.dragged && press.sketch && stage.sketch) this.finish(stage.sketch);
  };

  onPointerCancel = (): void => {
    if (this.press?.sketch) this.show(undefined);
    this.onPointerUp();
  };

  onPointerLeave = (event: PointerEvent): void => {
    if (event.pointerType !== "mouse") return;
    this.listener.point(undefined);
    this.show(this.stage.sketch);
  };

  onClick = (event: MouseEvent): void => {
    const id = unitOf(event);
    const byKey = event.detail === 0;
    if (this.spent && !byKey) return;
    const pixel = (byKey && this.stage.spots.get(id ?? "")?.at) || this.pixelOf(event);
    // The buttons of neighbours overlap, so the nearest symbol counts for more.
    const touched = byKey ? id : (this.stage.spotAt(pixel)?.seat.piece.id ?? id);
    this.tap(pixel, touched, event.shiftKey);
  };

  onDblClick = (event: MouseEvent): void => {
    const inner = this.stage.spotAt(this.pixelOf(event))?.seat.piece.inner;
    if (inner && this.tool === "select") this.stage.props.onFight?.(inner);
  };

  onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey || !this.obey(event)) return;
    event.preventDefault();
    event.stopPropagation();
  };

  private obey(event: KeyboardEvent): boolean {
    const { camera, framing, scene, cursor, sketch } = this.stage;
    const [arrow, factor, id] = [ARROWS[event.key], ZOOMS[event.key], unitOf(event)];
    if (factor) camera.zoomBy(factor);
    else if (event.key === "0") framing.fit(scene, true);
    else if (arrow && id && event.shiftKey) this.nudge(id, arrow);
    else if (arrow && id && !this.aimingAtPlace) this.focusBeside(event, arrow[0] + arrow[1]);
    else if (arrow) this.stepCursor(arrow, event.shiftKey ? 5 : 1);
    else if (event.key === "Enter" && cursor && event.target === this.surface) {
      const pixel = camera.toScreen(cursor);
      this.tap(pixel, this.stage.spotAt(pixel, 0)?.seat.piece.id, event.shiftKey);
    } else if (event.key === "Escape" && (this.tool !== "select" || sketch)) {
      this.press = undefined;
      this.spent = true;
      this.use("select");
      this.listener.setTool("select");
    } else return false;
    return true;
  }

  private nudge(id: string, [east, south]: Point): void {
    const { props } = this.stage;
    const unit = props.view.units[id];
    if (!unit || !this.movable(id)) return;
    props.onMove?.(
      id,
      this.destination(id, [unit.x + east * this.step, unit.y + south * this.step]),
    );
  }

  private focusBeside({ target }: Event, direction: number): void {
    const buttons = [...this.surface.querySelectorAll<HTMLElement>("[data-unit]")];
    buttons.at((buttons.indexOf(target as HTMLElement) + direction) % buttons.length)?.focus();
  }

  private stepCursor([east, south]: Point, squares: number): void {
    const { camera, props, scene } = this.stage;
    const origin = props.menu?.at ?? snap(camera.centre, this.step);
    const [x, y] = this.stage.cursor ?? origin;
    const cursor: Point = [x + east * squares * this.step, y + south * squares * this.step];
    const pixel = camera.toScreen(cursor);
    this.surface.focus();
    this.moveCursor(cursor, pixel);
    camera.reveal(pixel);
    const [across, down] = [cursor[0] - origin[0], cursor[1] - origin[1]];
    const place = scene.zones
      ? `Zone ${cursor[0] / scene.increment}`
      : `${lengthText(Math.abs(across))} ${across < 0 ? "west" : "east"}, ${lengthText(Math.abs(down))} ${down > 0 ? "south" : "north"}`;
    this.listener.say([place, this.stage.spotAt(pixel, 0)?.unit.name].filter(Boolean).join(": "));
  }
}
