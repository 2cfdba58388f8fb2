/** The battle being built. It is flat, for editing; `outline.ts` nests it into a scenario. */
import type { FightEntry, Scenario, SideEntry, UnitEntry } from "../api/types";

export interface DraftUnit extends Omit<UnitEntry, "riders" | "fight"> {
  key: string;
  name: string;
  side: string;
  /** The key of its fight, or of the craft that it rides. */
  within: string;
}

export interface DraftFight extends Omit<FightEntry, "units"> {
  key: string;
  /** The key of the craft that it is aboard. */
  aboard?: string;
}

export interface Draft extends Omit<Scenario, "sides" | "fights"> {
  sides: SideEntry[];
  fights: DraftFight[];
  units: DraftUnit[];
}

export function newKey(): string {
  return Math.random().toString(36).slice(2);
}

/** A name without the slips that do not make it another. */
export function folded(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[. ]+$/, "");
}

export function sameName(one: string, other: string): boolean {
  return folded(one) === folded(other);
}

/** The GM's own units have no player. */
export function playerNamed(name?: string | null): string | undefined {
  return name && !/^(gm|dm)$/.test(folded(name)) ? name : undefined;
}

export function blankDraft(ruleset: string): Draft {
  return {
    version: 1,
    name: "New battle",
    ruleset,
    sides: [{ name: "Allies" }, { name: "Enemies" }],
    fights: [{ key: newKey(), name: "Main fight", method: "live" }],
    units: [],
  };
}

/** The side's name as the list spells it. A new one is added to the list. */
export function findOrAddSide(sides: SideEntry[], name: string): string {
  const known = sides.find((side) => sameName(side.name, name));
  if (!known) sides.push({ name });
  return known?.name ?? name;
}

/** A unit or fight, and all that is inside it. */
export function contents(draft: Draft, key: string): Set<string> {
  const inside = new Map<string, string[]>();
  const pairs = [
    ...draft.units.map((unit) => [unit.within, unit.key] as const),
    ...draft.fights.map((fight) => [fight.aboard ?? "", fight.key] as const),
  ];
  for (const [outer, inner] of pairs) {
    if (!inside.get(outer)?.push(inner)) inside.set(outer, [inner]);
  }
  const found = new Set([key]);
  for (const outer of found) for (const inner of inside.get(outer) ?? []) found.add(inner);
  return found;
}

export function remove(draft: Draft, key: string): Draft {
  const gone = contents(draft, key);
  const kept = <T extends { key: string }>(all: T[]) => all.filter((each) => !gone.has(each.key));
  return { ...draft, units: kept(draft.units), fights: kept(draft.fights) };
}

/** A craft is copied with all aboard it. Copies of players' characters there are the GM's. */
export function copyUnit(draft: Draft, key: string): Draft {
  const keys = new Map([...contents(draft, key)].map((old) => [old, newKey()]));
  const renewed = (old: string) => keys.get(old) ?? old;
  const twinOf = (unit: DraftUnit): DraftUnit => {
    const outermost = unit.key === key;
    const distinct = outermost || unit.player || unit.origin;
    return {
      ...unit,
      ...(outermost ? UNPLACED : { player: undefined, target: undefined }),
      key: renewed(unit.key),
      within: renewed(unit.within),
      name: distinct ? `${unit.name.slice(0, 113)} (copy)` : unit.name,
      origin: undefined,
    };
  };
  const fights = draft.fights.flatMap((fight) =>
    fight.aboard && keys.has(fight.key)
      ? [fight, { ...fight, key: renewed(fight.key), aboard: renewed(fight.aboard) }]
      : fight,
  );
  const units = draft.units.flatMap((unit) => (keys.has(unit.key) ? [unit, twinOf(unit)] : unit));
  return { ...draft, units, fights };
}

export function changeFight(draft: Draft, key: string, changes: Partial<DraftFight>): Draft {
  const fights = draft.fights.map((each) => (each.key === key ? { ...each, ...changes } : each));
  return { ...draft, fights };
}

export function changeUnit(draft: Draft, key: string, changes: Partial<DraftUnit>): Draft {
  const old = draft.units.find((unit) => unit.key === key);
  if (!old) return draft;
  const unit = { ...old, ...changes };
  unit.player = playerNamed(unit.player);
  if (unit.within !== old.within) Object.assign(unit, UNPLACED);
  if (unit.places) unit.places = unit.places.slice(0, unit.count ?? 1);
  if (draft.fights.some((fight) => fight.key === unit.within)) unit.post = undefined;
  const changed = { ...draft, units: draft.units.map((each) => (each === old ? unit : each)) };
  return unit.name === old.name ? changed : followName(changed, old.name, unit.name);
}

export const UNPLACED = {
  at: undefined,
  places: undefined,
  zone: undefined,
  room: undefined,
  facing: undefined,
};

/** Goals, targets and stances go by name, so they follow a unit that is renamed. */
function followName(draft: Draft, old: string, name: string): Draft {
  const renamed = <T extends string | { unit?: string | null } | null | undefined>(order: T): T =>
    typeof order === "object" && order?.unit === old ? { ...order, unit: name } : order;
  const sides = draft.sides.map((side) => ({ ...side, stance: renamed(side.stance) }));
  const units = draft.units.map((unit) => ({
    ...unit,
    target: unit.target === old ? name : unit.target,
    stance: renamed(unit.stance),
  }));
  const fights = draft.fights.map((fight) => {
    const goals = Object.entries(fight.goals ?? {}).map(([side, goal]) => [side, renamed(goal)]);
    return { ...fight, goals: Object.fromEntries(goals) };
  });
  return { ...draft, sides, units, fights };
}

/** Each side says what it `was` called, if it is not new. */
export function changeSides(draft: Draft, sides: (SideEntry & { was?: string })[]): Draft {
  const names = new Map(sides.map(({ was, name }) => [was, name]));
  const fights = draft.fights.map((fight) => {
    const goals = Object.entries(fight.goals ?? {}).filter(([side]) => names.has(side));
    const renamed = Object.fromEntries(goals.map(([s, goal]) => [names.get(s), goal]));
    return { ...fight, goals: renamed, surprised: fight.surprised && names.get(fight.surprised) };
  });
  return {
    ...draft,
    sides: sides.map(({ was, ...side }) => side),
    units: draft.units.map((unit) => ({ ...unit, side: names.get(unit.side) ?? unit.side })),
    fights,
  };
}

export function fightName(draft: Draft, fight: DraftFight): string {
  const craft = draft.units.find((unit) => unit.key === fight.aboard);
  return fight.name ?? (craft ? `Aboard ${craft.name}` : draft.name);
}
