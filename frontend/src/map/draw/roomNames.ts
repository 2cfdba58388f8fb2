import type { PlanView, RoomView } from "../../api/types";
import { remembered, roomAt, spaceAround } from "../../view/decks";
import { type Box, boxAround, clamp, common, holds, type Point } from "../../view/space";
import { boxInView } from "../camera";
import type { DeckLook } from "./deck";
import type { Sheet } from "./frame";

/** The colours of the rooms that matter to the ship. */
export const TINTS: Record<string, string> = {
  airlock: "accent",
  hangar: "secret",
  bridge: "info",
  engineering: "warn",
  gun_deck: "danger",
};

/** From a room's own point, in squares, the best first. */
const OFFSETS: Point[] = [0, -1, 1, -3, 3, -5, 5].flatMap((x) =>
  [0, -1, 1, -1.6, 1.6, -2.4, 2.4, -3.2, 3.2].map((y): Point => [x, y]),
);

/** Each named room, with the places for its name and the metres to the walls from each. */
const placesIn = remembered((view: PlanView) =>
  (view.rooms ?? [])
    .filter(({ label }) => label)
    .map((room) => {
      const square = view.plan.square ?? 1;
      const alone = { ...view, rooms: [room] };
      const places = OFFSETS.map(
        ([x, y]): Point => [room.at[0] + x * square, room.at[1] + y * square],
      )
        .filter((at, nth) => nth === 0 || roomAt(alone, at))
        .map((at) => ({ at, across: spaceAround(room, at, 0), down: spaceAround(room, at, 1) }));
      return { room, places };
    }),
);

type Place = ReturnType<typeof placesIn>[number]["places"][number];

function drawName(sheet: Sheet, room: RoomView, places: Place[], look: DeckLook, taken: Box[]) {
  const { pen, camera } = sheet;
  const holder = look.held?.[room.kind ?? ""];
  const tint = TINTS[room.kind ?? ""];
  const name = room.label?.toUpperCase() ?? "";
  const size = Math.round(clamp(camera.scale * 0.62, 8, 13) * (look.size ?? 1));
  const colour = holder?.colour ?? tint ?? "faint";
  const style = { size, weight: 650, colour, halo: "deck-floor" };
  const [half, rise] = [pen.textWidth(name, style) / 2, size / 2 + 1];
  // It runs along a narrow room, and only that of a room that matters may overflow.
  const ways = [[half, rise], [rise, half], ...(tint ? [[half / 1.6, rise]] : [])] as Point[];
  for (const [way, [wide, tall]] of ways.entries()) {
    const [across, down] = way === 1 ? [rise, half] : [half, rise];
    for (const place of places) {
      if (wide > place.across * camera.scale || tall > place.down * camera.scale) continue;
      const [x, y] = camera.toScreen(place.at);
      const box = { left: x - across, right: x + across, top: y - down, bottom: y + down };
      if (taken.some((other) => common(box, other))) continue;
      const extent: Point = [Math.ceil(across) * 2 + 6, Math.ceil(down) * 2 + 6];
      pen.sprite(`room ${way} ${size} ${colour} ${name}`, [x, y], extent, (small) => {
        if (way === 1) small.context.rotate(-Math.PI / 2);
        small.text(name, [0, 0], style);
      });
      taken.push(box);
      return;
    }
  }
}

/** In the room if it fits, or else on or just beyond its north or south wall. */
function drawHolder(sheet: Sheet, room: RoomView, places: Place[], look: DeckLook, taken: Box[]) {
  const { pen, camera } = sheet;
  const holder = look.held?.[room.kind ?? ""];
  if (!holder) return;
  const [text, size] = [`Held by ${holder.name}`, 10 * (look.size ?? 1)];
  const { right: half, bottom: rise } = pen.tagBox(text, [0, 0], size);
  const inside = places
    .filter(({ across, down }) => half < across * camera.scale && rise < down * camera.scale)
    .map(({ at }) => camera.toScreen(at));
  const [x] = camera.toScreen(room.at);
  const outline = [room.at, ...(room.rings[0] ?? [])];
  const { top, bottom } = boxAround(outline.map((corner) => camera.toScreen(corner)));
  const edges = [top, bottom, top - rise, bottom + rise].map((y): Point => [x, y]);
  for (const at of [...inside, ...edges]) {
    const box = pen.tagBox(text, at, size);
    if (taken.some((other) => common(box, other))) continue;
    pen.tag(text, at, holder.colour, { solid: true, size });
    taken.push(box);
    return;
  }
}

/** Names and holders keep clear of what is `covered` and of each other, or else are left out. */
export function drawRoomNames(sheet: Sheet, view: PlanView, look: DeckLook, covered: Box[] = []) {
  const seen = boxInView(sheet.camera, 60);
  const rooms = placesIn(view).filter(({ room }) => holds(seen, room.at));
  const taken = [...covered];
  for (const draw of [drawName, drawHolder])
    for (const { room, places } of rooms) draw(sheet, room, places, look, taken);
}
