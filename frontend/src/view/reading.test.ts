import { expect, test } from "vitest";
import { unit, view } from "../api/testing";
import { strengths } from "./reading";

test("people adrift do not stand, but a craft that got out of a wreck does", () => {
  const battle = view({
    adrift: unit({ escapee: true }),
    fallen: unit({ status: "down" }),
    pod: unit({ side: "red", form: "craft", escapee: true }),
    torpedo: unit({ side: "red", form: "ordnance" }),
  });
  const counts = strengths(battle, "yard").map(({ standing, total }) => [standing, total]);
  expect(counts).toEqual([
    [0, 2],
    [1, 1],
  ]);
});
