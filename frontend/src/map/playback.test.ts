import { expect, test } from "vitest";
import { unit, view } from "../api/testing";
import type { Entry, UnitView, View } from "../api/types";
import { gapToLine, type Point } from "../view/space";
import { Playback } from "./playback";
import { buildScene, type Scene } from "./scene";

function deck(units: Record<string, UnitView>, door: "open" | "shut" = "shut"): View {
  const doors = { hatch: { start: [9, 0] as Point, end: [11, 0] as Point, state: door } };
  return view(units, { plans: { yard: { plan: { square: 1.5 } } }, decks: { yard: { doors } } });
}

function played(before: View, after: View, log: Entry[]) {
  const [left, scene] = [before, after].map((each) => buildScene(each, "yard")) as [Scene, Scene];
  const slots = left.pieces.map((piece) => ({ piece, radius: 9, shift: [0, 0] as Point }));
  const playback = new Playback();
  playback.add({ scene, sight: left.sight, before, view: after, log, slots }, 0);
  return { playback, scene };
}

const START: Point = [0, 0];
const CORNER: Point = [10, 0];
const END: Point = [10, 10];
const path = [START, CORNER, END];
const walk: Entry = { text: "moves", kind: "move", fight: "yard", actor: "ann", path };
const arrived = unit({ x: 10, y: 10 });

test("a move is played round its corners", () => {
  const { playback } = played(deck({ ann: unit() }), deck({ ann: arrived }), [walk]);
  const places = Array.from({ length: 40 }, (_, nth) => playback.placeOf("ann", END, nth * 25));
  expect([places[0], places.at(-1)]).toEqual([START, END]);
  expect(new Set(places.map(String)).size).toBeGreaterThan(20);
  for (const at of places)
    expect(Math.min(gapToLine(at, START, CORNER), gapToLine(at, CORNER, END))).toBeCloseTo(0);
});

test("a unit that the GM lifts over the walls does not slide through them", () => {
  const { playback } = played(deck({ ann: unit() }), deck({ ann: arrived }), []);
  expect(playback.placeOf("ann", END, 100)).toEqual(END);
});

test("what a move reveals shows only once the move is under way", () => {
  const after = deck({ ann: arrived, thug: unit({ side: "red" }) }, "open");
  const { playback, scene } = played(deck({ ann: unit() }), after, [walk]);
  const shownAt = (now: number) => {
    playback.advance(now);
    return [playback.opacityOf("thug", now), playback.sightIn(scene)?.doors?.hatch?.state];
  };
  expect([shownAt(50), shownAt(1000)]).toEqual([
    [0, "shut"],
    [1, "open"],
  ]);
});

test("a unit that leaves sight fades where it was", () => {
  const { playback } = played(deck({ thug: unit({ x: 4 }) }), deck({}), []);
  expect(playback.lingering.map(({ piece }) => piece.at)).toEqual([[4, 0]]);
  expect(playback.opacityOf("thug", 300)).toBeLessThan(1);
  playback.advance(1000);
  expect(playback.lingering).toEqual([]);
});
