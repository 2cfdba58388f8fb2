import { expect, test } from "vitest";
import { fight, unit, view } from "../api/testing";
import { gridText, strengths } from "./reading";

test("people adrift do not count, but a craft that got out of a wreck does", () => {
  const battle = view({
    adrift: unit({ escapee: true }),
    fallen: unit({ status: "down" }),
    pod: unit({ side: "red", form: "craft", escapee: true }),
    torpedo: unit({ side: "red", form: "ordnance" }),
  });
  const counts = strengths(battle, "yard").map(({ standing, total }) => [standing, total]);
  expect(counts).toEqual([
    [0, 1],
    [1, 1],
  ]);
});

test("on a plan with squares of its own, the game's square is called a range increment", () => {
  const fights = { yard: fight({ grid: { increment: 2, label: "2 m squares" } }) };
  const plans = { yard: { plan: { square: 1.5 } } };
  expect(gridText(view({}, { fights }), "yard")).toBe("2 m squares");
  expect(gridText(view({}, { fights, plans }), "yard")).toBe("range increment 2 m");
});
