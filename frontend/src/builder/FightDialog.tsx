import { useState } from "preact/hooks";
import type { Goal } from "../api/types";
import { words } from "../forms/schema";
import { Checkbox, Dialog, SelectField, TextField } from "../ui";
import { type DraftDialogProps, named, SaveOrCancel } from "./dialogs";
import { changeFight, type DraftFight, fightName } from "./draft";
import { edit } from "./store";

type Kind = NonNullable<Goal["kind"]>;

export const METHODS = {
  auto: "Live if it has players",
  live: "Live",
  simple: "Simple Combat",
  computer: "Played by the computer",
};
const GOALS: Record<Kind, string> = {
  drive_off: "Drive off the enemy",
  destroy: "Destroy the enemy",
  hold: "Hold out",
  escape: "Escape",
  protect: "Protect a unit",
  eliminate: "Destroy a unit",
  capture: "Capture a craft",
  disable: "Disable a system",
};
const SWITCHES = {
  turn_by_turn: ["Turn by turn", "Each unit declares when its turn comes."],
  hidden: ["Hidden", "Only those in it know of it."],
  close_quarters: ["Close quarters", "The shorter increment, if the game has one."],
  auto_accept: ["Accept the result", "A background result lands without asking you."],
} as const;

export function FightDialog(props: DraftDialogProps & { fight: DraftFight }) {
  const { draft, onClose } = props;
  const [fight, setFight] = useState(props.fight);
  const change = (changes: Partial<DraftFight>) => setFight({ ...fight, ...changes });
  function save() {
    edit((old) => changeFight(old, fight.key, fight));
    onClose();
  }
  return (
    <Dialog
      wide
      title="Edit fight"
      onClose={onClose}
      onSubmit={save}
      actions={<SaveOrCancel onClose={onClose} />}
    >
      <TextField
        label="Name"
        maxLength={120}
        placeholder={fightName(draft, { ...fight, name: undefined })}
        value={fight.name ?? ""}
        onValue={(name) => change({ name: name || undefined })}
      />
      {draft.sides.map(({ name }) => {
        const goal = fight.goals?.[name] ?? {};
        return (
          <GoalFields
            key={name}
            {...props}
            side={name}
            goal={typeof goal === "string" ? { kind: goal } : goal}
            onGoal={(next) => change({ goals: { ...fight.goals, [name]: next } })}
          />
        );
      })}
      <h3 class="eyebrow">How it is played</h3>
      <div class="form-grid">
        <SelectField
          label="Method"
          value={fight.method ?? "auto"}
          options={Object.entries(METHODS) as [keyof typeof METHODS, string][]}
          onValue={(method) => change({ method })}
        />
        <TextField
          label="Criticality"
          hint="Higher resolves first."
          type="number"
          min={-100}
          max={100}
          placeholder="0"
          value={fight.criticality ?? ""}
          onValue={(text) => change({ criticality: text ? Number(text) : undefined })}
        />
      </div>
      <div class="form-grid">
        {Object.entries(SWITCHES).map(([name, [label, hint]]) => (
          <Checkbox
            key={name}
            label={label}
            hint={hint}
            checked={Boolean(fight[name as keyof typeof SWITCHES])}
            onValue={(on) => change({ [name]: on })}
          />
        ))}
      </div>
    </Dialog>
  );
}

interface GoalFieldsProps extends DraftDialogProps {
  fight: DraftFight;
  side: string;
  goal: Goal;
  onGoal: (goal: Goal) => void;
}

function GoalFields({ draft, game, staged, fight, side, goal, onGoal }: GoalFieldsProps) {
  const host = draft.units.find(({ key }) => key === fight.aboard);
  const sideId = staged?.view.head.sides.find(({ name }) => name === side)?.id;
  const candidates = (kind?: Kind) =>
    Object.values(staged?.view.units ?? {})
      .filter((unit) => (unit.side === sideId) === (kind === "protect"))
      .filter((unit) => kind !== "capture" || unit.form === "craft")
      .map(({ name }) => name);
  function choose(kind: Kind) {
    if (kind === "hold" || kind === "escape") onGoal({ kind, rounds: 3 });
    else if (kind === "disable") onGoal({ kind, system: game.systems[0] });
    else if (kind === "drive_off" || kind === "destroy") onGoal({ kind });
    else onGoal({ kind, unit: kind === "capture" && host ? undefined : candidates(kind)[0] });
  }
  const kinds = (Object.entries(GOALS) as [Kind, string][]).filter(
    ([kind]) => kind !== "disable" || (host && game.systems.length > 0),
  );
  return (
    <div class="goal-fields">
      <SelectField
        label={`Goal of ${side}`}
        value={goal.kind ?? "drive_off"}
        options={kinds}
        onValue={choose}
      />
      {goal.rounds != null && (
        <TextField
          label="Rounds"
          type="number"
          min={1}
          max={1000}
          required
          value={goal.rounds || ""}
          onValue={(text) => onGoal({ ...goal, rounds: Number(text) })}
        />
      )}
      {goal.unit != null && (
        <SelectField
          label="Unit"
          value={goal.unit}
          options={named([goal.unit, ...candidates(goal.kind)])}
          onValue={(unit) => onGoal({ ...goal, unit })}
        />
      )}
      {goal.system != null && (
        <SelectField
          label="System"
          value={goal.system}
          options={game.systems.map((system) => [system, words(system)])}
          onValue={(system) => onGoal({ ...goal, system })}
        />
      )}
    </div>
  );
}
