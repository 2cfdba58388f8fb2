import { Minus, Plus } from "lucide-preact";
import type { LibraryEntry } from "../api/types";
import { Button } from "../ui";
import { LongList } from "../ui/LongList";
import { matching } from "./games";
import { Standing, UnitLine } from "./UnitLine";

const MOST = 10_000;

export type Counts = Map<LibraryEntry, number>;

export function totalOf(counts: Counts): number {
  return [...counts.values()].reduce((sum, count) => sum + count, 0);
}

interface Props {
  entries: LibraryEntry[];
  search: string;
  /** The index of the side that they would join. */
  side: number;
  counts: Counts;
  onCounts: (counts: Counts) => void;
}

/** Chooses how many of which units. There is only one of a veteran. */
export function UnitCounts({ entries, search, side, counts, onCounts }: Props) {
  function setCount(entry: LibraryEntry, wanted: number) {
    const count = Math.min(entry.veteran ? 1 : MOST, Math.max(0, Math.round(wanted)));
    onCounts(new Map(counts).set(entry, count));
  }
  const found = matching(entries, search);
  if (found.length === 0)
    return <p class="muted">No unit matches. Make or import your own on the Units screen.</p>;
  return (
    <LongList of={found} class="unit-rows">
      {(entry) => {
        const { name, count: usual = 1 } = entry.unit;
        const count = counts.get(entry) ?? 0;
        return (
          <li key={entry.id}>
            <UnitLine name={name} likeness={entry.likeness} side={side} armed>
              <Standing entry={entry} />
            </UnitLine>
            <span class="stepper">
              <Button
                icon={Minus}
                repeats
                label={`Fewer of ${name}`}
                disabled={!count}
                onClick={() => setCount(entry, count - 1)}
              />
              <input
                type="number"
                min={0}
                aria-label={`How many of ${name}`}
                placeholder="0"
                value={count || ""}
                onInput={(event) => setCount(entry, Number(event.currentTarget.value))}
              />
              <Button
                icon={Plus}
                repeats
                label={`More of ${name}`}
                onClick={() => setCount(entry, count ? count + 1 : usual)}
              />
            </span>
          </li>
        );
      }}
    </LongList>
  );
}
