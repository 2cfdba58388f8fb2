import { useEffect, useRef } from "preact/hooks";
import type { Table } from "../live";
import { toast } from "../ui";
import { ownedBy, takesPart } from "../view/reading";

const LIST = new Intl.ListFormat("en-GB");

/** Tells a player of a unit that has become theirs, and shows it to one who has no other. */
export function useHandedUnits({ view, screen, select }: Table) {
  const { player } = screen.you;
  const own = ownedBy(view, player);
  const before = useRef({ player, ids: own.map(([id]) => id) });
  useEffect(() => {
    const { ids } = before.current;
    const handed = player === before.current.player ? own.filter(([id]) => !ids.includes(id)) : [];
    before.current = { player, ids: own.map(([id]) => id) };
    if (!handed[0]) return;
    toast(`You now command ${LIST.format(handed.map(([, unit]) => unit.name))}`);
    if (!own.some(([id, unit]) => ids.includes(id) && takesPart(unit))) select([handed[0][0]]);
  }, [player, own.map(([id]) => id).join()]);
}
