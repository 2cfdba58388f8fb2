import { useState } from "preact/hooks";
import type { BattleRow } from "../api/types";
import { Button } from "../ui";
import { BattleLine, type RowActions } from "./BattleLine";
import { NEEDS, SECTIONS } from "./needs";
import { useSteady } from "./useSteady";

const SHOWN_AT_FIRST = 30;

interface Props {
  /** In order. */
  rows: BattleRow[];
  chosen: ReadonlySet<string>;
  busy: ReadonlySet<string>;
  actions: RowActions;
}

const inSection = (rows: BattleRow[], section: string) =>
  rows.filter(({ need }) => NEEDS[need].section === section);

/** Lines always say what is so, but change places only when no pointer is on them. */
export function Sections({ choice, ...props }: Props & { choice: string }) {
  const [places, watching] = useSteady(props.rows, choice);
  return (
    <div class="stack" {...watching}>
      {SECTIONS.map((name) => {
        const own = inSection(places, name);
        return own.length > 0 && <Section key={name} name={name} places={own} {...props} />;
      })}
    </div>
  );
}

function Section(props: Props & { name: string; places: BattleRow[] }) {
  const { name, places, rows, chosen, busy, actions } = props;
  const [whole, setWhole] = useState(false);
  const latest = new Map(rows.map((row) => [row.id, row]));
  const allChosen = places.every(({ id }) => chosen.has(id));
  return (
    <section class="war-section" aria-label={name}>
      <header>
        <input
          type="checkbox"
          aria-label={`Select all: ${name}`}
          checked={allChosen}
          onChange={() => actions.choose(places, !allChosen)}
        />
        <h2 class="eyebrow">
          {name} · {inSection(rows, name).length}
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
            actions={actions}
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
