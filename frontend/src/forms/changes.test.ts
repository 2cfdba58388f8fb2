import { expect, test } from "vitest";
import { changesIn } from "./changes";

test("only what differs is named, at any depth", () => {
  const before = { name: "Deck", goals: { a: { kind: "hold", rounds: 3 }, b: {} }, arms: [1] };
  const after = { name: "Deck", goals: { a: { kind: "destroy" }, b: {} }, arms: [1, 2] };
  expect(changesIn(before, after)).toEqual({
    goals: { a: { kind: "destroy", rounds: null } },
    arms: [1, 2],
  });
});

test("a field that is empty before and after is no change", () => {
  expect(changesIn({ timer: null }, { timer: undefined, name: undefined })).toEqual({});
});
