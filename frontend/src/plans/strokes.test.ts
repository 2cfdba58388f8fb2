import { expect, test } from "vitest";
import type { Point } from "../view/space";
import { laidPicture, squaresIn } from "./alignment";
import type { Part } from "./parts";
import { erased, moved, type Squares, snapped } from "./strokes";

const SQUARES: Squares = { side: 1.5, corner: [0, 0] };
const wall = (start: Point, end: Point): Part => ({ kind: "wall", start, end });
const at = (x: number, y: number, free = false) => ({ at: [x, y] as Point, reach: 0.2, free });
const [NORTH, EAST, APART] = [
  wall([0, 0.3], [6.1, 0.3]),
  wall([6.1, 0.3], [6.1, 6]),
  wall([9, 0], [9, 6]),
];
const PARTS = [NORTH, EAST, APART];

test.each([
  ["an end", at(6, 0.2), [6.1, 0.3]],
  ["a wall, level with the grid", at(3.1, 0.2), [3, 0.3]],
  ["half a square", at(2.3, 2.9), [2.25, 3]],
  ["nothing, when it is free", at(6.0004, 0.2, true), [6, 0.2]],
])("a point snaps to %s", (_, pointing, expected) => {
  expect(snapped(pointing, PARTS, SQUARES)).toEqual(expected);
});

test("a corner takes both its walls along, and can be dropped onto a third", () => {
  expect(moved(PARTS, at(6, 0.3), at(8.9, 3.1), SQUARES)).toEqual({
    add: [wall([0, 0.3], [9, 3]), wall([9, 3], [6.1, 6])],
    remove: [NORTH, EAST],
  });
});

test("a wall moves by half squares, and stretches those that meet it", () => {
  expect(moved(PARTS, at(6.1, 3), at(7.5, 3.1), SQUARES)?.add).toEqual([
    wall([0, 0.3], [7.6, 0.3]),
    wall([7.6, 0.3], [7.6, 6]),
  ]);
  expect(moved(PARTS, at(6.1, 3), at(6.3, 3), SQUARES)).toBeUndefined();
});

test("a tap erases one part, and a box those whose middles it holds", () => {
  expect(erased(PARTS, at(9.1, 1))?.remove).toEqual([APART]);
  expect(erased(PARTS, at(10, 4), at(5, -1))?.remove).toEqual([EAST, APART]);
  expect(erased(PARTS, at(3, 3))).toBeUndefined();
});

test("a picture is laid with the box's corner on a corner of the grid", () => {
  const box: Point[] = [
    [330, 170],
    [130, 70],
  ];
  const stored = { id: "a", width: 500, height: 300 };
  const laid = laidPicture(stored, squaresIn(box, 4), 2);
  expect([...laid.top_left, ...laid.bottom_right]).toEqual(
    [0.8, -0.8, 20.8, 11.2].map((metres) => expect.closeTo(metres)),
  );
});
