import {
  Eye,
  Gavel,
  OctagonX,
  Plus,
  Settings,
  StickyNote,
  Swords,
  Tv,
  WandSparkles,
} from "lucide-preact";
import type { VNode } from "preact";
import { withQuery } from "../api/client";
import type { Viewpoint } from "../api/types";
import { useTable } from "../live";
import { navigate } from "../shell/router";
import { Button, DropMenu } from "../ui";
import { useKeys } from "../ui/keys";
import { AddUnitsDialog } from "./AddUnits";
import { ConditionDialog } from "./Conditions";
import { conducted, SideConductDialog, UnitConductDialog } from "./Conduct";
import { useMapDrop } from "./decks";
import { CommandDialog, OpenDialog, open, opening } from "./dialogs";
import { EditDialog } from "./EditUnits";
import { FightDialog } from "./FightSetup";
import { HarmDialog } from "./Harm";
import { NoteDialog } from "./Note";
import { RulingDialog } from "./Ruling";
import { SettingsDialog } from "./Settings";
import { TelevisionDialog } from "./Television";
import { awaitsFate } from "./UnitTools";
import { Watching } from "./Watching";

/** The GM's menu and keys, and whatever waits for a ruling. */
export function GmBar() {
  const { live, view, fight, selected } = useTable();
  const units = [...selected];
  const forUnits = (dialog: VNode) => units.length > 0 && (() => open(dialog));
  const played = conducted(view, units);
  const conduct =
    played.length > 0 ? <UnitConductDialog units={played} /> : <SideConductDialog fight={fight} />;
  useKeys([
    ["x", "Damage or heal the selected units", forUnits(<HarmDialog units={units} />)],
    ["c", "Conditions of the selected units", forUnits(<ConditionDialog units={units} />)],
    ["e", "Edit the selected units", forUnits(<EditDialog units={units} />)],
    ["s", "Skill and stance of the selected units, or of the sides", () => open(conduct)],
    ["i", "Add units", () => open(<AddUnitsDialog to={{ fight }} />)],
    ["w", "Write a note", () => open(<NoteDialog />)],
  ]);
  useMapDrop();
  const viewAs = (name: string, viewpoint: Viewpoint) => ({
    label: `View as ${name}`,
    icon: Eye,
    onSelect: () => navigate(withQuery(`/battles/${live.battle}`, viewpoint)),
  });
  const items = [
    opening("Add units", Plus, <AddUnitsDialog to={{ fight }} />),
    opening("Open a new fight", Swords, <FightDialog />),
    opening("Write a note", StickyNote, <NoteDialog />),
    opening("Battle settings", Settings, <SettingsDialog />),
    opening("The room's TV", Tv, <TelevisionDialog />),
    ...view.head.players.map(({ id, name }) => viewAs(name, { player: id })),
    viewAs("a spectator", { spectator: true }),
    view.clock.phase !== "ended" && {
      ...opening("End the battle", OctagonX, <EndBattleDialog />),
      danger: true,
    },
  ];
  return (
    <>
      <Pending />
      <Watching />
      <DropMenu icon={WandSparkles} label="GM tools" items={items}>
        <span class="gm-word">GM tools</span>
      </DropMenu>
      <OpenDialog />
    </>
  );
}

/** Leads to the next attempt or downed character. */
function Pending() {
  const { view, selected, select } = useTable();
  const waiting = Object.entries(view.units)
    .filter(([id, unit]) => view.orders[id]?.attempt || awaitsFate(unit))
    .map(([id]) => id);
  const next = waiting[(waiting.indexOf(selected[0] ?? "") + 1) % waiting.length];
  if (!next) return null;
  const count = waiting.reduce(
    (sum, id) => sum + 1 + (view.orders[id]?.later_attempts?.length ?? 0),
    0,
  );
  function attend(unit: string) {
    select([unit]);
    if (view.orders[unit]?.attempt) open(<RulingDialog unit={unit} />);
  }
  return (
    <Button
      class="gm-pending"
      label={`${count} to rule on`}
      icon={Gavel}
      onClick={() => attend(next)}
    >
      {count} <span class="gm-word">to rule on</span>
    </Button>
  );
}

function EndBattleDialog() {
  return (
    <CommandDialog
      danger
      title="End the battle?"
      verb="End the battle"
      commands={() => [{ type: "end_battle" }]}
    >
      <p class="muted">Every open fight ends with no winner. Undo takes this back.</p>
    </CommandDialog>
  );
}
