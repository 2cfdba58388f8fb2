import { useState } from "preact/hooks";
import { newId } from "../api/ids";
import type { FightSetup, Goal } from "../api/types";
import { changesIn } from "../forms/changes";
import { GoalFields, PlayFields } from "../forms/FightFields";
import { useTable } from "../live";
import { SelectField, TextField } from "../ui";
import { strengths } from "../view/reading";
import { CommandDialog } from "./dialogs";
import { craftOptions, type Options, sideOptions, useGame } from "./options";

/** Changes a `fight` or, with none, opens a new one. */
export function FightDialog(props: { fight?: string; aboard?: string }) {
  const { view, select, showFight } = useTable();
  const systems = useGame()?.systems ?? [];
  const [id] = useState(props.fight ?? newId());
  const known = view.fights[props.fight ?? ""];
  const [aboard, setAboard] = useState(known?.aboard ?? props.aboard ?? "");
  const [opened] = useState<Partial<FightSetup>>(known?.setup ?? {});
  const [changes, setChanges] = useState<Partial<FightSetup>>({});
  const host = view.units[aboard];
  const setup = { name: host ? `Aboard ${host.name}` : "", ...opened, ...changes };
  const change = (more: Partial<FightSetup>) => setChanges({ ...changes, ...more });
  const present = strengths(view, id).map(({ side }) => side);

  const candidates =
    (side: string) =>
    (kind: Goal["kind"]): Options =>
      Object.entries(view.units)
        .filter(
          ([, unit]) => unit.form !== "ordnance" && (unit.side === side) === (kind === "protect"),
        )
        .filter(([, unit]) => kind !== "capture" || unit.form === "craft")
        .map(([unit, { name }]) => [unit, name]);

  return (
    <CommandDialog
      wide
      title={known ? "Set up the fight" : "Open a new fight"}
      verb={known ? "Save" : "Open the fight"}
      commands={() => [
        known
          ? { type: "amend", part: "fight", id, fields: changesIn(opened, setup) }
          : { type: "set_fight", fight: { id, setup, aboard: aboard || null } },
      ]}
      onDone={() => [showFight(id), select([])]}
    >
      <div class="gm-fields">
        <TextField
          label="Name"
          maxLength={120}
          required
          autofocus={!known}
          value={setup.name}
          onValue={(name) => change({ name })}
        />
        {!known && (
          <SelectField
            label="Aboard"
            value={aboard}
            options={[["", "No craft"], ...craftOptions(view)]}
            onValue={setAboard}
          />
        )}
      </div>
      {(present.length > 1 ? present : view.head.sides).map((side) => (
        <GoalFields
          key={side.id}
          side={side.name}
          aboard={Boolean(host)}
          systems={systems}
          candidates={candidates(side.id)}
          goal={setup.goals?.[side.id] ?? {}}
          onGoal={(goal) => change({ goals: { ...setup.goals, [side.id]: goal } })}
        />
      ))}
      <PlayFields
        value={setup}
        manual={view.head.manual}
        planned={Boolean(view.plans?.[id])}
        sides={sideOptions(view)}
        onChange={change}
      />
    </CommandDialog>
  );
}

export function EndFightDialog({ fight }: { fight: string }) {
  const { view } = useTable();
  const [winner, setWinner] = useState("");
  const sides: Options = strengths(view, fight).map(({ side }) => [side.id, side.name]);
  return (
    <CommandDialog
      title={`End ${view.fights[fight]?.name}`}
      verb="End the fight"
      commands={() => [{ type: "end_fight", fight, winner: winner || null }]}
    >
      <SelectField
        label="Won by"
        value={winner}
        options={[["", "Nobody"], ...sides]}
        onValue={setWinner}
      />
    </CommandDialog>
  );
}
