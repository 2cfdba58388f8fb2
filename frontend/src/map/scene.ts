/** What one fight's map shows, gathered from a view. */

import type {
  DeckView,
  FieldOfView,
  FightView,
  Gauge,
  Grid,
  Option,
  PlanView,
  UnitView,
  View,
} from "../api/types";
import { hasFloor } from "../view/decks";
import { bodyId, fightOf, gridOf, sideIndex, tailText } from "../view/reading";
import type { Point } from "../view/space";
import { stepOf } from "../view/space";
import type { BattleMapProps } from "./props";
import { isLost } from "./token";

const OFF_THE_MAP = new Set(["withdrawn", "spent", "away", "removed"]);
const SPACEFARING = new Set([
  "fighter",
  "bomber",
  "shuttle",
  "transport",
  "capital",
  "carrier",
  "station",
  "ordnance",
]);
/** The size of the symbols that are not of the common size. */
const BULK: Record<string, number> = {
  capital: 1.4,
  carrier: 1.4,
  station: 1.4,
  warship: 1.4,
  transport: 1.25,
};

export interface Piece {
  id: string;
  unit: UnitView;
  at: Point;
  side: number;
  /** Its symbol's size, where a common unit is 1. */
  bulk: number;
  /** The fight going on inside it. */
  inner?: string;
  /** A player's character, or a craft that carries one. */
  played: boolean;
  mine: boolean;
  riders: number;
}

/** What the viewer's side knows of a fight among walls. */
export interface Sight extends DeckView {
  fields: FieldOfView[];
}

export interface Scene {
  id: string;
  fight: FightView;
  zones: boolean;
  increment: number;
  /** The mean x of the units. */
  middle: number;
  /** The fight is among spacecraft, or on the deck of one. */
  starry: boolean;
  /** The most important first: these keep their place and their label in a crowd. */
  pieces: Piece[];
  /** The craft that the fight is aboard. */
  host?: UnitView;
  plan?: PlanView;
  /** The plan is all the ground there is, as on a ship. */
  indoors: boolean;
  /** The squares to point at and to measure in. */
  grid: Grid;
  /** The side of the smallest square that is drawn. */
  square: number;
  sight?: Sight;
}

/** The dead and the destroyed have none: what is left on their counters no longer holds. */
export function gaugesOf(unit: UnitView): Gauge[] {
  return isLost(unit.status) ? [] : (unit.gauges ?? []);
}

export function gaugeOf(unit: UnitView, kind: Gauge["kind"]): Gauge | undefined {
  return gaugesOf(unit).find((gauge) => gauge.kind === kind && gauge.maximum > 0);
}

export function gaugeText(gauge: Gauge): string {
  return gauge.text || `${gauge.value} / ${gauge.maximum}`;
}

export function statesOf(view: View, unit: UnitView): string[] {
  const states = [...(unit.flags ?? []), ...(unit.conditions ?? []).map((each) => each.name)];
  const tail = tailText(view, unit);
  if (tail) states.unshift(tail);
  if (unit.escapee) states.unshift("escapee");
  if (unit.hidden) states.unshift("hidden");
  if (unit.status && unit.status !== "active") states.unshift(unit.status);
  return states;
}

export function chanceText(option: Option | undefined): string {
  const chance = option?.preview?.chance;
  return chance == null || option?.refusal ? "" : `${Math.round(chance * 100)}%`;
}

/** The option for each target of the choice being aimed, preferring one that is allowed. */
export function targetsOf({ aiming }: BattleMapProps): Map<string, Option> {
  const targets = new Map<string, Option>();
  for (const option of aiming?.options ?? []) {
    const { target } = option.action;
    if (target && (targets.get(target)?.refusal || !targets.has(target))) {
      targets.set(target, option);
    }
  }
  return targets;
}

export function optionsAt({ doorOptions = [] }: BattleMapProps, door: string): Option[] {
  return doorOptions.filter(({ action }) => action.door === door);
}

/** The square to point at: that of the legal places where they are listed, or the grid's. */
export function squareOf(
  { aiming }: BattleMapProps,
  { grid, increment }: Scene,
  scale: number,
): number {
  const [first, ...rest] = aiming?.points ?? [];
  if (!first || !rest.length) return stepOf(grid, scale);
  const apart = rest.map(([x, y]) => Math.max(Math.abs(x - first[0]), Math.abs(y - first[1])));
  return Math.min(increment, ...apart.filter(Boolean));
}

/** Stays the same when a fresh menu offers the same choice again. */
export function choiceKey({ menu, aiming }: BattleMapProps): string {
  return aiming ? [menu?.unit, menu?.picked.length, aiming.label].join() : "";
}

/** The fights around this one, from the outermost in to itself. */
export function trailTo(view: View, fight: string): string[] {
  const craft = view.fights[fight]?.aboard;
  const outer = craft && fightOf(view, craft);
  return outer && view.fights[outer] ? [...trailTo(view, outer), fight] : [fight];
}

function importance({ unit, bulk, mine, played, inner }: Piece): number {
  if (isLost(unit.status)) return 0;
  return bulk + (inner ? 4 : 0) + (mine ? 2 : 0) + (played ? 1 : 0);
}

export function buildScene(view: View, id: string, player?: string | null): Scene | undefined {
  const fight = view.fights[id];
  if (!fight) return undefined;
  const zones = fight.grid.layout === "zones";
  const pieces = new Map<string, Piece>();
  const units = Object.entries(view.units).filter(
    ([, unit]) => !OFF_THE_MAP.has(unit.status ?? ""),
  );

  for (const [key, unit] of units) {
    if (unit.fight !== id) continue;
    pieces.set(key, {
      id: key,
      unit,
      at: [unit.x, zones ? 0 : unit.y],
      side: sideIndex(view, unit.side),
      bulk: unit.form === "ordnance" ? 0.66 : (BULK[unit.symbol] ?? 1),
      played: false,
      mine: false,
      riders: 0,
    });
  }
  for (const [key, unit] of units) {
    const body = pieces.get(bodyId(view, key));
    if (!body) continue;
    body.played ||= Boolean(unit.player);
    body.mine ||= Boolean(player) && unit.player === player;
    if (body.id !== key && !isLost(unit.status)) body.riders += 1;
  }
  for (const [key, inner] of Object.entries(view.fights)) {
    const craft = inner.aboard && pieces.get(bodyId(view, inner.aboard));
    if (craft && inner.status !== "ended") craft.inner = key;
  }
  const all = [...pieces.values()];
  const host = view.units[fight.aboard ?? ""];
  const [plan, deck] = [view.plans?.[id], view.decks?.[id]];
  const fields = Object.entries(view.fields ?? {})
    .filter(([unit]) => fightOf(view, unit) === id)
    .map(([, field]) => field);
  return {
    id,
    fight,
    plan,
    indoors: hasFloor(plan),
    grid: gridOf(view, id),
    square: plan?.plan.square ?? fight.grid.fine ?? fight.grid.increment ?? 1,
    sight: deck && { ...deck, fields },
    zones,
    middle: all.reduce((sum, piece) => sum + piece.at[0], 0) / all.length,
    starry: hasFloor(plan)
      ? SPACEFARING.has(host?.symbol ?? "")
      : all.length > 0 && all.every(({ unit }) => SPACEFARING.has(unit.symbol)),
    increment: fight.grid.increment ?? 1,
    pieces: all.sort((one, other) => importance(other) - importance(one)),
    host,
  };
}
