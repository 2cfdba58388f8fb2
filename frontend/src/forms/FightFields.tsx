/** A fight's set-up, as the builder and the table both edit it. */
import type { FightSetup, Goal } from "../api/types";
import { Checkbox, SelectField, TextField } from "../ui";
import { words } from "./schema";
import "./forms.css";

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
  sight: ["Sight", "Walls and doors hide units from the other sides."],
  auto_accept: ["Accept the result", "A background result lands without asking you."],
} as const;

type Switch = keyof typeof SWITCHES;
type Play = Pick<FightSetup, "method" | "criticality" | "surprised" | Switch>;

interface PlayFieldsProps {
  value: Play;
  /** Whether the fight has a plan. */
  planned: boolean;
  /** Its game is always played live. */
  manual?: boolean;
  /** What stands for each side, and its name. */
  sides: readonly (readonly [string, string])[];
  onChange: (changes: Play) => void;
}

export function PlayFields(props: PlayFieldsProps) {
  const { value: fight, planned, manual, sides, onChange: change } = props;
  const usual: Play = { sight: planned };
  const switches = (Object.keys(SWITCHES) as Switch[]).filter(
    (name) => name !== "sight" || planned || fight.sight != null,
  );
  return (
    <>
      <h3 class="eyebrow">How it is played</h3>
      <div class="form-grid">
        {!manual && (
          <SelectField
            label="Method"
            value={fight.method ?? "auto"}
            options={Object.entries(METHODS) as [keyof typeof METHODS, string][]}
            onValue={(method) => change({ method })}
          />
        )}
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
        <SelectField
          label="Surprised"
          hint="It sits out one round."
          value={fight.surprised ?? ""}
          options={[["", "Nobody"], ...sides]}
          onValue={(side) => change({ surprised: side || undefined })}
        />
      </div>
      <div class="form-grid">
        {switches.map((name) => (
          <Checkbox
            key={name}
            label={SWITCHES[name][0]}
            hint={SWITCHES[name][1]}
            checked={Boolean(fight[name] ?? usual[name])}
            onValue={(on) => change({ [name]: on })}
          />
        ))}
      </div>
    </>
  );
}

interface GoalFieldsProps {
  side: string;
  /** Whether the fight is aboard a craft. */
  aboard: boolean;
  systems: readonly string[];
  /** The units that a kind of goal may name, and the words for each. */
  candidates: (kind?: Kind) => [string, string][];
  goal: Goal;
  onGoal: (goal: Goal) => void;
}

export function GoalFields({ side, aboard, systems, candidates, goal, onGoal }: GoalFieldsProps) {
  function choose(kind: Kind) {
    if (kind === "hold") onGoal({ kind, rounds: 3 });
    else if (kind === "disable") onGoal({ kind, system: systems[0] });
    else if (kind === "drive_off" || kind === "destroy" || kind === "escape") onGoal({ kind });
    else
      onGoal({ kind, unit: kind === "capture" && aboard ? undefined : candidates(kind)[0]?.[0] });
  }
  const kinds = (Object.entries(GOALS) as [Kind, string][]).filter(
    ([kind]) => kind !== "disable" || (aboard && systems.length > 0),
  );
  return (
    <div class="goal-fields">
      <SelectField
        label={`Goal of ${side}`}
        value={goal.kind ?? "drive_off"}
        options={kinds}
        onValue={choose}
      />
      {goal.kind === "hold" && (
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
          options={[...new Map([[goal.unit, goal.unit], ...candidates(goal.kind)])]}
          onValue={(unit) => onGoal({ ...goal, unit })}
        />
      )}
      {goal.system != null && (
        <SelectField
          label="System"
          value={goal.system}
          options={systems.map((system) => [system, words(system)])}
          onValue={(system) => onGoal({ ...goal, system })}
        />
      )}
    </div>
  );
}
