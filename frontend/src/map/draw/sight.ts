/** How a side's knowledge of a deck is drawn: doors, dimming, rooms held and last-seen marks. */

import { sideIndex, sideName } from "../../view/reading";
import { clamp } from "../../view/space";
import type { Sight } from "../scene";
import { frameOf, sideColour, TOKEN_RADIUS } from "../token";
import type { DeckLook } from "./deck";
import type { Frame } from "./frame";

export function deckLook({ props, scene, size, picture }: Frame, sight?: Sight): DeckLook {
  const { view, planPicture } = props;
  const colourOf = (side: string) => sideColour(sideIndex(view, side));
  const held = Object.entries(sight?.held ?? {}).map(([kind, side]) => [
    kind,
    { name: sideName(view, side), colour: colourOf(side) },
  ]);
  const id = scene.plan?.plan.picture?.id;
  return {
    size,
    image: picture(id && planPicture?.(id)),
    trim: scene.host && colourOf(scene.host.side),
    doors: sight?.doors && Object.values(sight.doors),
    held: Object.fromEntries(held),
    // Those who watch several sides at once have no fields, and would see nothing but the dark.
    fields: sight?.dim && sight.fields.length ? sight.fields : undefined,
  };
}

export function drawLastSeen(frame: Frame, sight?: Sight): void {
  const { pen, camera, props, scene, spots, size } = frame;
  const radius = Math.round(clamp(scene.square * camera.scale * 0.45, 6, 16) * size);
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
