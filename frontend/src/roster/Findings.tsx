import { useRef } from "preact/hooks";
import type { RosterFault, RosterPreview } from "../api/types";
import { Notice } from "../forms/Notice";
import { Some } from "../library/Some";
import { UnitLine } from "../library/UnitLine";
import { Badge, plural, SelectField } from "../ui";

interface FindingsProps {
  preview: RosterPreview;
  existing: string[];
  onMeaning: (heading: string, column: string) => void;
}

function place({ tab, row, column }: RosterFault): string {
  return [tab, `Row ${row}`, column && `column ${column}`].filter(Boolean).join(", ");
}

/** What a roster holds: its faults or its units, and how each heading was understood. */
export function Findings({ preview, existing, onMeaning }: FindingsProps) {
  const { entries, faults, headings, columns, remarks } = preview;
  const unused = headings.filter(([, column]) => !column).map(([heading]) => heading);
  const sides = [...new Set(entries.flatMap(({ unit }) => unit.side ?? []))];
  const sideOf = new Map(entries.map(({ unit }) => [unit.name, unit.side]));
  // Once opened for a doubtful heading, the list stays open while the GM works through it.
  const doubted = useRef(false);
  doubted.current ||= unused.length + faults.length > 0;
  const known = new Set(existing);
  return (
    <>
      {faults.length > 0 && (
        <Notice fault>
          <p>Nothing can be imported until these are mended:</p>
          <ul class="roster-faults">
            {faults.map((fault) => (
              <li key={place(fault)}>
                <strong>{place(fault)}:</strong> {fault.cause}
              </li>
            ))}
          </ul>
        </Notice>
      )}
      {remarks.length + unused.length > 0 && (
        <Notice>
          {unused.length > 0 && (
            <p>Not read: {unused.join(", ")}. To use a column, say below what it holds.</p>
          )}
          {remarks.map((remark) => (
            <p key={remark}>{remark}</p>
          ))}
        </Notice>
      )}
      <details class="roster-columns" open={doubted.current || undefined}>
        <summary>
          {headings.length - unused.length} of {plural(headings.length, "column")} read
        </summary>
        <div class="form-grid">
          {headings.slice(0, 200).map(([heading, column]) => (
            <SelectField
              key={heading}
              label={heading}
              value={column}
              options={[...new Set(["", column, ...columns])].map((each) => [
                each,
                each || "Not read",
              ])}
              onValue={(chosen) => onMeaning(heading, chosen)}
            />
          ))}
        </div>
      </details>
      <Some of={entries} class="unit-rows">
        {({ id, unit, likeness }) => (
          <li key={id}>
            <UnitLine
              name={unit.name}
              likeness={likeness}
              side={Math.max(0, sides.indexOf(unit.side ?? sideOf.get(unit.aboard ?? "") ?? ""))}
            >
              {unit.count && <Badge>× {unit.count}</Badge>}
              {known.has(unit.name) && <Badge tone="warn">Replaces yours</Badge>}
            </UnitLine>
            <span class="roster-facts">
              <span>
                {[unit.side, unit.player, unit.group, unit.aboard && `aboard ${unit.aboard}`]
                  .filter(Boolean)
                  .join(" · ")}
              </span>
              <span class="muted">
                {likeness.card.weapons?.map(({ name }) => name).join(", ") || "Unarmed"}
              </span>
            </span>
          </li>
        )}
      </Some>
    </>
  );
}
