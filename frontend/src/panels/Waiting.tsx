import { Check } from "lucide-preact";
import type { View } from "../api/types";
import { type Table, useTable } from "../live";
import { SideMark } from "../map/UnitSymbol";
import { cx } from "../ui";
import { fightsInTree, sideIndex, sideName } from "../view/reading";

const LIST = new Intl.ListFormat("en-GB");
const MOST_NAMED = 2;

/** Names the winner of the main fight, if it had one. */
function endingText(view: View): string {
  const winner = view.fights[fightsInTree(view)[0]?.id ?? ""]?.winner;
  return winner ? `The battle is over: won by ${sideName(view, winner)}` : "The battle is over";
}

/** In one sentence, what the table is waiting for. */
export function waitingText({ view, screen, gm }: Pick<Table, "view" | "screen" | "gm">): string {
  const { phase, waiting_for = [], waiting_for_gm } = view.clock;
  const { hold } = screen.history;
  if (hold === "merged") return "This side adventure has gone back to its battle";
  if (hold === "undone")
    return `The start of this ${screen.parent ? "side adventure" : "battle"} was undone`;
  if (phase === "ended") return endingText(view);
  if (hold === "paused") return "Paused";
  if (phase === "setup") return gm ? "Place your units, then begin" : "The GM is setting up";
  const others = view.head.players.filter(
    ({ id }) => waiting_for.includes(id) && id !== screen.you.player,
  );
  const you = gm ? waiting_for_gm : waiting_for.includes(screen.you.player ?? "");
  const names = [
    ...(you ? ["you"] : []),
    ...(others.length > MOST_NAMED ? [`${others.length} players`] : others.map(({ name }) => name)),
    ...(waiting_for_gm && !gm ? ["the GM"] : []),
  ];
  return names.length > 0 ? `Waiting for ${LIST.format(names)}` : "Resolving…";
}

/** Each player's part: who holds it, whether they are connected, and whether they have declared. */
export function Players() {
  const { live, view } = useTable();
  const { phase, waiting_for = [] } = view.clock;
  return (
    <ul class="players" aria-label="Players">
      {view.head.players.map(({ id, name, side, stand_in }) => {
        const holder = live.presence.value?.players[id];
        const where = stand_in ? "computer" : !holder ? "free" : holder.online ? "" : "away";
        const due = waiting_for.includes(id);
        return (
          <li key={id} class={cx("player", where && "absent")} title={holder?.name}>
            <SideMark side={sideIndex(view, side)} size={11} />
            <bdi class="truncate">{name}</bdi>
            {where && <small>{where}</small>}
            {due && <span class="dot" role="img" aria-label="still to declare" />}
            {!due && phase === "declaring" && <Check size={13} role="img" aria-label="ready" />}
          </li>
        );
      })}
    </ul>
  );
}
