import { expect, test } from "vitest";
import { applyPatch } from "./patch";
import { unit, view } from "./testing";

const before = view({ ann: unit({ hidden: true }), bob: unit() });

test("a patch adds, replaces and removes", () => {
  const after = applyPatch(before, { units: { ann: unit({ x: 5 }), bob: null, cy: unit() } });
  expect(after.units).toEqual({ ann: unit({ x: 5 }), cy: unit() });
});

test("what a patch leaves alone keeps its identity", () => {
  const after = applyPatch(before, { units: { ann: unit({ x: 5 }) }, head: null });
  expect(after.units.bob).toBe(before.units.bob);
  expect(after.fights).toBe(before.fights);
  expect(after.head).toBe(before.head);
});

test("the old view is not changed", () => {
  const copy = structuredClone(before);
  applyPatch(before, { units: { bob: null }, clock: { round: 2, phase: "ended" } });
  expect(before).toEqual(copy);
});

test("removing what was never seen does nothing", () => {
  expect(applyPatch(before, { units: { ghost: null } })).toEqual(before);
});

test("a unit may be called __proto__", () => {
  const patch = JSON.parse(`{"units": {"__proto__": ${JSON.stringify(unit())}}}`);
  expect(Object.keys(applyPatch(before, patch).units)).toEqual(["ann", "bob", "__proto__"]);
});

test("plans, doors and fields of view come and go", () => {
  const plan = { plan: { square: 1.5 } };
  const laid = applyPatch(before, { plans: { yard: plan }, fields: { ann: { outline: [] } } });
  const after = applyPatch(laid, { decks: { yard: { dim: true } }, fields: { ann: null } });
  expect(after.plans?.yard).toBe(plan);
  expect([after.decks, after.fields]).toEqual([{ yard: { dim: true } }, {}]);
});
