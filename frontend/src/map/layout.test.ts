import { expect, test } from "vitest";
import { fight, unit, view } from "../api/testing";
import type { PlanView, UnitView, Wall } from "../api/types";
import { gap, gapToLine, type Point } from "../view/space";
import { Barriers } from "./barriers";
import { arrange } from "./layout";
import { buildScene, type Scene } from "./scene";

function laidOut(units: UnitView[], yard = fight(), plan?: PlanView, scale = 20) {
  const battle = view(Object.fromEntries(units.entries()), {
    fights: { yard },
    plans: plan && { yard: plan },
  });
  const scene = buildScene(battle, "yard") as Scene;
  const barriers = new Barriers(scene.plan, yard.terrain, 12);
  return arrange(scene, {
    scale,
    size: 1,
    width: 800,
    height: 600,
    labelWidth: () => 40,
    barriers,
  });
}

test.each([
  ["squares", fight()],
  ["zones", fight({ grid: { layout: "zones", increment: 20 } })],
])("on %s, no symbol of a pile covers another", (_, yard) => {
  const slots = laidOut(
    Array.from({ length: 40 }, () => unit()),
    yard,
  );
  for (const [index, one] of slots.entries()) {
    for (const other of slots.slice(index + 1))
      expect(gap(one.shift, other.shift)).toBeGreaterThanOrEqual(one.radius + other.radius);
  }
});

test("units with room stand in their true places, named", () => {
  for (const slot of laidOut([unit(), unit({ x: 10 })])) {
    expect(slot.shift).toEqual([0, 0]);
    expect(slot.label).toBeDefined();
  }
});

test("in a pile, the living keep their place before the dead", () => {
  const kept = laidOut([unit({ status: "dead" }), unit({ name: "Ann" })]).filter(
    ({ shift }) => gap(shift, [0, 0]) === 0,
  );
  expect(kept.map(({ piece }) => piece.unit.name)).toEqual(["Ann"]);
});

test("a transport is larger than a fighter, and smaller than a capital ship", () => {
  const symbols = ["capital", "transport", "fighter"];
  const radii = laidOut(symbols.map((symbol, nth) => unit({ symbol, x: 9 * nth }))).map(
    ({ radius }) => radius,
  );
  expect(new Set(radii).size).toBe(3);
  expect(radii).toEqual(radii.toSorted((one, other) => other - one));
});

const ENDS: [Point, Point][] = [
  [
    [-9, -8],
    [9, 10],
  ],
  [
    [-9, -10.1],
    [9, 7.9],
  ],
];

test.each([4, 12, 40])(
  "at %i pixels a metre, a pile in a diagonal corridor is drawn between its walls",
  (scale) => {
    const walls = ENDS.map(([start, end]): Wall => [start, end, "wall"]);
    const units = Array.from({ length: 30 }, (_, nth) => unit({ x: nth % 2, y: nth % 2 }));
    const slots = laidOut(units, fight(), { plan: { walls, square: 1.5 } }, scale);
    for (const { piece, shift, radius } of slots) {
      const at: Point = [piece.at[0] + shift[0] / scale, piece.at[1] + shift[1] / scale];
      expect(at[1] - at[0]).toBeLessThan(1);
      expect(at[1] - at[0]).toBeGreaterThan(-1.1);
      for (const ends of ENDS)
        expect(gapToLine(at, ...ends) * scale).toBeGreaterThanOrEqual(radius);
    }
    // The first few have room to stand apart, unless the corridor is thinner than any symbol.
    const places = slots.slice(0, 5).map(({ piece, shift }) => `${piece.at} ${shift}`);
    expect(new Set(places).size).toBe(scale > 4 ? 5 : 2);
  },
);
