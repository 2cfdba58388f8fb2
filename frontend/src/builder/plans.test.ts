import { expect, test } from "vitest";
import { blankDraft, type Draft } from "./draft";
import { planOf, withPlan } from "./plans";

const [OLD, NEW] = [{ square: 1 }, { square: 2 }];
const DRAFT: Draft = {
  ...blankDraft("wcrpg"),
  plans: { "plan-1": OLD },
  fights: [{ key: "space" }, { key: "deck", aboard: "ship" }],
  units: [
    { key: "ship", name: "Ship", side: "Allies", within: "space", plan: "plan-1", at: [0, 0] },
    { key: "twin", name: "Twin", side: "Allies", within: "space", plan: "plan-1" },
    { key: "guard", name: "Guard", side: "Allies", within: "deck", at: [3, 4] },
  ],
};

test("an edit reaches a craft and the fight aboard, and not a copy of the craft", () => {
  const edited = withPlan(DRAFT, "deck", NEW, false);
  const plans = ["ship", "deck", "twin", "space"].map((key) => planOf(edited, key));
  expect(plans).toEqual([NEW, NEW, OLD, undefined]);
  expect(withPlan(edited, "twin", "cruiser", true).plans).toEqual({ "plan-2": NEW });
});

test("only a whole new plan takes their places from the units on it", () => {
  const places = (replaced: boolean) =>
    withPlan(DRAFT, "ship", NEW, replaced).units.map(({ at }) => at);
  expect(places(false)).toEqual([[0, 0], undefined, [3, 4]]);
  expect(places(true)).toEqual([[0, 0], undefined, undefined]);
});
