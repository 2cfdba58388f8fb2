import { expect, test } from "vitest";
import { beforeDoor, doorsNow, roomAt, routeText } from "./decks";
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

test("a route tells how far its move gets, and then what another would add", () => {
  const path = square(0, 10);
  const text = (...stops: Point[]) => routeText({ path, stops, metres: 30 });
  expect(text([0, 10])).toBe("30 m");
  expect(text([8, 0])).toBe("8 m of 30 m");
  expect(text([10, 5], [0, 10])).toBe("15 m of 30 m · another move gets there");
  expect(text([8, 0], [10, 6])).toBe("8 m of 30 m · another move adds 8 m");
});

const hatch = { start: [6, 2] as Point, end: [6, 4] as Point };

test("a door is approached from one's own side", () => {
  expect(beforeDoor({ ...hatch, state: "locked" }, [0, 9])).toEqual([5, 3]);
  expect(beforeDoor({ ...hatch, state: "locked" }, [20, 0])).toEqual([7, 3]);
});

test("a door is as play has left it, and one that play has not met is as it starts", () => {
  const drawn = { start: [9, 2] as Point, end: [9, 4] as Point };
  const plan = { doors: [{ ...hatch, state: "locked" as const }, drawn] };
  const doors = doorsNow({ plan }, [{ ...hatch, state: "broken" }]);
  expect(doors.map(({ state }) => state)).toEqual(["broken", "shut"]);
});
