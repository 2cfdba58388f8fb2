/** The skill and stance with which the computer plays sides and units. */
import { Cpu } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Conduct, View } from "../api/types";
import { ConductFields } from "../forms/ConductFields";
import { words } from "../forms/schema";
import { useTable } from "../live";
import { SideMark } from "../map/UnitSymbol";
import { isActive, strengths } from "../view/reading";
import { CommandDialog, open } from "./dialogs";
import { nameOf, type Options, type Selection } from "./options";

export const CONDUCT = "Skill and stance";

/** The friends or the enemies of some sides. */
function candidatesFor(view: View, sides: (string | undefined)[], but: string[] = []) {
  return (friends: boolean): Options =>
    Object.entries(view.units)
      .filter(([id, unit]) => isActive(unit) && unit.form !== "ordnance" && !but.includes(id))
      .filter(([, unit]) => sides.every((side) => (unit.side === side) === friends))
      .map(([id, { name }]) => [id, name]);
}

/** Whose conduct counts for these units: those at a post follow their craft's. */
export function conducted(view: View, units: readonly string[]): string[] {
  if (view.head.manual) return [];
  const counted = units.flatMap((id) => {
    const { post, aboard, form } = view.units[id] ?? {};
    return form === "ordnance" ? [] : (post && aboard) || id;
  });
  return [...new Set(counted)];
}

/** What is chosen here, and only that, changes for them all. */
export function UnitConductDialog({ units }: Selection) {
  const { view } = useTable();
  const [changes, setChanges] = useState<Conduct>();
  const sides = [...new Set(units.map((id) => view.units[id]?.side))];
  return (
    <CommandDialog
      title={`${CONDUCT} of ${nameOf(view, units)}`}
      verb="Save"
      commands={() => (changes ? [{ type: "edit_units", units, conduct: { ...changes } }] : [])}
    >
      <p class="muted">How the computer plays. Only you see this.</p>
      <ConductFields
        of="unit"
        values={units.map((id) => ({ ...view.orders[id]?.conduct, ...changes }))}
        candidates={candidatesFor(view, sides, units)}
        onChange={(more) => setChanges({ ...changes, ...more })}
      />
    </CommandDialog>
  );
}

export function SideConductDialog({ fight }: { fight: string }) {
  const { view } = useTable();
  const [changes, setChanges] = useState(new Map<string, Conduct>());
  return (
    <CommandDialog
      wide
      title={`${CONDUCT} of the sides`}
      verb="Save"
      commands={() =>
        [...changes].map(([id, conduct]) => ({
          type: "amend",
          part: "side",
          id,
          fields: { conduct },
        }))
      }
    >
      <p class="muted">
        How the computer plays each side, in every fight. A unit can have its own. Only you see
        this.
      </p>
      {strengths(view, fight).map(({ side: { id, name, conduct }, index }) => (
        <fieldset key={id} class="form-items">
          <legend class="row gm-side">
            <SideMark side={index} size={14} />
            <bdi>{name}</bdi>
          </legend>
          <div class="conduct-fields">
            <ConductFields
              of="side"
              values={[{ ...conduct, ...changes.get(id) }]}
              candidates={candidatesFor(view, [id])}
              onChange={(more) =>
                setChanges(new Map(changes).set(id, { ...changes.get(id), ...more }))
              }
            />
          </div>
        </fieldset>
      ))}
    </CommandDialog>
  );
}

/** A conduct that has been set, in a few words that open its dialog. */
export function ConductLine(props: { whose?: string; conduct?: Conduct | null; dialog: VNode }) {
  const { view } = useTable();
  const { skill, stance, unit } = props.conduct ?? {};
  if (!skill && !stance) return null;
  const order = stance && `${words(stance)} ${view.units[unit ?? ""]?.name ?? ""}`.trim();
  const text = [skill && words(skill), order].filter(Boolean).join(" · ");
  return (
    <button type="button" class="gm-conduct" title={CONDUCT} onClick={() => open(props.dialog)}>
      <Cpu size={14} aria-hidden="true" />
      <bdi class="truncate">{props.whose ? `${props.whose}: ${text}` : text}</bdi>
    </button>
  );
}
