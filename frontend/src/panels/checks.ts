import type { CheckView } from "../api/types";
import { useLoad } from "../api/useLoad";
import { useTable } from "../live";

/** The checks of a unit that this seat commands, with their chances at this modifier. */
export function useChecks(unit: string, modifier = 0): CheckView[] | undefined {
  const { live, view } = useTable();
  const ask = () =>
    live.read("/api/battles/{battle}/checks", { battle: live.battle, unit, modifier });
  return useLoad(ask, [unit, modifier, view.cards[unit]]).data;
}
