/** Keeps the canvas in step with the props and the camera, painting only when something moves. */

import type { Option, Route } from "../api/types";
import { bodyId } from "../view/reading";
import type { Point } from "../view/space";
import { between, gap, nearest } from "../view/space";
import { type Barriers, barriersIn } from "./barriers";
import { Camera, wantsStillness } from "./camera";
import { DeckLayer } from "./deckLayer";
import { drawBeat, drawCaption, drawPing } from "./draw/effects";
import type { Frame, Sketch, Spot } from "./draw/frame";
import { drawGround, drawScaleBar, drawTerrain, squaresText } from "./draw/ground";
import {
  drawCountdowns,
  drawCursor,
  drawOrders,
  drawRouteHint,
  drawSketch,
  drawTailMarks,
} from "./draw/orders";
import { Pen } from "./draw/pen";
import { drawKnownDeck, drawLastSeen, placeLastSeen } from "./draw/sight";
import { drawUnits, labelOf } from "./draw/units";
import { Framing } from "./framing";
import { arrange, type Slot } from "./layout";
import { Playback } from "./playback";
import type { BattleMapProps, Ping } from "./props";
import { buildScene, choiceKey, type Scene, targetsOf, trailTo } from "./scene";
import { keepPicture, zoomBetween } from "./transition";

const NARROW = 520;
const PING_MS = 2400;
/** Symbols are arranged afresh this many times for each doubling of the zoom. */
const ARRANGEMENTS = 6;

export interface Elements {
  surface: HTMLElement;
  canvas: HTMLCanvasElement;
  previous: HTMLCanvasElement;
  /** The panels across the top, and the row of tools at the bottom. */
  heading: HTMLElement;
  footing: HTMLElement;
}

/** What the page lays over the canvas. The spots are as they last came to rest. */
export interface Overlay {
  spots: Spot[];
  moving: boolean;
  playing: boolean;
}

export class Stage {
  readonly camera: Camera;
  readonly framing: Framing;
  spots = new Map<string, Spot>();
  targets = new Map<string, Option>();
  sketch?: Sketch;
  cursor?: Point;
  /** The way to the cursor, or to where a unit is being dragged. */
  route?: Route;
  /** A press belongs to a tool or a drag, so it does not pan. */
  grabbed = false;

  private pen: Pen;
  private deck = new DeckLayer();
  private barriers?: Barriers;
  private playback = new Playback();
  private arranged?: { scene: Scene; byLevel: Map<number, Slot[]> };
  private slots: Slot[] = [];
  private shifts = new Map<string, Point>();
  private pings = new Map<Ping["id"], number>();
  private pictures = new Map<string, HTMLImageElement>();
  private overlay: Overlay = { spots: [], moving: false, playing: false };
  private observers: (ResizeObserver | MutationObserver)[];
  private request = 0;
  private paintedAt = 0;
  private overlayStale = true;

  constructor(
    private elements: Elements,
    public props: BattleMapProps,
    public scene: Scene,
    private onOverlay: (overlay: Overlay) => void,
  ) {
    this.pen = new Pen(elements.canvas);
    this.camera = new Camera(elements.surface, {
      mayPan: () => !this.grabbed,
      moved: () => this.rearrange(),
      zoomed: (factor, about) => this.zoomThrough(factor, about),
    });
    this.framing = new Framing(this.camera, (scene, scale) => this.slotsAt(scene, scale));
    this.recall();
    this.targets = targetsOf(props);
    for (const ping of props.pings ?? []) this.pings.set(ping.id, -Infinity);

    const restyle = () => {
      this.pen.forget();
      this.deck.forget();
      this.arranged = undefined;
      this.rearrange();
    };
    this.fitPanels();
    const sizes = new ResizeObserver(() => this.resize());
    for (const sized of [elements.surface, elements.heading, elements.footing])
      sizes.observe(sized);
    const themes = new MutationObserver(restyle);
    themes.observe(document.documentElement, { attributeFilter: ["data-theme"] });
    this.observers = [sizes, themes];
    document.fonts.load(`12px ${this.pen.token("font")}`).then(restyle, restyle);
  }

  close(): void {
    for (const observer of this.observers) observer.disconnect();
    this.camera.stop();
    cancelAnimationFrame(this.request);
    // No later request is taken.
    this.request = -1;
  }

  update(props: BattleMapProps, scene: Scene): void {
    const [before, left] = [this.props, this.scene];
    const now = performance.now();
    this.props = props;
    this.scene = scene;
    if (props.aiming !== before.aiming) this.targets = targetsOf(props);
    for (const { id } of props.pings ?? []) if (!this.pings.has(id)) this.pings.set(id, now);
    if (scene !== left) this.recall();

    if (scene.id !== left.id) {
      this.changeFight(left);
    } else if (props.view !== before.view || props.fresh !== before.fresh) {
      const log = props.fresh === before.fresh ? [] : (props.fresh ?? []);
      const update = {
        scene,
        sight: left.sight,
        log,
        before: before.view,
        view: props.view,
        slots: this.slots,
      };
      const withdrawn = props.fresh !== before.fresh && log.length === 0;
      if (props.still || withdrawn) this.playback.skip();
      else if (!wantsStillness()) this.playback.add(update, now);
      const relaid =
        scene.indoors && (!left.indoors || scene.plan?.plan.name !== left.plan?.plan.name);
      if (relaid || (props.opening && !this.camera.steered)) this.framing.fit(scene, !props.still);
      else if (props.aiming?.needs !== "point") this.framing.follow(scene, Boolean(props.tv));
    }
    if (choiceKey(props) !== choiceKey(before)) {
      this.cursor = this.route = undefined;
      const placed = before.aiming?.needs === "point" && props.aiming?.needs !== "point";
      if (placed && !this.camera.steered) this.framing.follow(scene, false);
      else this.framing.showChoice(scene, props);
    }
    const [picked] = props.selected ?? [];
    if (picked && picked !== before.selected?.[0] && scene.id === left.id) {
      const spot = this.spots.get(bodyId(props.view, picked));
      if (spot) this.camera.reveal(spot.at);
    }
    if (scene !== left) this.overlayStale = true;
    this.repaint();
  }

  skip(): void {
    this.playback.skip();
    this.rearrange();
  }

  /** The symbol under a point of the screen, within a fingertip of it. */
  spotAt(pixel: Point, slack = 8): Spot | undefined {
    return nearest(this.spots.values(), (spot) => gap(spot.at, pixel) - spot.slot.radius, slack);
  }

  repaint(): void {
    this.request ||= requestAnimationFrame(() => {
      this.request = 0;
      this.paint();
    });
  }

  private recall(): void {
    const { opening, fight } = this.props;
    if (opening) this.framing.restart(buildScene(opening, fight));
  }

  private rearrange(): void {
    this.overlayStale = true;
    this.repaint();
  }

  private fitPanels(): void {
    const { surface } = this.elements;
    surface.parentElement?.toggleAttribute("data-narrow", surface.clientWidth < NARROW);
  }

  private resize(): void {
    const { camera, elements, pen } = this;
    const { clientWidth: width, clientHeight: height } = elements.surface;
    if (!width || !height) return;
    const { centre, scale, covered } = camera;
    const { heading, footing } = elements;
    this.fitPanels();
    // However large the panels, half the screen is left for the fight.
    const top = Math.min(heading.offsetTop + heading.offsetHeight, height * 0.3);
    const bottom = Math.min(footing.offsetHeight && height - footing.offsetTop, height * 0.2);
    const sized = width === camera.width && height === camera.height;
    if (sized && top === covered.top && bottom === covered.bottom) return;
    Object.assign(camera, { width, height, covered: { top, bottom } });
    const { density } = pen;
    pen.resize(width, height);
    if (pen.density !== density) pen.forget();
    this.deck.forget();
    this.arranged = undefined;
    if (camera.steered) camera.look(centre, scale, false);
    else this.framing.fit(this.scene, false);
    this.framing.showChoice(this.scene, this.props);
    this.paint();
  }

  private changeFight(left: Scene): void {
    const { canvas, previous } = this.elements;
    const { view } = this.props;
    const craftToward = (inner: string) => {
      const trail = trailTo(view, inner);
      return [...this.spots.values()].find(({ slot }) => trail.includes(slot.piece.inner ?? ""))
        ?.at;
    };
    const entered = craftToward(this.scene.id);
    keepPicture(canvas, previous);
    this.playback.skip();
    this.shifts.clear();
    this.sketch = this.cursor = this.route = undefined;
    this.framing.fit(this.scene, false);
    this.paint();
    zoomBetween(canvas, previous, Boolean(entered), entered ?? craftToward(left.id));
  }

  /** Zooming far into a craft enters the fight aboard, and zooming far out leaves it. */
  private zoomThrough(factor: number, about: Point): void {
    const { scene, props } = this;
    const depth = this.camera.scale / this.framing.homeScale;
    const inner = factor > 1 && depth > 4 && this.spotAt(about, 70)?.slot.piece.inner;
    const outer = factor < 1 && depth < 0.25 && trailTo(props.view, scene.id).at(-2);
    const next = inner || outer;
    if (next) props.onFight?.(next);
  }

  private picture = (url: string | undefined): HTMLImageElement | undefined => {
    if (!url) return undefined;
    let image = this.pictures.get(url);
    if (!image) {
      image = Object.assign(new Image(), { src: url, onload: () => this.repaint() });
      this.pictures.set(url, image);
    }
    return image.complete && image.naturalWidth ? image : undefined;
  };

  private get size(): number {
    return this.props.tv ? 1.5 : 1;
  }

  private slotsAt(scene: Scene, scale: number): Slot[] {
    const { camera, pen, size } = this;
    const level = Math.floor(Math.log2(scale) * ARRANGEMENTS);
    if (this.arranged?.scene !== scene) this.arranged = { scene, byLevel: new Map() };
    const slots =
      this.arranged.byLevel.get(level) ??
      arrange(scene, {
        scale: 2 ** (level / ARRANGEMENTS),
        size,
        width: camera.width,
        height: camera.clearHeight,
        labelWidth: (piece) => pen.textWidth(...labelOf(piece, size)),
        barriers: this.barriersOf(scene),
      });
    this.arranged.byLevel.set(level, slots);
    return slots;
  }

  private barriersOf(scene: Scene): Barriers {
    const { plan, fight } = scene;
    if (!this.barriers || this.barriers.plan !== plan || this.barriers.terrain !== fight.terrain)
      this.barriers = barriersIn(scene);
    return this.barriers;
  }

  /** Places every symbol for this instant, and says whether any has yet to settle. */
  private place(now: number): boolean {
    const { scene, camera, playback } = this;
    this.slots = this.slotsAt(scene, camera.scale);
    const ease = wantsStillness() ? 1 : 1 - Math.exp(-Math.min(now - this.paintedAt, 50) / 60);
    let unsettled = playback.gliding(now);
    const shownBefore = this.spots.size;
    this.spots = new Map();
    for (const slot of [...playback.lingering, ...this.slots]) {
      const { id, at, unit } = slot.piece;
      const opacity = playback.opacityOf(id, now);
      if (!opacity) continue;
      const held = this.shifts.get(id) ?? slot.shift;
      // A shift is clear of the walls only at the place that it was found for.
      const waiting: Point = playback.isGliding(id, now) ? [0, 0] : held;
      const wanted = scene.plan && playback.isBehind(id) ? waiting : slot.shift;
      let shift = between(held, wanted, ease);
      if (gap(shift, wanted) > 0.5) unsettled = true;
      else shift = wanted;
      this.shifts.set(id, shift);
      const home = camera.toScreen(playback.placeOf(id, at, now));
      const shown: Point = [home[0] + shift[0], home[1] + shift[1]];
      this.spots.set(id, { slot, home, at: shown, opacity, unit: playback.lookOf(id) ?? unit });
    }
    this.overlayStale ||= this.spots.size !== shownBefore;
    return unsettled;
  }

  private paint(): void {
    const { pen, camera, scene, props, targets, picture, size } = this;
    if (!camera.width) return;
    const now = performance.now();
    const beats = this.playback.advance(now);
    const unsettled = this.place(now);
    const frame: Frame = {
      pen,
      camera,
      scene,
      props,
      targets,
      picture,
      size,
      now,
      spots: this.spots,
    };
    this.paintedAt = now;

    pen.context.clearRect(0, 0, camera.width, camera.height);
    drawGround(frame, this.framing.deckOf(scene));
    const sight = this.playback.sightIn(scene);
    const marks = placeLastSeen(frame, this.barriersOf(scene), sight);
    drawKnownDeck(frame, this.deck, marks, sight);
    for (const piece of scene.fight.terrain ?? []) drawTerrain(frame, piece);
    drawLastSeen(frame, marks);
    drawOrders(frame);
    drawUnits(frame);
    drawTailMarks(frame);
    drawCountdowns(frame);
    for (const beat of beats) drawBeat(frame, beat);
    if (this.cursor && !this.sketch) drawCursor(frame, this.cursor);
    if (this.route) drawRouteHint(frame, this.route);
    if (this.sketch) drawSketch(frame, this.sketch, Boolean(this.route));
    const pinging = this.paintPings(frame);
    if (!scene.zones) drawScaleBar(frame, squaresText(scene));
    const latest = beats.at(-1);
    if (latest) drawCaption(frame, latest.entry.text);

    const { playing, fading } = this.playback;
    this.publish(camera.moving || unsettled, playing);
    if (unsettled || playing || fading || pinging) this.repaint();
  }

  private paintPings(frame: Frame): boolean {
    let any = false;
    for (const ping of this.props.pings ?? []) {
      const share = (frame.now - (this.pings.get(ping.id) ?? 0)) / PING_MS;
      if (share >= 1 || ping.fight !== this.scene.id) continue;
      drawPing(frame, ping, wantsStillness() ? 0.1 : share);
      any = true;
    }
    return any;
  }

  /** Hundreds of buttons are moved once, at rest, not on every frame. */
  private publish(moving: boolean, playing: boolean): void {
    const { overlay } = this;
    const place = !moving && (this.overlayStale || overlay.moving || overlay.playing !== playing);
    if (!place && moving === overlay.moving && playing === overlay.playing) return;
    if (place) this.overlayStale = false;
    this.overlay = { moving, playing, spots: place ? [...this.spots.values()] : overlay.spots };
    this.onOverlay(this.overlay);
  }
}
