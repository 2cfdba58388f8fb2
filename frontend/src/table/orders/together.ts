import type { Action, Declare, View } from "../../api/types";
import { bodyId } from "../../view/reading";

/**
 * One unit's actions as orders for several: all move by the same amount, so they keep formation,
 * and each uses its own weapon of the same name where it has one. On a plan all make for the same
 * place, since the formation would put some behind walls.
 */
export function forAll(view: View, units: readonly string[], actions: Action[]): Declare {
  const weaponsOf = (id = "") => view.cards[id]?.weapons?.map(({ name }) => name) ?? [];
  const lead = view.units[bodyId(view, units[0])];

  function adapted(id: string, action: Action): Action {
    const own = { ...action };
    const body = view.units[bodyId(view, id)];
    if (
      action.to &&
      action.weapon == null &&
      !action.text &&
      lead &&
      body &&
      !view.plans?.[lead.fight ?? ""]
    ) {
      own.to = [action.to[0] + body.x - lead.x, action.to[1] + body.y - lead.y];
    }
    const name = weaponsOf(units[0])[action.weapon ?? -1];
    const mine = weaponsOf(id);
    if (name && mine[action.weapon ?? -1] !== name && mine.includes(name))
      own.weapon = mine.indexOf(name);
    return own;
  }

  const orders = units.map((id) => [id, actions.map((action) => adapted(id, action))]);
  return { type: "declare", orders: Object.fromEntries(orders) };
}
