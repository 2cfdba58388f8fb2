/** Small battles for unit tests. */
import type { FightView, UnitView, View } from "./types";

export function unit(changes: Partial<UnitView> = {}): UnitView {
  const place = { fight: "yard", x: 0, y: 0, facing: 0 };
  return { name: "Marine", side: "blue", form: "person", symbol: "infantry", ...place, ...changes };
}

export function fight(changes: Partial<FightView> = {}): FightView {
  const usual = { name: "Yard", scale: "character", grid: {}, initiative: [] };
  return { ...usual, status: "open", method: "live", ...changes };
}

/** Round 1 of one fight, "yard", between "blue" and "red". */
export function view(units: View["units"] = {}, changes: Partial<View> = {}): View {
  const sides = ["blue", "red"].map((id) => ({ id, name: id }));
  const battle = { name: "Drill", ruleset: "wcrpg", options: {}, house: {} };
  return {
    head: { ...battle, sides, players: [], order: ["yard"] },
    clock: { round: 1, phase: "declaring" },
    fights: { yard: fight() },
    units,
    cards: {},
    orders: {},
    courses: {},
    ...changes,
  };
}
