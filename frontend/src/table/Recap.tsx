import type { Entry } from "../api/types";
import { useTable } from "../live";
import { LogLine } from "../panels/LogLine";
import { bodyId } from "../view/reading";

const MOST_LINES = 3;
const QUIET: Entry["kind"][] = ["initiative", "move", "miss", "retarget"];
const GRAVE: Entry["kind"][] = ["damage", "loss"];

/** What the last round did to and for a player's unit, for screens on which the log is out of sight. */
export function Recap({ unit }: { unit: string }) {
  const { live, view } = useTable();
  const entries = live.log.entries.value;
  const end = entries.findLastIndex(({ kind }) => kind === "round");
  const start = entries.findLastIndex(({ kind }, index) => kind === "round" && index < end);
  const body = view.units[bodyId(view, unit)];
  const lastRound = entries.slice(start + 1, Math.max(end, 0));
  // A unit's turn stays one line. Of a group's, only the wounds and losses matter here.
  const round = lastRound.flatMap((entry) =>
    entry.details && !entry.actor
      ? entry.details.filter(({ kind }) => GRAVE.includes(kind))
      : [entry],
  );
  // What befell the craft that it got out of is its news too.
  const wreck = view.units[unit]?.escapee
    ? lastRound
        .flatMap((entry) => entry.details ?? entry)
        .findLast(({ kind, actor, target }) => kind === "move" && actor === unit && target)?.target
    : undefined;
  const isOurs = (id?: string | null) =>
    Boolean(id) && (id === unit || id === wreck || view.units[id ?? ""] === body);
  // Wounds matter most, then what the unit did, then what else was done to it.
  function weight(entry: Entry): number {
    const { kind, actor, target, details } = entry;
    if (details) return Math.max(...details.map(weight));
    if (GRAVE.includes(kind) && isOurs(kind === "loss" ? actor : target)) return 3;
    if (actor === unit && kind !== "initiative" && !entry.cause) return 2;
    return isOurs(target) && !QUIET.includes(kind) ? 1 : 0;
  }
  const all = round.filter(weight);
  const weightiest = all.toSorted((one, other) => weight(one) - weight(other)).slice(-MOST_LINES);
  const lines = all.filter((entry) => weightiest.includes(entry));
  if (lines.length === 0) return null;
  return (
    <ol class="recap" aria-label="Last round">
      {lines.map((entry, index) => (
        <LogLine key={`${view.clock.round} ${index}`} entry={{ ...entry, cause: 0 }} />
      ))}
    </ol>
  );
}
