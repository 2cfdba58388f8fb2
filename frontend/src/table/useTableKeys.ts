import type { Table } from "../live";
import { type Key, useKeys } from "../ui/keys";
import { awaitedFrom, fightsInTree, unitsOf } from "../view/reading";
import { withMap } from "./preferences";

/** The item so many places on from `current`, going round. */
function stepped(items: string[], current: string | undefined, step: 1 | -1): string | undefined {
  const place = items.indexOf(current ?? "");
  return items.at(place < 0 ? Math.min(step, 0) : (place + step) % items.length);
}

/** The keys for getting about the table. */
export function useTableKeys({
  screen,
  view,
  gm,
  send,
  fight,
  showFight,
  selected,
  select,
}: Table) {
  function toUnit(units: string[], step: 1 | -1) {
    const unit = stepped(units, selected[0], step);
    if (unit) select([unit]);
  }
  function toFight(step: 1 | -1) {
    const fights = fightsInTree(view).map(({ id }) => id);
    showFight(stepped(fights, fight, step) ?? fight);
  }
  /** Those that the round waits for from you or, after them, any that you could still order. */
  function lackingOrders() {
    const awaited = awaitedFrom(view, screen.you.player);
    if (awaited.length > 0) return awaited;
    const all = view.head.order.flatMap((id) => unitsOf(view, id));
    return all.filter((id) => view.orders[id]?.open && !view.orders[id]?.actions);
  }
  function selectGroup() {
    const lead = view.units[selected[0] ?? ""];
    const fellows = unitsOf(view, fight).filter((id) => {
      const unit = view.units[id];
      return lead?.group && unit?.group === lead.group && unit.side === lead.side;
    });
    select([...new Set([...selected, ...fellows])]);
  }
  function hide() {
    const hidden = !selected.every((id) => view.units[id]?.hidden);
    return send({ type: "edit_units", units: [...selected], hidden });
  }
  function toggleMap() {
    withMap.value = !withMap.value;
  }
  const steps: Key[] = [
    ["u", "Next unit without orders", () => toUnit(lackingOrders(), 1)],
    ["j", "Next unit in initiative", () => toUnit(unitsOf(view, fight), 1)],
    ["k", "Previous unit in initiative", () => toUnit(unitsOf(view, fight), -1)],
    ["]", "Next fight", () => toFight(1)],
    ["[", "Previous fight", () => toFight(-1)],
  ];
  useKeys(steps, { repeats: true });
  useKeys([
    ["g", "Select the unit's whole group", selectGroup],
    ["Escape", "Clear the selection", selected.length > 0 && (() => select([]))],
    ["m", "Map or list", toggleMap],
  ]);
  useKeys(gm ? [["h", "Hide or reveal the selected units", selected.length > 0 && hide]] : []);
}
