import { useState } from "preact/hooks";
import type { Goal } from "../api/types";
import { GoalFields, PlayFields } from "../forms/FightFields";
import { Dialog, TextField } from "../ui";
import { type DraftDialogProps, named, SaveOrCancel } from "./dialogs";
import { changeFight, type DraftFight, fightName } from "./draft";
import { planOf } from "./plans";
import { edit } from "./store";

export function FightDialog(props: DraftDialogProps & { fight: DraftFight }) {
  const { draft, onClose } = props;
  const [fight, setFight] = useState(props.fight);
  const change = (changes: Partial<DraftFight>) => setFight({ ...fight, ...changes });
  const planned = Boolean(planOf(draft, fight.key));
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
          <SideGoal
            key={name}
            {...props}
            side={name}
            goal={typeof goal === "string" ? { kind: goal } : goal}
            onGoal={(next) => change({ goals: { ...fight.goals, [name]: next } })}
          />
        );
      })}
      <PlayFields
        value={{ ...fight, close_quarters: fight.close_quarters ?? planned }}
        planned={planned}
        manual={props.staged?.view.head.manual}
        sides={named(draft.sides.map(({ name }) => name))}
        onChange={change}
      />
    </Dialog>
  );
}

interface SideGoalProps extends DraftDialogProps {
  fight: DraftFight;
  side: string;
  goal: Goal;
  onGoal: (goal: Goal) => void;
}

function SideGoal({ draft, game, staged, fight, side, goal, onGoal }: SideGoalProps) {
  const host = draft.units.find(({ key }) => key === fight.aboard);
  const sideId = staged?.view.head.sides.find(({ name }) => name === side)?.id;
  const candidates = (kind: Goal["kind"]) =>
    Object.values(staged?.view.units ?? {})
      .filter((unit) => (unit.side === sideId) === (kind === "protect"))
      .filter((unit) => kind !== "capture" || unit.form === "craft")
      .map(({ name }) => name);
  return (
    <GoalFields
      side={side}
      aboard={Boolean(host)}
      systems={game.systems}
      candidates={(kind) => named(candidates(kind))}
      goal={goal}
      onGoal={onGoal}
    />
  );
}
