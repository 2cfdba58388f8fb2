/** How a side's knowledge of a deck is drawn: doors, dimming, rooms held and last-seen marks. */

import type { LastSeenView } from "../../api/types";
import { sideIndex, sideName } from "../../view/reading";
import { type Box, boxAround, clamp, type Point } from "../../view/space";
import type { Barriers } from "../barriers";
import type { DeckLayer } from "../deckLayer";
import { placeAmongWalls, TakenSpace } from "../layout";
import type { Sight } from "../scene";
import { frameOf, sideColour, TOKEN_RADIUS } from "../token";
import type { DeckLook } from "./deck";
import type { Frame } from "./frame";
import { drawRoomNames } from "./roomNames";
import { labelOf, labelPlace } from "./units";

function deckLook({ props, scene, size, picture }: Frame, sight?: Sight): DeckLook {
  const { view, planPicture } = props;
  const colourOf = (side: string) => sideColour(sideIndex(view, side));
  const held = Object.entries(sight?.held ?? {}).map(([kind, side]) => [
    kind,
    { name: sideName(view, side), colour: colourOf(side) },
  ]);
  const id = scene.plan?.plan.picture?.id;
  return {
    size,
    nameless: true,
    image: picture(id && planPicture?.(id)),
    trim: scene.host && colourOf(scene.host.side),
    doors: sight?.doors && Object.values(sight.doors),
    held: Object.fromEntries(held),
    fields: sight?.dim ? sight.fields : undefined,
  };
}

/** What the units' symbols, badges and names cover once they are at rest. */
function coveredByUnits(frame: Frame): Box[] {
  const { pen, camera, spots, size } = frame;
  return [...spots.values()].flatMap(({ slot }) => {
    const [x, y] = camera.toScreen(slot.piece.at);
    const at: Point = [x + slot.shift[0], y + slot.shift[1]];
    const symbol = boxAround([at, [at[0], at[1] + 3]], slot.radius * 1.15);
    const label = labelPlace(frame, slot);
    if (!label) return [symbol];
    const [middle, line] = [at[0] + label[0], at[1] + label[1]];
    const half = pen.textWidth(...labelOf(slot.piece, size)) / 2;
    const ends = [-half, half].map((away): Point => [middle + away, line]);
    return [symbol, boxAround(ends, 6 * size)];
  });
}

/** Where an enemy was last seen, on the screen. */
interface Mark {
  seen: LastSeenView;
  at: Point;
  radius: number;
}

/** Like symbols, the marks keep clear of walls, of units and of each other. */
export function placeLastSeen(frame: Frame, barriers: Barriers, sight?: Sight): Mark[] {
  const { camera, scene, spots, size } = frame;
  const radius = Math.round(clamp(scene.square * camera.scale * 0.45, 6, 16) * size);
  const shown = Object.entries(sight?.last_seen ?? {}).filter(
    ([id, { x, y }]) => !spots.has(id) && camera.sees(camera.toScreen([x, y]), -radius),
  );
  const space = new TakenSpace();
  if (shown.length > 0) for (const box of coveredByUnits(frame)) space.take(box);
  return shown.map(([, seen]) => {
    const home: Point = [seen.x, seen.y];
    const [x, y] = camera.toScreen(home);
    const placed = { radius, shift: [0, 0] as Point };
    const at = (): Point => [x + placed.shift[0], y + placed.shift[1]];
    const claim = () => space.claim(boxAround([at()], placed.radius + 1));
    placeAmongWalls(placed, home, { scale: camera.scale, barriers }, claim);
    return { seen, at: at(), radius: placed.radius };
  });
}

/** The plan, with the names of its rooms where no unit or mark covers them. */
export function drawKnownDeck(frame: Frame, layer: DeckLayer, marks: Mark[], sight?: Sight): void {
  const { pen, camera, scene } = frame;
  if (!scene.plan) return;
  const look = deckLook(frame, sight);
  layer.draw(pen, camera, scene.plan, look);
  const marked = marks.map(({ at, radius }) => boxAround([at], radius));
  drawRoomNames(frame, scene.plan, look, [...coveredByUnits(frame), ...marked]);
}

export function drawLastSeen({ pen, props }: Frame, marks: Mark[]): void {
  for (const { seen, at, radius } of marks) {
    const { side, status = "active" } = seen;
    const index = sideIndex(props.view, side);
    const [colour, mark] = status === "active" ? [sideColour(index), "?"] : ["faint", "×"];
    pen.sprite(`seen ${index} ${mark} ${radius}`, at, [radius * 3, radius * 3], (small) => {
      const look = { fill: colour, wash: 0.12, stroke: colour, width: 2, dashed: true };
      small.stamp([0, 0], radius / TOKEN_RADIUS, { path: frameOf(index), ...look });
      small.text(mark, [0, 0.5], { colour, size: radius * 1.2, weight: 700 }, false);
    });
  }
}
