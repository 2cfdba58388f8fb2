import type { Viewpoint } from "./types";

/** What most of a battle's routes take: which battle, and through whose eyes. */
export type BattleParams = Viewpoint & { battle: string };

/** Whose eyes a page's address asks for. A mistyped `spectator` shows no secrets. */
export function viewpointOf(query: URLSearchParams): Viewpoint {
  const spectator = /^(false|0)$/i.test(query.get("spectator") ?? "false") ? undefined : true;
  return { player: query.get("player"), spectator };
}
