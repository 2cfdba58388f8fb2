import { useRef } from "preact/hooks";
import type { RosterPreview } from "../api/types";
import { plural, SelectField } from "../ui";

interface RosterColumnsProps {
  preview: RosterPreview;
  onMeaning: (heading: string, column: string) => void;
}

const MOST_SHOWN = 200;

/** Any column can be kept on the sheet, under its own heading. */
function keptAs(heading: string): string[] {
  const name = heading.replace(/^(skill|counter|note)\s*:\s*/i, "").replace(/\s+/g, " ");
  return ["Skill", "Counter", "Note"].map((sort) => `${sort}: ${name}`);
}

/** How each heading was read, which the GM may change. */
export function RosterColumns({ preview, onMeaning }: RosterColumnsProps) {
  const { headings, columns, faults } = preview;
  const doubts = new Map(Object.entries(preview.doubts ?? {}));
  const read = headings.filter(([, column]) => column);
  const renamed = read.filter(
    ([heading, column]) => heading.toLowerCase() !== column.toLowerCase(),
  );
  // Once opened for a doubtful heading, the list stays open while the GM works through it.
  const doubted = useRef(false);
  doubted.current ||= read.length < headings.length || doubts.size + faults.length > 0;
  return (
    <details class="roster-columns" open={doubted.current || undefined}>
      <summary>
        {read.length} of {plural(headings.length, "column")} read
        {renamed.length > 0 && ": "}
        {renamed
          .slice(0, MOST_SHOWN)
          .map(([heading, column]) => `${heading} as ${column}`)
          .join(", ")}
      </summary>
      <div class="form-grid">
        {headings.slice(0, MOST_SHOWN).map(([heading, column]) => (
          <SelectField
            key={heading}
            label={heading}
            hint={doubts.get(heading)}
            value={column}
            options={[...new Set(["", column, ...keptAs(heading), ...columns])].map((each) => [
              each,
              each || "Not read",
            ])}
            onValue={(chosen) => onMeaning(heading, chosen)}
          />
        ))}
      </div>
    </details>
  );
}
