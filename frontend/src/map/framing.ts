/** Decides what the camera should have in view. */

import { planBox } from "../view/decks";
import { bodyId } from "../view/reading";
import type { Point } from "../view/space";
import { type Box, boxAround, centreOf, clamp, cornersOf, gap, holds } from "../view/space";
import type { Camera } from "./camera";
import { fullestZone, type Slot } from "./layout";
import type { BattleMapProps } from "./props";
import { type Scene, targetsOf } from "./scene";
import { isLost } from "./token";

/** The most pixels that fitting gives to a square, a zone, and a square of a plan that overflows. */
const CLOSEST = { square: 64, zone: 170, deck: 18 };
const LEGIBLE_SQUARE = 11;
/** Where a plan overflows, a player is shown the units within this many squares of their own. */
const NEAR = 9;
const BACKINGS = 6;
/** The pixels kept between the middle of a symbol and the edge of the screen, or a panel. */
const EDGE = 16;

function actionOf(scene: Scene): Point[] {
  const standing = scene.pieces.filter((piece) => !isLost(piece.unit.status));
  return (standing.length ? standing : scene.pieces).map((piece) => piece.at);
}

export class Framing {
  /** The scale at which the fight was last fitted. */
  homeScale = 1;
  private decks = new Map<string, { scene: Scene; box: Box }>();

  constructor(
    private camera: Camera,
    private slotsAt: (scene: Scene, scale: number) => Slot[],
  ) {}

  /** The ground that a fight takes up. It grows when units leave it, and never shrinks. */
  deckOf(scene: Scene): Box {
    const known = this.decks.get(scene.id);
    if (known?.scene === scene) return known.box;
    const terrain = (scene.fight.terrain ?? []).flatMap(({ start, end }) => [start, end]);
    if (scene.plan) terrain.push(...cornersOf(planBox(scene.plan)));
    const points = [...scene.pieces.map((piece) => piece.at), ...terrain];
    let box = known?.box;
    if (!box || !points.every((point) => known && holds(known.box, point))) {
      const tight = boxAround(scene.pieces.map((piece) => piece.at));
      const span = Math.max(tight.right - tight.left, tight.bottom - tight.top);
      const elbowRoom = Math.max(span * 0.14, scene.square * (scene.zones ? 0.5 : 2));
      box = boxAround([...cornersOf(boxAround(cornersOf(tight), elbowRoom)), ...terrain]);
    }
    this.decks.set(scene.id, { scene, box });
    return box;
  }

  /** Forgets how the fights' ground has grown, and starts again from this scene. */
  restart(scene: Scene | undefined): void {
    this.decks.clear();
    if (scene) this.deckOf(scene);
  }

  fit(scene: Scene, smoothly: boolean): void {
    const { camera } = this;
    if (!camera.width) return;
    if (scene.plan && scene.indoors) {
      this.fitPlan(scene, planBox(scene.plan), smoothly);
      return;
    }
    const step = scene.square;
    // Whoever cannot see the enemy needs to see the walls that may hide them.
    const walls = scene.plan && scene.sight?.dim ? cornersOf(planBox(scene.plan)) : [];
    const box = boxAround([...actionOf(scene), ...walls], step * 0.5);
    // A wide screen has room to show the hull around the fight too.
    const shown = scene.host && camera.width > 560 ? { ...this.deckOf(scene) } : box;
    if (shown !== box) shown.right += (shown.right - shown.left) * 0.1;
    if (scene.zones) Object.assign(shown, { top: 0, bottom: 0 });
    const zone = () => CLOSEST.zone * Math.max(1, Math.sqrt(fullestZone(scene) / 15));
    const closest = (scene.zones ? zone() : CLOSEST.square) / step;
    const [centre, scale] = this.withFans(
      scene,
      centreOf(shown),
      Math.min(camera.scaleFor(shown), closest),
    );
    this.settle(scene, centre, scale, smoothly);
  }

  /** The whole plan if its squares can then be made out, and otherwise the part with the action. */
  private fitPlan(scene: Scene, plan: Box, smoothly: boolean): void {
    const { width, clearHeight: height } = this.camera;
    const filling = ({ left, top, right, bottom }: Box) =>
      Math.min((width - 2 * EDGE) / (right - left), (height - 2 * EDGE) / (bottom - top));
    const points = actionOf(scene);
    const whole = boxAround([...cornersOf(plan), ...points], scene.square / 2);
    const own = scene.pieces.filter(({ mine }) => mine);
    const near = points.filter(
      (point) => !own.length || own.some(({ at }) => gap(at, point) < scene.square * NEAR),
    );
    const action = near.length ? boxAround(near, scene.square * 2) : whole;
    const legible = filling(whole) * scene.square >= LEGIBLE_SQUARE;
    const part = Math.max(filling(whole), Math.min(CLOSEST.deck / scene.square, filling(action)));
    const scale = Math.min(legible ? filling(whole) : part, CLOSEST.square / scene.square);
    // The screen holds as much of the plan as it can.
    const within = (low: number, high: number, pixels: number, wanted: number) => {
      const half = Math.min((pixels / 2 - EDGE) / scale, (high - low) / 2);
      return clamp(wanted, low + half, high - half);
    };
    const [x, y] = centreOf(action);
    const centre: Point = [
      within(whole.left, whole.right, width, x),
      within(whole.top, whole.bottom, height, y),
    ];
    this.settle(scene, centre, scale, smoothly);
    this.homeScale = Math.min(scale, filling(whole));
  }

  private settle(scene: Scene, centre: Point, scale: number, smoothly: boolean): void {
    const { camera } = this;
    this.homeScale = scale;
    camera.limit(scale / 200, Math.max(400 / scene.square, scale * 8));
    camera.steered = false;
    camera.look(centre, scale, smoothly);
  }

  /** A crowd's symbols fan out from its true place, so the camera backs off until they all show. */
  private withFans(scene: Scene, centre: Point, scale: number, tries = BACKINGS): [Point, number] {
    if (scene.zones) return [centre, scale];
    const symbols = this.slotsAt(scene, scale)
      .filter(({ piece }) => !isLost(piece.unit.status))
      .map(
        ({ piece: { at }, shift }): Point => [at[0] + shift[0] / scale, at[1] + shift[1] / scale],
      );
    const { width, clearHeight: height } = this.camera;
    const showAbout = ([x, y]: Point) =>
      symbols.every(
        (at) =>
          Math.abs(at[0] - x) * scale < width / 2 - EDGE &&
          Math.abs(at[1] - y) * scale < height / 2 - EDGE,
      );
    if (showAbout(centre)) return [centre, scale];
    const middle = centreOf(boxAround(symbols));
    if (showAbout(middle) || tries === 0) return [middle, scale];
    return this.withFans(scene, middle, scale * 0.8, tries - 1);
  }

  /** Fits again when units have left the screen or bunched up, unless the person is steering. */
  follow(scene: Scene, always: boolean): void {
    const { camera } = this;
    if (camera.steered && !always) return;
    const points = actionOf(scene);
    const strayed = points.some((point) => !camera.shows(camera.toScreen(point), EDGE));
    const bunched =
      !scene.plan && camera.scaleFor(boxAround(points, scene.square * 4)) > camera.scale * 3;
    if (strayed || bunched || always) this.fit(scene, true);
  }

  /** Brings the targets or the places of the choice being aimed into view. */
  showChoice(scene: Scene, props: BattleMapProps): void {
    const { camera } = this;
    const { aiming, menu, view } = props;
    const actor = menu && view.units[bodyId(view, menu.unit)];
    if (!aiming || !menu || actor?.fight !== scene.id || !camera.width) return;
    const flat = ([x, y]: Point): Point => [x, scene.zones ? 0 : y];
    const radius = aiming.reach?.find((reach) => reach.kind === "move")?.radius;
    if (
      aiming.needs === "point" &&
      radius &&
      radius * camera.scale < 80 &&
      !scene.zones &&
      !scene.indoors
    ) {
      camera.frame(boxAround([menu.at], radius * 2), true);
      return;
    }
    const targets = targetsOf(props);
    const points = scene.pieces
      .filter(({ id }) => targets.has(id) && !targets.get(id)?.refusal)
      .map((piece) => piece.at)
      .concat([menu.at, ...(aiming.points ?? [])].map(flat));
    if (points.some((point) => !camera.shows(camera.toScreen(point), EDGE))) {
      camera.frame(boxAround(points), true, camera.scale);
    }
  }
}
