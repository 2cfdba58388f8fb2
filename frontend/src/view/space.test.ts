import { expect, test } from "vitest";
import type { Point } from "./space";
import { boxAround, distanceText, gap, holds, nearest, noFurther, snap, stepOf } from "./space";

test("a move that is cut short ends on whole metres, within its reach", () => {
  const start: Point = [7, -3];
  for (let x = -40; x <= 40; x += 3) {
    for (let y = -40; y <= 40; y += 7) {
      const end = noFurther(start, [x, y], 12);
      expect(end.every(Number.isInteger)).toBe(true);
      expect(gap(start, end)).toBeLessThanOrEqual(12);
      expect(gap(start, end)).toBeGreaterThan(Math.min(12, gap(start, [x, y])) - Math.SQRT2);
    }
  }
});

test("a move to where one stands stays there", () => {
  expect(noFurther([2, 2], [2, 2], 5)).toEqual([2, 2]);
  expect(noFurther([2, 2], [2, 2], 0)).toEqual([2, 2]);
});

test("snapping gives the middle of a square, and never minus zero", () => {
  expect(snap([7, -8], 5)).toEqual([5, -10]);
  expect(snap([-1, -2], 5)).toEqual([0, 0]);
});

test("a box holds its points and its margin, and no more", () => {
  const box = boxAround(
    [
      [4, -2],
      [-1, 9],
    ],
    1,
  );
  expect(box).toEqual({ left: -2, top: -3, right: 5, bottom: 10 });
  expect([holds(box, [5, 10]), holds(box, [6, 10])]).toEqual([true, false]);
});

test("nothing is nearest beyond the limit", () => {
  expect(nearest([9, 4, 6], Math.abs, 5)).toBe(4);
  expect(nearest([9, 6], Math.abs, 5)).toBeUndefined();
});

test.each([
  [0.01, 1000],
  [0.1, 100],
  [2, 20],
])("at %f pixels to the metre, one points at squares of %i m", (scale, step) => {
  expect(stepOf({ increment: 1000, fine: 100 }, scale)).toBe(step);
});

test.each([
  [[3, 4], {}, "5 m"],
  [[0, 2500], { increment: 1000 }, "2.5 km · 2.5 squares"],
  [[20, 99], { increment: 10, layout: "zones" }, "2 zones"],
  [[0, 99], { increment: 10, layout: "zones" }, "same zone"],
] as const)("the way to %j on the grid %j is %s", ([x, y], grid, text) => {
  expect(distanceText([0, 0], [x, y], grid)).toBe(text);
});
