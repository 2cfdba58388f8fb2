import { expect, test } from "vitest";
import { unit, view } from "../../api/testing";
import { forAll } from "./together";

const armed = (...names: string[]) => ({
  kind: "Marine",
  weapons: names.map((name) => ({ name, text: "" })),
});
const squad = view(
  {
    ann: unit(),
    bob: unit({ x: 10, y: -5 }),
    rider: unit({ fight: null, aboard: "bob", body: "bob" }),
  },
  { cards: { ann: armed("Knife", "Rifle"), bob: armed("Rifle", "Knife") } },
);

test("a move keeps the formation, in which a rider stands where its craft does", () => {
  const { orders } = forAll(squad, ["ann", "bob", "rider"], [{ verb: "move", to: [3, 4] }]);
  expect(Object.values(orders).map((actions) => actions?.[0]?.to)).toEqual([
    [3, 4],
    [13, -1],
    [13, -1],
  ]);
});

test("on a plan, all make for the same place", () => {
  const deck = { ...squad, plans: { yard: { plan: {} } } };
  const { orders } = forAll(deck, ["ann", "bob"], [{ verb: "move", to: [3, 4] }]);
  expect(orders.bob).toEqual([{ verb: "move", to: [3, 4] }]);
});

test("each fires its own weapon of that name, at the same place", () => {
  const { orders } = forAll(squad, ["ann", "bob"], [{ verb: "attack", weapon: 1, to: [3, 4] }]);
  expect(orders.bob).toEqual([{ verb: "attack", weapon: 0, to: [3, 4] }]);
});

test("with no actions, all hold", () => {
  expect(forAll(squad, ["ann", "bob"], []).orders).toEqual({ ann: [], bob: [] });
});
