import type { Table } from "../live";
import type { BattleMapProps } from "../map/props";
import { attempt } from "../ui";

/** What the GM can do to a plan from the map. Players never fetch the code for it. */
export function planProps({ gm, view, fight }: Table): Partial<BattleMapProps> {
  if (!gm || !view.fights[fight]?.setup) return {};
  return {
    onEditPlan: () => attempt(import(".").then((tools) => tools.drawWalls(fight))),
    onDoor: (door) => attempt(import(".").then((tools) => tools.setDoor(fight, door))),
  };
}
