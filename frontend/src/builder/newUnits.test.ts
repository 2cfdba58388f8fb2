import { expect, test } from "vitest";
import { blankDraft, changeUnit, copyUnit, type Draft } from "./draft";
import { addUnits, type NewUnit, whereabouts } from "./newUnits";
import { outlineOf } from "./outline";

type Row = Omit<NewUnit, "sheet">;

function built(rows: Row[], draft = blankDraft("game"), within = draft.fights[0]?.key ?? "") {
  const newUnits = rows.map((row) => ({ ...row, sheet: {} }));
  return addUnits(draft, newUnits, within);
}

function told(draft: Draft): string[] {
  const where = whereabouts(draft);
  return draft.units.map((unit) => `${unit.name}, ${unit.side}: ${where(unit)}`);
}

const ARK = { name: "Ark", side: "Blue", isCraft: true };
const PILOT = { name: "Ana", aboard: "ark", post: "pilot", player: "Helm" };

test("a rider who names a side gains no other fields", () => {
  const draft = built([ARK, { name: "Captain", side: "Blue", aboard: "Ark", notes: "Grim" }]);
  const [captain] = outlineOf(draft).scenario.fights[0]?.units?.[0]?.riders ?? [];
  expect(JSON.parse(JSON.stringify(captain))).toEqual({ name: "Captain", side: "Blue", stats: {} });
});

test("enemies aboard start a fight there, which passengers join and the crew do not", () => {
  const draft = built([
    { name: "Guard", aboard: "Skiff" },
    ARK,
    PILOT,
    { name: "Marine", aboard: "Ark" },
    { name: "Skiff", aboard: "Ark", isCraft: true },
    { name: "Raider", side: "Red", aboard: "Ark", post: "gunner", fight: "Hangar" },
  ]);
  expect(told(draft)).toEqual([
    "Guard, Blue: Passenger aboard Skiff",
    "Ark, Blue: In Main fight",
    "Ana, Blue: Pilot aboard Ark",
    "Marine, Blue: Fights aboard Ark",
    "Skiff, Blue: Passenger aboard Ark",
    "Raider, Red: Fights aboard Ark",
  ]);
  expect(draft.fights.map(({ name }) => name)).toEqual(["Main fight", "Hangar"]);
  expect(draft.units.at(-1)?.post).toBeUndefined();
});

test("later boarders join the fight that is already aboard", () => {
  const raider = { name: "Raider", side: "Red", aboard: "Ark" };
  expect(built([raider], built([ARK, raider])).fights).toHaveLength(2);
});

test("named fights take the place of the empty one, and only players make one live", () => {
  const outpost = { name: "Guard", side: "Red", fight: "Outpost" };
  const methods = (draft: Draft) => draft.fights.map(({ name, method }) => [name, method]);
  expect(methods(built([outpost, { ...ARK, fight: "Orbit" }, PILOT]))).toEqual([
    ["Outpost", undefined],
    ["Orbit", undefined],
  ]);
  expect(methods(built([ARK, outpost, { ...outpost, fight: "outpost" }]))).toEqual([
    ["Main fight", "live"],
    ["Outpost", undefined],
  ]);
});

test("each crew boards the craft above it, and no craft boards itself", () => {
  const twins = built([ARK, PILOT, { ...ARK, side: "Red" }, { name: "Bo", aboard: "Ark" }]);
  expect(told(twins).at(-1)).toBe("Bo, Red: Passenger aboard Ark");
  const ring = built([
    { name: "A", aboard: "B" },
    { name: "B", aboard: "A" },
  ]);
  expect(told(ring)).toEqual(["A, Allies: Passenger aboard B", "B, Allies: In Main fight"]);
});

test("adding units leaves the earlier draft as it was, for undo", () => {
  const draft = blankDraft("game");
  const before = JSON.stringify(draft);
  built([{ ...ARK, fight: "Orbit" }, PILOT], draft);
  expect(JSON.stringify(draft)).toBe(before);
});

test("the GM is no player", () => {
  const draft = built([{ ...ARK, player: "GM" }, PILOT]);
  const typed = changeUnit(draft, draft.units[1]?.key ?? "", { player: "gm" });
  expect(typed.units.map(({ player }) => player)).toEqual([undefined, undefined]);
});

test("a craft is copied with its crew and its fight, but with no second player character", () => {
  const draft = built([ARK, PILOT, { name: "Raider", side: "Red", aboard: "Ark" }]);
  const copied = copyUnit(draft, draft.units[0]?.key ?? "");
  expect(told(copied).filter((line) => line.endsWith("Ark (copy)"))).toEqual([
    "Ana (copy), Blue: Pilot aboard Ark (copy)",
    "Raider, Red: Fights aboard Ark (copy)",
  ]);
  expect(copied.units.filter(({ player }) => player)).toHaveLength(1);
});

test("a fight that boarders start is on the deck nearest to the craft in size", () => {
  const draft = built([ARK, { name: "Raider", side: "Red", aboard: "Ark" }]);
  expect(draft.fights.map(({ plan }) => plan)).toEqual([undefined, "nearest"]);
});
