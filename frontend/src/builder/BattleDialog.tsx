import { Plus, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import type { SideEntry } from "../api/types";
import { SideMark } from "../map/UnitSymbol";
import { Button, Checkbox, Dialog, SelectField, TextField } from "../ui";
import { type DraftDialogProps, SaveOrCancel } from "./dialogs";
import { changeSides, sameName } from "./draft";
import { EntryConduct } from "./EntryConduct";
import { edit } from "./store";

type Side = SideEntry & { was?: string };

const SHOWN = [
  ["exact", "Exact stats"],
  ["rough", "Rough state"],
  ["none", "Nothing"],
] as const;
const SWITCHES = {
  autopilot: ["Autopilot", "The computer declares for your units."],
  secret_rolls: ["Secret rolls", "Only you see the working of your units."],
  allow_real_dice: ["Real dice", "Players may roll their own and type the faces."],
} as const;

export function BattleDialog({ draft, staged, onClose }: DraftDialogProps) {
  const [sides, setSides] = useState<Side[]>(
    draft.sides.map((each) => ({ ...each, was: each.name })),
  );
  const [description, setDescription] = useState(draft.description ?? "");
  const [options, setOptions] = useState(draft.options ?? {});
  const entered = JSON.stringify([sides, description, options]);
  const [opened] = useState(entered);
  const inUse = new Set<string | undefined>(draft.units.map(({ side }) => side));
  const hadConduct = new Set<string | undefined>(
    draft.sides.filter(({ skill, stance }) => skill || stance).map(({ name }) => name),
  );
  const repeats = ({ name }: Side, index: number) =>
    sides.slice(0, index).some((other) => sameName(other.name, name));
  function save() {
    edit((old) => ({ ...changeSides(old, sides), description, options }));
    onClose();
  }
  const actions = <SaveOrCancel onClose={onClose} disabled={sides.some(repeats)} />;
  return (
    <Dialog
      wide
      title="Sides and options"
      onClose={onClose}
      onSubmit={save}
      actions={actions}
      unsaved={entered !== opened}
    >
      {sides.map((side, index) => {
        const change = (changes: Partial<Side>) =>
          setSides(sides.with(index, { ...side, ...changes }));
        return (
          <div key={index} class="side-fields">
            <SideMark side={index} size={18} />
            <TextField
              label={`Side ${index + 1}`}
              error={repeats(side, index) ? "Another side has this name." : undefined}
              required
              maxLength={120}
              value={side.name}
              onValue={(name) => change({ name })}
            />
            <SelectField
              label="Others see"
              value={side.shown ?? "exact"}
              options={SHOWN}
              onValue={(shown) => change({ shown })}
            />
            <Button
              variant="ghost"
              icon={Trash2}
              label={inUse.has(side.was) ? `${side.name} still has units` : `Remove ${side.name}`}
              disabled={inUse.has(side.was) || sides.length === 1}
              onClick={() => setSides(sides.toSpliced(index, 1))}
            />
            <details open={hadConduct.has(side.was)}>
              <summary class="eyebrow">Skill and stance</summary>
              <div class="conduct-fields">
                <EntryConduct staged={staged} side={side.was} entry={side} onChange={change} />
              </div>
            </details>
          </div>
        );
      })}
      <div class="row">
        <Button
          icon={Plus}
          onClick={() => setSides([...sides, { name: `Side ${sides.length + 1}` }])}
        >
          Another side
        </Button>
      </div>
      <TextField
        label="Description"
        maxLength={2000}
        value={description}
        onValue={setDescription}
      />
      {Object.entries(SWITCHES)
        .filter(([name]) => name !== "autopilot" || !staged?.view.head.manual)
        .map(([name, [label, hint]]) => (
          <Checkbox
            key={name}
            label={label}
            hint={hint}
            checked={Boolean(options[name as keyof typeof SWITCHES])}
            onValue={(on) => setOptions({ ...options, [name]: on })}
          />
        ))}
    </Dialog>
  );
}
