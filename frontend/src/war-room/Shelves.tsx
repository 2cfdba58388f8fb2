import { useState } from "preact/hooks";
import type { BattleRow } from "../api/types";
import { Button } from "../ui";
import { BattleLine, type Deeds } from "./BattleLine";
import { NEEDS, SHELVES } from "./needs";
import { useSteady } from "./useSteady";

const SHOWN_AT_FIRST = 30;

interface Props {
  /** In order. */
  rows: BattleRow[];
  chosen: ReadonlySet<string>;
  busy: ReadonlySet<string>;
  deeds: Deeds;
}

const onShelf = (rows: BattleRow[], shelf: string) =>
  rows.filter(({ need }) => NEEDS[need].shelf === shelf);

/** Lines always say what is so, but change places only when no pointer is on them. */
export function Shelves({ choice, ...props }: Props & { choice: string }) {
  const [places, watching] = useSteady(props.rows, choice);
  return (
    <div class="stack" {...watching}>
      {SHELVES.map((name) => {
        const own = onShelf(places, name);
        return own.length > 0 && <Shelf key={name} name={name} places={own} {...props} />;
      })}
    </div>
  );
}

function Shelf(props: Props & { name: string; places: BattleRow[] }) {
  const { name, places, rows, chosen, busy, deeds } = props;
  const [whole, setWhole] = useState(false);
  const latest = new Map(rows.map((row) => [row.id, row]));
  const allChosen = places.every(({ id }) => chosen.has(id));
  return (
    <section class="war-shelf" aria-label={name}>
      <header>
        <input
          type="checkbox"
          aria-label={`Select all: ${name}`}
          checked={allChosen}
          onChange={() => deeds.choose(places, !allChosen)}
        />
        <h2 class="eyebrow">
          {name} · {onShelf(rows, name).length}
        </h2>
      </header>
      <ul>
        {places.slice(0, whole ? undefined : SHOWN_AT_FIRST).map((place) => (
          <BattleLine
            key={place.id}
            row={latest.get(place.id) ?? place}
            gone={!latest.has(place.id)}
            chosen={chosen.has(place.id)}
            busy={busy.has(place.id)}
            deeds={deeds}
          />
        ))}
      </ul>
      {!whole && places.length > SHOWN_AT_FIRST && (
        <Button variant="ghost" onClick={() => setWhole(true)}>
          Show all {places.length}
        </Button>
      )}
    </section>
  );
}
