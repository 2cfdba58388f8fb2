import type { SideEntry } from "../api/types";
import { ConductFields } from "../forms/ConductFields";
import { named } from "./dialogs";
import type { Staged } from "./usePreview";

type Entry = Pick<SideEntry, "skill" | "stance">;

interface Props {
  staged?: Staged;
  /** Its side's name in the preview. */
  side?: string;
  /** Its key, if it is a unit. */
  unit?: string;
  entry: Entry;
  onChange: (changes: Entry) => void;
}

/** The skill and stance of a side or a unit, as a scenario writes them. */
export function EntryConduct({ staged, side, unit, entry, onChange }: Props) {
  if (staged?.view.head.manual) return null;
  const sideId = staged?.view.head.sides.find(({ name }) => name === side)?.id;
  const candidates = (friends: boolean) =>
    Object.entries(staged?.view.units ?? {})
      .filter(([id]) => staged?.keyOf.has(id) && staged.keyOf.get(id) !== unit)
      .filter(([, each]) => each.form !== "ordnance" && (each.side === sideId) === friends)
      .map(([, { name }]) => name);
  const written = typeof entry.stance === "string" ? { kind: entry.stance } : entry.stance;
  const conduct = { skill: entry.skill, stance: written?.kind, unit: written?.unit };
  return (
    <ConductFields
      of={unit ? "unit" : "side"}
      values={[conduct]}
      candidates={(friends) => named(candidates(friends))}
      onChange={(changes) => {
        const { skill, stance, unit } = { ...conduct, ...changes };
        onChange({ skill, stance: stance && unit ? { kind: stance, unit } : stance });
      }}
    />
  );
}
