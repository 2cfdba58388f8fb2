import { useEffect, useRef } from "preact/hooks";
import type { Table } from "../live";
import { navigate } from "../shell/router";

/** The battle to which all of a player's units have gone, if it is not this one. */
export function whereToPlay({ screen, view }: Table): string | undefined {
  const { you, history, parent, side_adventures = {} } = screen;
  if (you.is_gm || !you.player) return undefined;
  if (history.hold === "merged" || history.hold === "undone") return parent ?? undefined;
  const own = Object.values(view.units).filter(({ player }) => player === you.player);
  if (own.some(({ status = "active" }) => status === "active")) return undefined;
  const away = own.filter(({ status }) => status === "away");
  return away.map(({ fight }) => side_adventures[fight ?? ""]).find(Boolean);
}

/** A player's screen follows their units into a side adventure and back, at the moment that they go. */
export function useFollowing(table: Table) {
  const elsewhere = whereToPlay(table);
  const before = useRef(elsewhere);
  useEffect(() => {
    if (elsewhere && elsewhere !== before.current) navigate(`/battles/${elsewhere}`);
    before.current = elsewhere;
  }, [elsewhere]);
}
