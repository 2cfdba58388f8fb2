import { Plus, Settings2, Sheet, Users } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { RulesetInfo } from "../api/types";
import { LateInput } from "../forms/LateInput";
import { Notice } from "../forms/Notice";
import { Button } from "../ui";
import { lazy } from "../ui/lazy";
import { useFileDrop } from "../ui/useFileDrop";
import { BattleDialog } from "./BattleDialog";
import { DraftImport } from "./DraftImport";
import { changeUnit, type Draft, fightName, newKey, UNPLACED } from "./draft";
import { FightDialog } from "./FightDialog";
import { Forces, type Task } from "./Forces";
import { Placement } from "./Placement";
import { planSharers } from "./plans";
import { edit } from "./store";
import { UnitDialog } from "./UnitDialog";
import { UnitPicker } from "./UnitPicker";
import { usePreview } from "./usePreview";

const DraftPlan = lazy(async () => (await import("./DraftPlan")).DraftPlan);

interface DraftEditorProps {
  draft: Draft;
  game: RulesetInfo;
  /** Told whether the draft is free of faults. */
  onValid: (valid: boolean) => void;
}

export function DraftEditor({ draft, game, onValid }: DraftEditorProps) {
  const { staged, fault, pending } = usePreview(draft);
  const [task, setTask] = useState<Task | null>(null);
  const [wanted, setWanted] = useState("");
  const shown = draft.fights.find(({ key }) => key === wanted)?.key ?? draft.fights[0]?.key ?? "";
  useEffect(() => onValid(!fault), [fault]);

  function begin(next: Task) {
    const { fight } = planSharers(draft, next.key);
    if (fight && (next.kind === "plan" || fight.key === next.key)) setWanted(fight.key);
    setTask(next);
  }
  useFileDrop(
    (file, target) => {
      const { unit = "", planOf = shown } = target?.dataset ?? {};
      const craft = staged?.view.units[unit]?.form === "craft" && staged.keyOf.get(unit);
      begin({ kind: "plan", key: craft || planOf, file });
    },
    { targets: "[data-plan-of], [data-unit]" },
  );
  function addFight() {
    const fight = { key: newKey(), name: `Fight ${draft.fights.length + 1}` };
    edit((old) => ({ ...old, fights: [...old.fights, fight] }));
    setWanted(fight.key);
  }

  const shared = { draft, game, staged, onClose: () => setTask(null) };
  const unit = draft.units.find(({ key }) => key === task?.key);
  const fight = draft.fights.find(({ key }) => key === task?.key);
  const faultyFight = draft.fights.find(({ key }) => key === fault?.key);
  const faultyUnit = draft.units.find(({ key }) => key === fault?.key);
  const culprit = faultyFight ? fightName(draft, faultyFight) : faultyUnit?.name;
  const unopposed = new Set(draft.units.map(({ side }) => side)).size === 1;
  return (
    <div class="draft-editor" aria-busy={pending}>
      <div class="stack">
        <div class="row">
          <LateInput
            class="battle-name"
            aria-label="Name of the battle"
            maxLength={120}
            value={draft.name}
            onValue={(text) => edit((old) => ({ ...old, name: text || old.name }))}
          />
          <Button icon={Settings2} onClick={() => setTask({ kind: "battle", key: "" })}>
            Sides and options
          </Button>
        </div>
        {fault && (
          <Notice fault>
            {culprit && !fault.text.startsWith(culprit) && `${culprit}: `}
            {fault.text}
            {faultyUnit && fault.misplaced && (
              <p>
                <Button
                  small
                  onClick={() => edit((old) => changeUnit(old, faultyUnit.key, UNPLACED))}
                >
                  Let it form up with its side
                </Button>
              </p>
            )}
          </Notice>
        )}
        {unopposed && (
          <Notice>Everyone is on one side. Add an enemy, or change a unit's side.</Notice>
        )}
        <div class="unit-sources">
          <button type="button" class="panel" onClick={() => begin({ kind: "import", key: shown })}>
            <Sheet size={20} aria-hidden="true" />
            <strong>Import a spreadsheet</strong>
            <span class="muted">A file, or pasted cells</span>
          </button>
          <button type="button" class="panel" onClick={() => begin({ kind: "add", key: shown })}>
            <Users size={20} aria-hidden="true" />
            <strong>Add from the library</strong>
            <span class="muted">Yours, or ready-made</span>
          </button>
        </div>
        <Forces
          {...{ draft, staged, shown }}
          faulty={fault?.key}
          onShow={setWanted}
          onTask={begin}
        />
        <div class="row">
          <Button variant="ghost" icon={Plus} onClick={addFight}>
            Another fight
          </Button>
        </div>
      </div>
      <Placement
        draft={draft}
        staged={staged}
        shown={shown}
        onShow={setWanted}
        onEditPlan={() => begin({ kind: "plan", key: shown, drawing: true })}
      />
      {task?.kind === "battle" && <BattleDialog {...shared} />}
      {task?.kind === "edit" && unit && <UnitDialog {...shared} unit={unit} />}
      {task?.kind === "edit" && fight && <FightDialog {...shared} fight={fight} />}
      {task?.kind === "plan" && (
        <DraftPlan {...shared} of={task.key} file={task.file} drawing={task.drawing} />
      )}
      {task?.kind === "add" && <UnitPicker {...shared} within={task.key} />}
      {task?.kind === "import" && <DraftImport {...shared} within={task.key} />}
    </div>
  );
}
