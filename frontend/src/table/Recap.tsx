import type { Entry } from "../api/types";
import { useTable } from "./live";
import { LogLine } from "./parts/LogLine";
import { bodyOf } from "./parts/reading";

const MOST_LINES = 3;
const QUIET: Entry["kind"][] = ["initiative", "move", "miss"];
const GRAVE: Entry["kind"][] = ["damage", "loss"];

/** What the last round did to and for a player's unit, for screens on which the log is out of sight. */
export function Recap({ unit }: { unit: string }) {
  const { live, view } = useTable();
  const entries = live.story.entries.value;
  const end = entries.findLastIndex(({ kind }) => kind === "round");
  const start = entries.findLastIndex(({ kind }, index) => kind === "round" && index < end);
  const body = bodyOf(view, unit);
  const round = entries
    .slice(start + 1, Math.max(end, 0))
    .flatMap((entry) => entry.details ?? [entry]);
  const struck = round.filter(({ kind, actor }) => kind === "damage" && actor === unit);
  const concerns = ({ actor, target, kind }: Entry) =>
    kind !== "initiative" &&
    (actor === unit ||
      (kind === "loss" && struck.some((blow) => blow.target === actor)) ||
      (!QUIET.includes(kind) && [target, actor].some((id) => view.units[id ?? ""] === body)));
  // Wounds matter most, then what the unit did to others.
  const weight = ({ kind, actor, target }: Entry) => {
    const suffered = target === unit || view.units[target ?? ""] === body;
    if (GRAVE.includes(kind)) return suffered ? 3 : 2;
    return actor === unit && target ? 1 : 0;
  };
  const all = round.filter(concerns);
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
