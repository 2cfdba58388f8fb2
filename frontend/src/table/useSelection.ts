import { useEffect, useMemo, useState } from "preact/hooks";
import type { Screen } from "../api/types";
import { awaitedFrom, fightOf, fightsInTree, ownedBy } from "../view/reading";

/** Which fight is on show and which units are selected. A player starts each round on their own. */
export function useSelection({ view, you }: Screen) {
  const own = ownedBy(view, you.player).map(([id]) => id);
  const [due] = you.player ? awaitedFrom(view, you.player) : [];
  const first = due ?? own[0];
  const [wanted, setWanted] = useState<readonly string[]>(first ? [first] : []);
  const [shown, setShown] = useState(fightOf(view, first) ?? "");
  const selected = useMemo(() => wanted.filter((id) => id in view.units), [wanted, view.units]);

  function select(units: readonly string[]) {
    setWanted(units);
    const fight = fightOf(view, units[0]);
    if (fight) setShown(fight);
  }

  function showFight(fight: string) {
    setShown(fight);
    setWanted(selected.filter((id) => fightOf(view, id) === fight));
  }

  useEffect(() => {
    if (due) select(selected.some((id) => view.orders[id]?.awaited) ? selected : [due]);
  }, [view.clock.round, Boolean(due), you.player]);

  // A player's map goes with their character, as from the fight aboard back to a post.
  const followed = own.includes(selected[0] ?? "") ? fightOf(view, selected[0]) : undefined;
  useEffect(() => {
    if (followed) setShown(followed);
  }, [followed]);

  // In a fight run turn by turn, the GM is taken to each of their own units as it comes up.
  useEffect(() => {
    const up = view.clock.turn ? awaitedFrom(view) : [];
    if (up.length > 0) select(up);
  }, [view.clock.turn?.join()]);

  const fight = shown in view.fights ? shown : (fightsInTree(view)[0]?.id ?? "");
  return { fight, showFight, selected, select };
}
