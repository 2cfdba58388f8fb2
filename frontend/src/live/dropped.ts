/** Tells a player when an order that they had declared no longer stands. */
import { signal } from "@preact/signals";
import type { Entry, Screen } from "../api/types";
import { toast } from "../ui/toast";

type Reasons = Readonly<Record<string, string>>;

function isOwn({ view, you }: Screen, unit: string): boolean {
  return Boolean(you.player) && view.units[unit]?.player === you.player;
}

/** An undo brings a whole new view and no line of the log, so the two views are compared. */
function undone(before: Screen, after: Screen): Reasons {
  const [was, now] = [before.view.clock.round, after.view.clock.round];
  if (before.history.epoch === after.history.epoch || now > was) return {};
  const changed = Object.entries(before.view.orders).filter(
    ([unit, { actions }]) =>
      actions &&
      isOwn(after, unit) &&
      JSON.stringify(actions) !== JSON.stringify(after.view.orders[unit]?.actions),
  );
  const cause = now < was ? `The GM went back to round ${now}` : "The GM undid something";
  return Object.fromEntries(
    changed.map(([unit]) => [
      unit,
      `${cause}, so your order for ${after.view.units[unit]?.name} is gone.`,
    ]),
  );
}

export class DroppedOrders {
  /** By unit, until it has new orders or the round is over. */
  readonly reasons = signal<Reasons>({});

  notice(before: Screen, after: Screen, log: readonly Entry[] = []) {
    const added = { ...undone(before, after) };
    for (const { kind, actor, text } of log)
      if (kind === "orders" && actor && isOwn(after, actor)) added[actor] = text;
    for (const text of Object.values(added)) toast(text, "danger");

    const sameRound = before.view.clock.round === after.view.clock.round;
    const old = Object.entries(this.reasons.peek());
    const standing = old.filter(([unit]) => sameRound && !after.view.orders[unit]?.actions);
    if (standing.length < old.length || Object.keys(added).length > 0)
      this.reasons.value = { ...Object.fromEntries(standing), ...added };
  }
}
