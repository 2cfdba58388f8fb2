import { expect, test } from "vitest";
import { fight, unit, view } from "../api/testing";
import type { UnitView } from "../api/types";
import { gap } from "../view/space";
import { Barriers } from "./barriers";
import { arrange } from "./layout";
import { buildScene, type Scene } from "./scene";

function laidOut(units: UnitView[], yard = fight()) {
  const battle = view(Object.fromEntries(units.entries()), { fights: { yard } });
  const scene = buildScene(battle, "yard") as Scene;
  const barriers = new Barriers(scene.plan, yard.terrain, 12);
  return arrange(scene, {
    scale: 20,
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
