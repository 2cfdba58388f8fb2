/** Between the flat draft and the nested scenario that is saved, previewed and started. */
import type { FightEntry, RulesetInfo, Scenario, Template, UnitEntry } from "../api/types";
import { type Draft, type DraftFight, type DraftUnit, findOrAddSide, newKey } from "./draft";

export interface Outline {
  scenario: Scenario;
  /** The draft's key for each entry, by its path in the scenario. */
  keys: Map<string, string>;
}

export function outlineOf(draft: Draft): Outline {
  const { units, fights, ...head } = draft;
  const keys = new Map<string, string>();
  const aboard = new Map(fights.map((fight) => [fight.aboard, fight]));
  const inside = new Map<string, DraftUnit[]>();
  for (const unit of units) {
    if (!inside.get(unit.within)?.push(unit)) inside.set(unit.within, [unit]);
  }
  function unitsIn(outer: string, path: string): UnitEntry[] | undefined {
    return inside.get(outer)?.map(({ key, within, ...entry }, index) => {
      const own = `${path}/${index}`;
      const fight = aboard.get(key);
      keys.set(own, key);
      const riders = unitsIn(key, `${own}/riders`);
      return { ...entry, riders, fight: fight && fightAt(fight, `${own}/fight`) };
    });
  }
  function fightAt({ key, aboard, ...entry }: DraftFight, path: string): FightEntry {
    keys.set(path, key);
    return { ...entry, units: unitsIn(key, `${path}/units`) };
  }
  const outermost = fights.filter((fight) => !fight.aboard);
  const nested = outermost.map((fight, index) => fightAt(fight, `fights/${index}`));
  return { scenario: { ...head, fights: nested }, keys };
}

/** The innermost entry on a path. */
export function keyAt(outline: Outline, path: (string | number)[]): string | undefined {
  return path.length
    ? (outline.keys.get(path.join("/")) ?? keyAt(outline, path.slice(0, -1)))
    : undefined;
}

export function templateOf(game: RulesetInfo, key?: string | null): Template | undefined {
  const plain = (word: string) => word.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  return key ? game.templates.find((each) => plain(each.key) === plain(key)) : undefined;
}

export function draftOf(scenario: Scenario, game: RulesetInfo): Draft {
  const sides = (scenario.sides ?? []).map((each) =>
    typeof each === "string" ? { name: each } : each,
  );
  const draft: Draft = { ...scenario, sides, fights: [], units: [] };
  function addUnit({ riders = [], fight, ...entry }: UnitEntry, within: string, host?: DraftUnit) {
    const unit = {
      ...entry,
      key: newKey(),
      name: entry.name ?? templateOf(game, entry.template)?.name ?? "",
      side: findOrAddSide(sides, entry.side ?? host?.side ?? ""),
      within,
    };
    draft.units.push(unit);
    for (const rider of riders) addUnit(rider, unit.key, unit);
    if (fight) addFight(fight, unit);
  }
  function addFight({ units = [], ...entry }: FightEntry, host?: DraftUnit) {
    const fight = { ...entry, key: newKey(), aboard: host?.key };
    draft.fights.push(fight);
    for (const unit of units) addUnit(unit, fight.key, host);
    fight.surprised &&= findOrAddSide(sides, fight.surprised);
    const goals = Object.entries(fight.goals ?? {});
    fight.goals = Object.fromEntries(
      goals.map(([side, goal]) => [findOrAddSide(sides, side), goal]),
    );
  }
  for (const fight of scenario.fights) addFight(fight);
  return draft;
}
