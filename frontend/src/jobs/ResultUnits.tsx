import { PenLine } from "lucide-preact";
import { useState } from "preact/hooks";
import type { AcceptResult, SetStatus, Side, UnitResult } from "../api/types";
import { UnitSymbol } from "../map/UnitSymbol";
import { Gauges } from "../table/parts/Gauges";
import { Button, Field, sideColour } from "../ui";
import "../table/parts/card.css";
import "../table/parts/lists.css";

export type Edit = NonNullable<AcceptResult["edits"]>[number];
type Status = SetStatus["status"];
type OnEdit = (...edits: Edit[]) => void;

const PAGE = 60;
const LEFT_STANDING: Status[] = ["withdrawn", "surrendered"];

export function ResultUnits(props: {
  units: UnitResult[];
  sides: readonly Side[];
  onEdit: OnEdit;
}) {
  const [most, setMost] = useState(PAGE);
  return props.sides.map((side, index) => {
    const own = props.units.filter(({ after }) => after.side === side.id);
    const lost = own.filter(
      ({ after }) => !["active", "withdrawn"].includes(after.status ?? "active"),
    );
    if (own.length === 0) return null;
    return (
      <section key={side.id} class="result-side" style={{ "--side": sideColour(index) }}>
        <h3>
          <bdi>{side.name}</bdi>{" "}
          <span class="muted">
            {lost.length} of {own.length} lost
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
  const { name, symbol, form, status = "active", gauges = [] } = unit.after;
  const units = [unit.id];
  const fallen: Status[] = form === "person" ? ["down", "dead"] : ["destroyed"];
  const become = (wanted: Status) => {
    const steps: Status[] = LEFT_STANDING.includes(wanted) ? ["active", wanted] : [wanted];
    onEdit(...steps.map((step): Edit => ({ type: "set_status", units, status: step })));
  };
  return (
    <li class="result-unit">
      <UnitSymbol symbol={symbol} side={side} size={26} status={status} />
      <bdi class="truncate">{name}</bdi>
      <Gauges gauges={gauges.filter(({ kind }) => kind === "vital").slice(0, 2)} />
      <select
        aria-label={`Status of ${name}`}
        value={status}
        onChange={(event) => become(event.currentTarget.value as Status)}
      >
        {[...new Set(["active", ...LEFT_STANDING, ...fallen, status])].map((each) => (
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
          {Object.entries(unit.tracks).map(([track, value]) => (
            <Field key={`${track} ${value}`} label={track.replaceAll("_", " ")}>
              {(control) => (
                <input
                  {...control}
                  type="number"
                  defaultValue={value}
                  onChange={({ currentTarget: input }) => {
                    if (input.value && input.reportValidity())
                      onEdit({
                        type: "edit_units",
                        units,
                        tracks: { [track]: input.valueAsNumber },
                      });
                  }}
                />
              )}
            </Field>
          ))}
        </div>
      )}
    </li>
  );
}
