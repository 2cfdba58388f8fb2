import { expect, test, vi } from "vitest";
import { unit, view } from "../../api/testing";
import type { LastSeenView, PlanView } from "../../api/types";
import { boxAround, gap, type Point } from "../../view/space";
import { barriersIn } from "../barriers";
import { viewportAt } from "../camera";
import type { DeckLayer } from "../deckLayer";
import { buildScene, type Scene, type Sight } from "../scene";
import type { Frame } from "./frame";
import { drawKnownDeck, placeLastSeen } from "./sight";

const SCALE = 20;
const outline: Point[] = [
  [0, 0],
  [12, 0],
  [12, 10],
  [0, 10],
];
const plan: PlanView = {
  plan: {
    square: 1,
    walls: [[[0, 0], [0, 10], "wall"]],
  },
  rooms: [{ rings: [outline], at: [6, 5], label: "Hangar", kind: "hangar" }],
};

/** A hangar with one unit in it, on a pen that only notes what it is asked to draw. */
function hangar([x, y]: Point) {
  const battle = view({ ann: unit({ x, y }) }, { plans: { yard: plan } });
  const scene = buildScene(battle, "yard") as Scene;
  const pen = {
    textWidth: () => 40,
    tagBox: (_: string, at: Point) => boxAround([at], 8),
    tag: vi.fn(),
    sprite: vi.fn(),
  };
  const camera = { ...viewportAt([0, 0], SCALE, 400, 400), sees: () => true };
  const spots = new Map([["ann", { slot: { piece: scene.pieces[0], radius: 10, shift: [0, 0] } }]]);
  const frame = { pen, camera, scene, spots, size: 1, props: { view: battle }, picture: () => {} };
  const layer = { draw: vi.fn() };
  const draw = (sight: Sight) =>
    drawKnownDeck(frame as unknown as Frame, layer as unknown as DeckLayer, [], sight);
  return { frame: frame as unknown as Frame, pen, layer, draw };
}

test("last-seen marks on a unit's place keep clear of it, of each other and of the wall", () => {
  const { frame } = hangar([1, 5]);
  const seen: LastSeenView = { name: "Thug", side: "red", symbol: "infantry", x: 1, y: 5 };
  const sight = { doors: {}, last_seen: { one: seen, other: seen }, fields: [] };
  const marks = placeLastSeen(frame, barriersIn(frame.scene), sight);
  const symbol = { at: [SCALE, 5 * SCALE] as Point, radius: 10 };
  expect(marks).toHaveLength(2);
  for (const mark of marks) {
    expect(mark.at[0]).toBeGreaterThan(mark.radius);
    for (const other of [symbol, ...marks].filter((each) => each !== mark))
      expect(gap(mark.at, other.at)).toBeGreaterThan(mark.radius + other.radius);
  }
});

test.each<Point>([
  [6, 0],
  [6, 4],
  [6, 5],
])("a room's holder covers neither its name nor a unit at %i, %i", (x, y) => {
  const { pen, draw } = hangar([x, y]);
  draw({ doors: {}, held: { hangar: "red" }, fields: [] });
  const [tag, name] = [pen.tag, pen.sprite].map(({ mock }) => mock.calls[0]?.[1]);
  expect(gap(tag, name)).toBeGreaterThan(14);
  expect(gap(tag, [x * SCALE, y * SCALE])).toBeGreaterThan(18);
});

test("a viewer with no field of view has the whole deck dimmed", () => {
  const { layer, draw } = hangar([1, 5]);
  draw({ doors: {}, dim: true, fields: [] });
  expect(layer.draw.mock.calls[0]?.[3].fields).toEqual([]);
});
