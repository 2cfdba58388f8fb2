/** What the GM's forms offer, read from a view. */
import { api } from "../api/client";
import type { Grid, RulesetInfo, View } from "../api/types";
import { useLoad } from "../api/useLoad";
import { NOT_FACES, readFaces } from "../forms/faces";
import { words } from "../forms/schema";
import { oncePer, useTable } from "../live";
import { plural } from "../ui";
import { isActive } from "../view/reading";

export type Options = [value: string, words: string][];

export interface Selection {
  units: string[];
}

const known = oncePer((): { games?: RulesetInfo[] } => ({}));

/** For the routes about a game, so that they answer by the version that this battle keeps. */
export function useGameScope() {
  const { live, screen } = useTable();
  return { campaign: screen.campaign, battle: live.battle };
}

export function useGame() {
  const [kept, scope] = [known(useTable().live), useGameScope()];
  const loaded = useLoad(async () => {
    kept.games ??= await api.get("/api/rulesets", scope);
    return kept.games;
  }, []);
  return loaded.data?.[0];
}

/** The smallest square of a fight's map, in metres. */
export function squareOf(grid: Grid | undefined): number {
  return grid?.fine ?? grid?.increment ?? 1;
}

/** One unit's name, or how many there are. */
export function nameOf(view: View, units: readonly string[]): string {
  const only = units.length === 1 && view.units[units[0] as string];
  return only ? only.name : plural(units.length, "unit");
}

export function sideOptions(view: View): Options {
  return view.head.sides.map(({ id, name }) => [id, name]);
}

export function playerOptions(view: View, side: string | undefined): Options {
  const players = view.head.players.filter((player) => player.side === side);
  return [["", "The GM"], ...players.map(({ id, name }): Options[0] => [id, name])];
}

export function postOptions(posts: readonly string[]): Options {
  return [["", "Passenger"], ...posts.map((post): Options[0] => [post, words(post)])];
}

/** The craft that can take someone aboard. */
export function craftOptions(view: View): Options {
  return Object.entries(view.units)
    .filter(([, unit]) => unit.form === "craft" && isActive(unit))
    .map(([id, { name }]) => [id, name]);
}

/** The unfinished fight aboard a craft. */
export function fightAboard(view: View, craft: string | undefined): string | undefined {
  const fights = Object.entries(view.fights);
  return fights.find(
    ([, { aboard, status }]) => craft && aboard === craft && status !== "ended",
  )?.[0];
}

/** The faces that were typed. Anything else throws, for a dialog to show. */
export function facesOf(text: string): number[] {
  const faces = readFaces(text);
  if (!faces) throw new Error(NOT_FACES);
  return faces;
}
