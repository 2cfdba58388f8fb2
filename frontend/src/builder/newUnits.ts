/** Brings units from the library or a spreadsheet into a draft, each to its side and place. */
import type { RosterUnit, SideEntry } from "../api/types";
import { words } from "../forms/schema";
import {
  type Draft,
  type DraftFight,
  type DraftUnit,
  fightName,
  findOrAddSide,
  folded,
  newKey,
  playerNamed,
  sameName,
} from "./draft";
import { NEAREST } from "./plans";

export interface NewUnit extends RosterUnit {
  template?: string;
  origin?: string;
  /** A craft that rides another stays out of a fight aboard it. */
  isCraft?: boolean;
}

interface Arrival {
  newUnit: NewUnit;
  unit: DraftUnit;
  host?: DraftUnit;
}

const SMALLEST_CROWD = 5;

/** The new units come last, in order. `within` is where those go that name no place. */
export function addUnits(draft: Draft, newUnits: NewUnit[], within: string): Draft {
  const sides = sidesFor(draft, newUnits);
  const usual = sides[0]?.name ?? newUnits.find(({ side }) => side)?.side ?? "Allies";
  const arrivals = newUnits.map(
    (newUnit): Arrival => ({
      newUnit,
      unit: unitOf(newUnit, findOrAddSide(sides, newUnit.side ?? usual), within),
    }),
  );
  const units = [...draft.units, ...arrivals.map(({ unit }) => unit)];
  const grown = { ...draft, sides, units, fights: draft.fights.map((each) => ({ ...each })) };
  putAboard(grown, arrivals);
  sendToFights(grown, arrivals, within);
  startFightsAboard(grown, arrivals);
  return grown;
}

/** A first roster that names its own sides takes the place of the stock ones. */
function sidesFor(draft: Draft, newUnits: NewUnit[]): SideEntry[] {
  const fresh = draft.units.length === 0 && newUnits.every(({ side, aboard }) => side || aboard);
  const named = new Set(newUnits.flatMap(({ side }) => (side ? folded(side) : [])));
  return draft.sides.filter(({ name }) => !fresh || named.size < 2 || named.has(folded(name)));
}

function unitOf(newUnit: NewUnit, side: string, within: string): DraftUnit {
  const { name, count, tracks, origin, template, sheet, plan, abilities } = newUnit;
  const player = playerNamed(newUnit.player);
  // So many of the GM's that a turn and a log line for each would bury everyone else's.
  const crowd = (count ?? 1) >= SMALLEST_CROWD && !player;
  const group = newUnit.group ?? (crowd ? name : undefined);
  const source = template ? { template } : { stats: sheet };
  return {
    key: newKey(),
    name,
    count,
    tracks,
    origin,
    player,
    group,
    side,
    within,
    plan,
    abilities,
    ...source,
  };
}

/** Of several craft with one name, a unit boards the nearest above it. */
function putAboard({ units }: Draft, arrivals: Arrival[]) {
  const byKey = new Map(units.map((unit) => [unit.key, unit]));
  const byName = new Map([...units].reverse().map((unit) => [folded(unit.name), unit]));
  const sideless = new Set<DraftUnit>();
  for (const arrival of arrivals) {
    const { newUnit, unit } = arrival;
    const craft = newUnit.aboard ? byName.get(folded(newUnit.aboard)) : undefined;
    let outer = craft;
    while (outer && outer !== unit) outer = byKey.get(outer.within);
    if (craft && !outer) unit.within = craft.key;
    arrival.host = byKey.get(unit.within);
    if (arrival.host) unit.post = newUnit.post ?? undefined;
    if (arrival.host && !newUnit.side) sideless.add(unit);
    byName.set(folded(unit.name), unit);
  }
  for (const unit of sideless) {
    let outer: DraftUnit | undefined = unit;
    while (outer && sideless.has(outer)) outer = byKey.get(outer.within);
    unit.side = outer?.side ?? unit.side;
  }
}

function sendToFights(draft: Draft, arrivals: Arrival[], within: string) {
  const byName = new Map(draft.fights.map((fight) => [folded(fightName(draft, fight)), fight]));
  const bound = arrivals.filter(({ newUnit, host }) => newUnit.fight && !host);
  const leaving = new Set(bound.map(({ unit }) => unit));
  const opened = draft.fights.find(({ key, aboard }) => key === within && !aboard);
  const staysEmpty =
    !draft.units.some((unit) => unit.within === within && !leaving.has(unit)) &&
    !bound.some(({ newUnit }) => byName.get(folded(newUnit.fight ?? "")) === opened);
  let spare = staysEmpty ? opened : undefined;
  for (const { newUnit, unit } of bound) {
    const name = newUnit.fight ?? "";
    let fight = byName.get(folded(name));
    if (!fight) {
      fight = Object.assign(spare ?? { key: newKey() }, { name });
      // With players, whoever has them is played live, and a worker settles the rest.
      if (!spare) draft.fights.push(fight);
      else if (draft.units.some(({ player }) => player)) fight.method = undefined;
      spare = undefined;
      byName.set(folded(name), fight);
    }
    unit.within = fight.key;
  }
}

/** Enemies aboard a craft are boarders, and the people who hold no post there fight them. */
function startFightsAboard(draft: Draft, arrivals: Arrival[]) {
  const aboard = new Map(draft.fights.map((fight) => [fight.aboard, fight]));
  const outerNames = draft.fights.filter((each) => !each.aboard).map((f) => fightName(draft, f));
  const boarded = new Map<DraftUnit | undefined, DraftFight>();
  for (const { newUnit, unit, host } of arrivals) {
    if (!host || host.side === unit.side || boarded.has(host)) continue;
    const own = newUnit.fight && !outerNames.some((each) => sameName(each, newUnit.fight ?? ""));
    const name = own ? newUnit.fight : undefined;
    const opened = { key: newKey(), aboard: host.key, name, close_quarters: true, plan: NEAREST };
    if (!aboard.has(host.key)) draft.fights.push(opened);
    boarded.set(host, aboard.get(host.key) ?? opened);
  }
  for (const { newUnit, unit, host } of arrivals) {
    const fight = boarded.get(host);
    if (fight && (unit.side !== host?.side || !(unit.post || newUnit.isCraft))) {
      Object.assign(unit, { within: fight.key, post: undefined });
    }
  }
}

/** Where a unit of this draft is, in a few words. */
export function whereabouts(draft: Draft): (unit: DraftUnit) => string {
  const names = new Map(draft.units.map(({ key, name }) => [key, name]));
  const fights = new Map(draft.fights.map((fight) => [fight.key, fight]));
  return ({ within, post }) => {
    const fight = fights.get(within);
    if (fight?.aboard) return `Fights aboard ${names.get(fight.aboard)}`;
    if (fight) return `In ${fightName(draft, fight)}`;
    return `${post ? words(post) : "Passenger"} aboard ${names.get(within)}`;
  };
}
