/** How a side's knowledge of a deck is drawn: doors, dimming, rooms held and last-seen marks. */

import { sideIndex, sideName } from "../../view/reading";
import { boxAround, clamp, type Point } from "../../view/space";
import type { DeckLayer } from "../deckLayer";
import type { Sight } from "../scene";
import { frameOf, sideColour, TOKEN_RADIUS } from "../token";
import type { DeckLook } from "./deck";
import type { Frame } from "./frame";
import { drawRoomNames } from "./roomNames";
import { labelOf } from "./units";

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
    // Those who watch several sides at once have no fields, and would see nothing but the dark.
    fields: sight?.dim && sight.fields.length ? sight.fields : undefined,
  };
}

/** The plan, with the names of its rooms where no symbol or name of a unit covers them. */
export function drawKnownDeck(frame: Frame, layer: DeckLayer, sight?: Sight): void {
  const { pen, camera, scene, spots, size } = frame;
  if (!scene.plan) return;
  const look = deckLook(frame, sight);
  layer.draw(pen, camera, scene.plan, look);
  const symbols = [...spots.values()].flatMap(({ slot: { piece, radius, shift, label } }) => {
    const [x, y] = camera.toScreen(piece.at);
    const at: Point = [x + shift[0], y + shift[1]];
    const boxes = [boxAround([at, [at[0], at[1] + 4]], radius)];
    if (!label) return boxes;
    const [middle, line] = [at[0] + label[0], at[1] + label[1]];
    const half = pen.textWidth(...labelOf(piece, size)) / 2;
    return [
      ...boxes,
      boxAround(
        [
          [middle - half, line],
          [middle + half, line],
        ],
        6 * size,
      ),
    ];
  });
  const marks = Object.values(sight?.last_seen ?? {}).map(({ x, y }) =>
    boxAround([camera.toScreen([x, y])], markRadius(frame)),
  );
  drawRoomNames(frame, scene.plan, look, [...symbols, ...marks]);
}

function markRadius({ scene, camera, size }: Frame): number {
  return Math.round(clamp(scene.square * camera.scale * 0.45, 6, 16) * size);
}

export function drawLastSeen(frame: Frame, sight?: Sight): void {
  const { pen, camera, props, spots } = frame;
  const radius = markRadius(frame);
  for (const [id, { x, y, side, status = "active" }] of Object.entries(sight?.last_seen ?? {})) {
    const at = camera.toScreen([x, y]);
    if (spots.has(id) || !camera.sees(at, -radius)) continue;
    const index = sideIndex(props.view, side);
    const [colour, mark] = status === "active" ? [sideColour(index), "?"] : ["faint", "×"];
    pen.sprite(`seen ${index} ${mark} ${radius}`, at, [radius * 3, radius * 3], (small) => {
      const look = { fill: colour, wash: 0.12, stroke: colour, width: 2, dashed: true };
      small.stamp([0, 0], radius / TOKEN_RADIUS, { path: frameOf(index), ...look });
      small.text(mark, [0, 0.5], { colour, size: radius * 1.2, weight: 700 }, false);
    });
  }
}
