import {
  Cpu,
  Dices,
  Eye,
  EyeOff,
  Flag,
  Gavel,
  HeartCrack,
  HeartPulse,
  Image,
  LogOut,
  type LucideIcon,
  Move,
  Pencil,
  Skull,
  Sparkles,
  Swords,
  Tag,
  Trash2,
  UserPlus,
  X,
} from "lucide-preact";
import type { SetStatus, UnitView } from "../api/types";
import { useTable } from "../live";
import { Button, DropMenu } from "../ui";
import { isActive } from "../view/reading";
import { AbilitiesDialog } from "./Abilities";
import { AddUnitsDialog } from "./AddUnits";
import { ConditionDialog } from "./Conditions";
import { CONDUCT, ConductLine, conducted, UnitConductDialog } from "./Conduct";
import { planItem } from "./decks";
import { open, opening } from "./dialogs";
import { EditDialog } from "./EditUnits";
import { FightDialog } from "./FightSetup";
import { HarmDialog } from "./Harm";
import { MoveDialog } from "./MoveUnits";
import { fightAboard } from "./options";
import { PictureDialog } from "./Picture";
import { ForceDialog } from "./Rolls";
import { RulingDialog } from "./Ruling";

const LOST: UnitView["status"][] = ["dead", "destroyed"];

/** Whether it is a player's character whose life is in the GM's hands. */
export function awaitsFate(unit: UnitView): boolean {
  return Boolean(unit.player) && unit.status === "down";
}

/** Overrules the selected units. */
export function UnitTools({ units: selected }: { units: readonly string[] }) {
  const { view, send } = useTable();
  const units = [...selected];
  const only = units.length === 1 ? (units[0] as string) : undefined;
  const craft = view.units[only ?? ""]?.form === "craft" ? only : undefined;
  const fought = fightAboard(view, craft);
  const hidden = units.every((id) => view.units[id]?.hidden);
  const played = conducted(view, units);
  const conduct = <UnitConductDialog units={played} />;

  /** Offered if it applies to any of the units, and sent for those alone. */
  function status(
    label: string,
    icon: LucideIcon,
    status: SetStatus["status"],
    applies: (unit: UnitView) => boolean,
  ) {
    const some = units.filter((id) => applies(view.units[id] as UnitView));
    const onSelect = () => send({ type: "set_status", units: some, status });
    return some.length > 0 && { label, icon, onSelect, danger: status === "removed" };
  }

  const items = [
    opening("Move", Move, <MoveDialog units={units} />),
    played.length > 0 && opening(CONDUCT, Cpu, conduct),
    opening("Force the next roll", Dices, <ForceDialog units={units} />),
    !!only && opening("Call for a check", Gavel, <RulingDialog unit={only} />),
    !!only && opening("Abilities", Sparkles, <AbilitiesDialog unit={only} />),
    opening("Portrait", Image, <PictureDialog kind="portrait" subjects={units} />),
    !!craft && opening("Add riders", UserPlus, <AddUnitsDialog to={{ aboard: craft }} />),
    !!craft && planItem({ craft }),
    !!craft && !fought && opening("Open a fight aboard", Swords, <FightDialog aboard={craft} />),
    status("Revive", HeartPulse, "active", (unit) => !isActive(unit)),
    status("Withdraw", LogOut, "withdrawn", isActive),
    status("Surrender", Flag, "surrendered", isActive),
    status("Knock down", HeartCrack, "down", (unit) => isActive(unit) && unit.form === "person"),
    status(craft ? "Destroy" : "Kill", Skull, "dead", (unit) => !LOST.includes(unit.status)),
    status("Remove from the battle", Trash2, "removed", () => true),
  ];
  return (
    <div class="gm-stack">
      {only && <PendingDecisions unit={only} />}
      <ConductLine conduct={view.orders[played[0] ?? ""]?.conduct} dialog={conduct} />
      <div class="gm-strip" role="toolbar" aria-label="Overrule">
        <Button
          small
          title="Damage or heal (X)"
          icon={HeartCrack}
          onClick={() => open(<HarmDialog units={units} />)}
        >
          Damage
        </Button>
        <Button
          small
          title="Conditions (C)"
          icon={Tag}
          onClick={() => open(<ConditionDialog units={units} />)}
        >
          Condition
        </Button>
        <Button
          small
          label="Edit"
          shortcut="E"
          icon={Pencil}
          onClick={() => open(<EditDialog units={units} />)}
        />
        <Button
          small
          label={hidden ? "Reveal" : "Hide"}
          shortcut="H"
          icon={hidden ? Eye : EyeOff}
          onClick={() => send({ type: "edit_units", units, hidden: !hidden })}
        />
        <DropMenu small variant="plain" label="More for the selection" items={items} />
      </div>
    </div>
  );
}

/** What the unit waits for the GM to decide, or carries in secret. */
function PendingDecisions({ unit }: { unit: string }) {
  const { view, send } = useTable();
  const { attempt, later_attempts = [], forced } = view.orders[unit] ?? {};
  const become = (status: SetStatus["status"]) => () =>
    send({ type: "set_status", units: [unit], status });
  return (
    <>
      {attempt && (
        <div class="gm-matter">
          <q dir="auto">{attempt}</q>
          {later_attempts.length > 0 && <span class="muted">and {later_attempts.length} more</span>}
          <Button small variant="primary" onClick={() => open(<RulingDialog unit={unit} />)}>
            Rule on it
          </Button>
        </div>
      )}
      {awaitsFate(view.units[unit] as UnitView) && (
        <div class="gm-matter">
          <p>This character is down. Their fate is yours to decide.</p>
          <Button small onClick={become("active")}>
            Back on their feet
          </Button>
          <Button small onClick={() => open(<RulingDialog unit={unit} fate />)}>
            Roll for it
          </Button>
          <Button small variant="danger" onClick={become("dead")}>
            They die
          </Button>
        </div>
      )}
      {forced && (
        <p class="row gm-forced">
          Next roll: {forced.join(", ")}
          <Button
            small
            variant="ghost"
            icon={X}
            label="Leave the roll to the dice"
            onClick={() => send({ type: "force_roll", unit, faces: [] })}
          />
        </p>
      )}
    </>
  );
}
