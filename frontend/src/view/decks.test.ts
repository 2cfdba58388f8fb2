import { expect, test } from "vitest";
import { roomAt, routeText } from "./decks";
import type { Point } from "./space";

const square = (low: number, high: number): Point[] => [
  [low, low],
  [high, low],
  [high, high],
  [low, high],
];

test("a room within a room is no part of it", () => {
  const hall = { rings: [square(0, 9), square(3, 6)], at: [1, 1] as Point };
  const vault = { rings: [square(3, 6)], at: [4, 4] as Point };
  const plan = { plan: {}, rooms: [hall, vault] };
  const places: Point[] = [
    [1, 3],
    [4, 4],
    [-1, 4],
  ];
  expect(places.map((at) => roomAt(plan, at))).toEqual([hall, vault, undefined]);
});

test("a route tells how many moves it takes, or how far this turn gets", () => {
  const path = square(0, 10);
  const text = (...stops: Point[]) => routeText({ path, stops, metres: 30 });
  expect(text([10, 5], [0, 10])).toBe("30 m · 2 moves");
  expect(text([8, 0], [10, 6])).toBe("30 m · 16 m this turn");
});
