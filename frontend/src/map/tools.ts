/** What a tap or a drag on the map does with the tool in hand, whether by pointer or by key. */

import { doorText, lastSeenText, roomAt, routeText } from "../view/decks";
import { bodyId } from "../view/reading";
import type { Point } from "../view/space";
import {
  boxAround,
  cornersOf,
  distanceText,
  gap,
  gapToLine,
  holds,
  nearest,
  snap,
} from "../view/space";
import type { Sketch } from "./draw/frame";
import { terrainBox } from "./draw/ground";
import { optionsAt, squareOf } from "./scene";
import type { Stage } from "./stage";

export type Tool = "select" | "box" | "measure" | "ping" | "cover" | "erase";

/** The route to a place is asked for once the pointer has rested there for this long. */
const REST_MS = 90;

export const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface Listener {
  setTool: (tool: Tool) => void;
  /** The unit to describe, or none. */
  point: (unit: string | undefined) => void;
  /** The door whose actions to list, or none. */
  offer: (door: string | undefined) => void;
  /** For screen readers. */
  say: (text: string) => void;
}

export function unitOf(event: Event): string | undefined {
  return (event.target as HTMLElement).dataset.unit;
}

export class Tools {
  tool: Tool = "select";
  /** A sketch begun by a tap or by Enter waits for its second corner. */
  private anchored = false;
  private pointed?: string;
  private sought = "";
  private resting?: number;

  constructor(
    private stage: Stage,
    readonly listener: Listener,
  ) {}

  point(unit: string | undefined): void {
    this.pointed = unit;
    this.listener.point(unit);
  }

  use(tool: Tool): void {
    this.tool = tool;
    this.anchored = false;
    this.show(undefined);
  }

  get step(): number {
    return squareOf(this.stage.props, this.stage.scene, this.stage.camera.scale);
  }

  get aimingAtPlace(): boolean {
    return this.stage.props.aiming?.needs === "point";
  }

  /** Whether a tap on the ground would pick a place. */
  get placing(): boolean {
    return this.tool === "select" && (this.aimingAtPlace || Boolean(this.stage.props.onGround));
  }

  get sketching(): Sketch["kind"] | undefined {
    const { tool } = this;
    return tool === "select" || tool === "ping" || tool === "erase" ? undefined : tool;
  }

  show(sketch: Sketch | undefined, cursor?: Point): void {
    if (!sketch && !cursor && !this.stage.sketch && !this.stage.cursor) return;
    Object.assign(this.stage, { sketch, cursor });
    const { menu, view } = this.stage.props;
    const dragged = menu && sketch?.unit === bodyId(view, menu.unit) ? sketch?.end : undefined;
    this.seekRoute(sketch ? dragged : this.placing ? cursor : undefined);
    this.stage.repaint();
  }

  private seekRoute(to: Point | undefined): void {
    const { stage } = this;
    const sought = `${to}`;
    if (sought === this.sought) return;
    this.sought = sought;
    stage.route = undefined;
    clearTimeout(this.resting);
    if (!to) return;
    this.resting = setTimeout(async () => {
      const route = await stage.props.routeTo?.(to);
      if (!route || sought !== this.sought || !(stage.cursor || stage.sketch)) return;
      stage.route = route;
      stage.repaint();
      this.listener.say([this.describe(to), routeText(route)].filter(Boolean).join(": "));
    }, REST_MS);
  }

  /** The door within `slack` pixels of a point of the screen. */
  doorAt(pixel: Point, slack = 10): string | undefined {
    const { camera, scene } = this.stage;
    const at = camera.toWorld(pixel);
    const doors = Object.entries(scene.sight?.doors ?? {});
    return nearest(
      doors,
      ([, { start, end }]) => gapToLine(at, start, end),
      slack / camera.scale,
    )?.[0];
  }

  /** A tap on any other door is a tap on the ground, which leads through it. */
  private hasMenu(door: string): boolean {
    const { props, scene } = this.stage;
    const locked = scene.sight?.doors?.[door]?.state === "locked";
    return optionsAt(props, door).length > 0 || (locked && Boolean(props.onGround));
  }

  /** What is at a place, for those who cannot see the map. */
  describe(at: Point): string {
    const { camera, scene } = this.stage;
    const pixel = camera.toScreen(at);
    const door = scene.sight?.doors?.[this.doorAt(pixel, this.halfStep) ?? ""];
    const marks = Object.values(scene.sight?.last_seen ?? {});
    return [
      this.stage.spotAt(pixel, 0)?.unit.name,
      ...marks.filter(({ x, y }) => gap([x, y], at) < this.step).map(lastSeenText),
      roomAt(scene.plan, at)?.label,
      door && doorText(door),
    ]
      .filter(Boolean)
      .join(", ");
  }

  /** The keyboard's cursor comes within this many pixels of any door. */
  get halfStep(): number {
    return (this.step * this.stage.camera.scale) / 2 + 0.01;
  }

  /** The legal places: of the choice being aimed, or of the dragged unit's move. */
  private get places(): Point[] {
    const {
      props: { aiming, menu, view },
      sketch,
    } = this.stage;
    const dragged = menu && sketch?.unit === bodyId(view, menu.unit);
    const move = dragged ? menu.choices.find(({ points, area }) => points && !area) : undefined;
    return aiming?.points ?? move?.points ?? [];
  }

  /** The square at a pixel, or the legal place that is within a fingertip of it. */
  placeAt(pixel: Point): Point {
    const { camera, scene, props } = this.stage;
    const exact = camera.toWorld(pixel);
    const away = (point: Point) =>
      scene.zones ? Math.abs(point[0] - exact[0]) : gap(point, exact);
    const slack = Math.max(22 / camera.scale, this.step / 2);
    const listed = nearest(this.places, away, slack);
    if (listed) return listed;
    // Snapping must not carry a point that is inside the move's ring out of it.
    const centre = snap(exact, this.step);
    const { menu, aiming } = props;
    const ring = (aiming ?? menu)?.reach?.find((reach) => reach.kind === "move");
    if (!menu || !ring || scene.zones || scene.plan || gap(menu.at, exact) > ring.radius)
      return centre;
    const steps = [[0, 0] as Point, ...Object.values(ARROWS)];
    const inside = steps
      .map(([x, y]): Point => [centre[0] + x * this.step, centre[1] + y * this.step])
      .filter((point) => gap(menu.at, point) <= ring.radius);
    return nearest(inside, away, this.step) ?? snap(exact, 1);
  }

  cornerAt(kind: Sketch["kind"], pixel: Point): Point {
    if (kind === "box") return this.stage.camera.toWorld(pixel);
    const unit = kind === "measure" && !this.stage.scene.zones && this.stage.spotAt(pixel, 0);
    return unit ? unit.slot.piece.at : this.placeAt(pixel);
  }

  movable(id: string): boolean {
    const { onMove, canMove } = this.stage.props;
    return Boolean(onMove) && (canMove?.(id) ?? true);
  }

  /** Zones have no y, so a unit keeps its own. */
  destination(id: string | undefined, [x, y]: Point): Point {
    const { scene, props } = this.stage;
    return [x, scene.zones ? (props.view.units[bodyId(props.view, id)]?.y ?? 0) : y];
  }

  finish({ kind, start, end, unit }: Sketch): void {
    const { props, scene, camera, spots } = this.stage;
    this.anchored = false;
    if (kind === "measure") {
      this.listener.say(distanceText(start, end, scene.grid));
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

  ping(pixel: Point): void {
    this.stage.props.onPing?.(snap(this.stage.camera.toWorld(pixel), 1));
  }

  private erase(pixel: Point): void {
    const terrain = this.stage.scene.fight.terrain ?? [];
    const hit = terrain.findLastIndex((piece) =>
      holds(boxAround(cornersOf(terrainBox(this.stage, piece)), 8), pixel),
    );
    if (hit >= 0) this.stage.props.onTerrain?.(terrain.toSpliced(hit, 1));
  }

  tap(pixel: Point, id: string | undefined, adding: boolean, doorSlack?: number): void {
    const { props, targets, sketch, spots } = this.stage;
    const { sketching } = this;
    const option = targets.get(id ?? "");
    const door = id ? undefined : this.doorAt(pixel, doorSlack);
    this.listener.offer(undefined);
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
    } else if (option && !option.refusal && !adding) {
      this.point(undefined);
      props.onPickOption?.(option);
    } else if (option?.refusal && this.pointed !== id) {
      // The first tap tells why it is refused, and the next selects it.
      this.point(id);
      this.listener.say(option.refusal);
    } else if (door && !this.aimingAtPlace && props.onDoor) {
      props.onDoor(door);
    } else if (door && !this.aimingAtPlace && this.hasMenu(door)) {
      this.show(undefined);
      this.listener.offer(door);
    } else if (this.aimingAtPlace) {
      const spot = spots.get(id ?? "");
      const place = spot && props.aiming?.area ? spot.slot.piece.at : this.placeAt(pixel);
      this.show(undefined);
      props.onPickPoint?.(this.destination(props.menu?.unit, place));
    } else if (!id && props.onGround) {
      this.show(undefined);
      props.onGround(this.placeAt(pixel));
    } else if (id && adding) {
      const others = (props.selected ?? []).filter((each) => each !== id);
      props.onSelect?.(props.selected?.includes(id) ? others : [...others, id]);
    } else {
      // Where nothing can be selected, as in a replay, a tap still tells what a unit is.
      this.point(props.onSelect ? undefined : id);
      props.onSelect?.(id ? [id] : []);
    }
  }

  moveCursor(cursor: Point | undefined, pixel: Point): void {
    const { sketch } = this.stage;
    const growing = this.anchored &&
      sketch && { ...sketch, end: this.cornerAt(sketch.kind, pixel) };
    this.show(growing || sketch, cursor);
  }
}
