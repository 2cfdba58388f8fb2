import { PenLine } from "lucide-preact";
import { useState } from "preact/hooks";
import type { AcceptResult, Counter, SetStatus, Side, UnitResult } from "../api/types";
import { gaugesOf } from "../map/scene";
import { UnitSymbol } from "../map/UnitSymbol";
import { Gauges } from "../panels/Gauges";
import { Button, Field, sideColour } from "../ui";
import { isStanding } from "../view/reading";
import "../panels/card.css";
import "../panels/lists.css";

export type Edit = NonNullable<AcceptResult["edits"]>[number];
type Status = SetStatus["status"];
type OnEdit = (edit: Edit) => void;

const PAGE = 60;

export function ResultUnits(props: {
  units: UnitResult[];
  sides: readonly Side[];
  onEdit: OnEdit;
}) {
  const [most, setMost] = useState(PAGE);
  return props.sides.map((side, index) => {
    const own = props.units.filter(({ after }) => after.side === side.id);
    const standing = own.filter(({ after }) => isStanding(after));
    if (own.length === 0) return null;
    return (
      <section key={side.id} class="result-side" style={{ "--side": sideColour(index) }}>
        <h3>
          <bdi>{side.name}</bdi>{" "}
          <span class="muted">
            {standing.length} of {own.length} standing
          </span>
        </h3>
        <ul>
          {own.slice(0, most).map((unit) => (
            <Row key={unit.id} unit={unit} side={index} onEdit={props.onEdit} />
          ))}
        </ul>
        {own.length > most && <Button onClick={() => setMost(2 * most)}>Show more</Button>}
      </section>
    );
  });
}

function Row({ unit, side, onEdit }: { unit: UnitResult; side: number; onEdit: OnEdit }) {
  const [open, setOpen] = useState(false);
  const { name, symbol, form, status = "active" } = unit.after;
  const units = [unit.id];
  const fallen: Status[] = form === "person" ? ["down", "dead"] : ["destroyed"];
  return (
    <li class="result-unit">
      <UnitSymbol symbol={symbol} side={side} size={26} status={status} />
      <bdi class="truncate">{name}</bdi>
      <Gauges
        gauges={gaugesOf(unit.after)
          .filter(({ kind }) => kind === "vital")
          .slice(0, 2)}
      />
      <select
        aria-label={`Status of ${name}`}
        value={status}
        onChange={(event) =>
          onEdit({ type: "set_status", units, status: event.currentTarget.value as Status })
        }
      >
        {[...new Set(["active", "withdrawn", "surrendered", ...fallen, status])].map((each) => (
          <option key={each}>{each}</option>
        ))}
      </select>
      <Button
        variant="ghost"
        icon={PenLine}
        label={`Edit the wounds of ${name}`}
        aria-pressed={open}
        onClick={() => setOpen(!open)}
      />
      {open && (
        <div class="result-tracks">
          {Object.entries(unit.counters).map(([track, counter]) => (
            <Track
              key={`${track} ${unit.tracks[track]}`}
              counter={counter}
              value={unit.tracks[track] ?? counter.fresh}
              onValue={(value) => onEdit({ type: "edit_units", units, tracks: { [track]: value } })}
            />
          ))}
        </div>
      )}
    </li>
  );
}

/** In the points of the unit's card. It reports a number once it is finished, as one edit. */
function Track(props: { counter: Counter; value: number; onValue: (value: number) => void }) {
  const { label, minimum = 0, maximum, per_point: worth = 1, internal } = props.counter;
  if (internal || minimum === maximum) return null;
  return (
    <Field label={label}>
      {(control) => (
        <input
          {...control}
          type="number"
          min={minimum / worth}
          max={maximum / worth}
          step={1 / worth}
          defaultValue={props.value / worth}
          onChange={({ currentTarget: input }) => {
            if (input.value && input.reportValidity())
              props.onValue(Math.round(input.valueAsNumber * worth));
          }}
        />
      )}
    </Field>
  );
}
