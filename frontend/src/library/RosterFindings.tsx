import type { LibraryEntry, RosterFault, RosterPreview } from "../api/types";
import { Notice } from "../forms/Notice";
import { Badge } from "../ui";
import { LongList } from "../ui/LongList";
import { RosterColumns } from "./RosterColumns";
import { UnitFigures, UnitLine, Wear } from "./UnitLine";

/** What will become of one unit of a roster. */
export interface ImportPlan {
  /** The index of its side. */
  side: number;
  /** Its side, place, player and group, in words. */
  facts: (string | null | undefined)[];
  replaces?: boolean;
}

interface RosterFindingsProps {
  preview: RosterPreview;
  /** One for each entry. */
  plans: ImportPlan[];
  onMeaning: (heading: string, column: string) => void;
}

function place({ tab, row, column }: RosterFault): string {
  return [tab, `Row ${row}`, column && `column ${column}`].filter(Boolean).join(", ");
}

/** What a roster holds: its faults or its units, and how each heading was understood. */
export function RosterFindings({ preview, plans, onMeaning }: RosterFindingsProps) {
  const { entries, faults, headings, remarks } = preview;
  const unused = headings.filter(([, column]) => !column).map(([heading]) => heading);
  return (
    <>
      {faults.length > 0 && (
        <Notice fault>
          <p>Mend these in the sheet, or say below that a column holds something else:</p>
          <ul class="roster-faults">
            {faults.map((fault, index) => (
              <li key={index}>
                <strong>{place(fault)}:</strong> {fault.cause}
                {fault.likewise && <span class="muted"> (likewise {fault.likewise})</span>}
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
      <RosterColumns preview={preview} onMeaning={onMeaning} />
      <LongList of={entries} class="roster-units">
        {(entry, index) => <Card key={entry.id} entry={entry} plan={plans[index]} />}
      </LongList>
    </>
  );
}

function Card({ entry: { unit, likeness }, plan }: { entry: LibraryEntry; plan?: ImportPlan }) {
  return (
    <li aria-label={unit.name}>
      <div class="roster-unit-head">
        <UnitLine name={unit.name} likeness={likeness} side={plan?.side}>
          {unit.count && <Badge>× {unit.count}</Badge>}
          {plan?.replaces && <Badge tone="warn">Replaces yours</Badge>}
        </UnitLine>
        <span class="roster-facts">{plan?.facts.filter(Boolean).join(" · ")}</span>
      </div>
      {unit.tracks && <Wear likeness={likeness} />}
      <UnitFigures likeness={likeness} />
    </li>
  );
}
