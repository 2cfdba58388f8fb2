import {
  HeartPulse,
  LocateFixed,
  MoveRight,
  Octagon,
  Pencil,
  Plus,
  Swords,
  Trash2,
} from "lucide-preact";
import { api } from "../api/client";
import type { ForceView } from "../api/types";
import { useLoad } from "../api/useLoad";
import { Await, attempt, Button, DropMenu, plural } from "../ui";
import type { WarCommand } from "./commands";
import { useDesk } from "./desk";
import { ForceDialog, SendDialog } from "./dialogs";
import { EnlistDialog } from "./EnlistDialog";
import { Battles, PanelHead } from "./Overview";
import { RecordList } from "./Records";
import { forceText, sidesOf } from "./reading";

export function ForcePanel({ force }: { force: ForceView }) {
  const { campaign, view, version, editable, send, open, ask } = useDesk();
  const { id, name, side, battle } = force;
  const members = useLoad(
    async () =>
      editable ? api.get("/api/campaigns/{campaign}/records", { campaign, force: id }) : [],
    [version, editable],
  );
  const run = (command: WarCommand) => attempt(send(command));
  const items = [
    Boolean(force.hurt) && {
      label: "Repair, heal and rearm at once",
      icon: HeartPulse,
      onSelect: () => run({ type: "restore", records: members.data?.map((each) => each.id) ?? [] }),
    },
    {
      label: "Put it elsewhere at once",
      icon: LocateFixed,
      onSelect: () =>
        ask({
          prompt: `Put ${name} where?`,
          take: (place) => run({ type: "set_force", force: id, name, side, place }),
        }),
    },
    {
      label: "Disband, and keep its records",
      icon: Trash2,
      danger: true,
      onSelect: () => run({ type: "remove_force", force: id }),
    },
  ];
  return (
    <>
      <PanelHead name={name}>
        <Button
          variant="ghost"
          icon={Pencil}
          label="Edit the force"
          onClick={() => open(<ForceDialog id={id} place={force.place} />)}
        />
        <DropMenu label="More for the force" items={items} />
      </PanelHead>
      <p class="muted" dir="auto">
        {side} · {plural(force.units, "unit")} · {forceText(view, force)}
      </p>
      <Battles battles={view.battles.filter((each) => each.id === battle)} />
      {editable && !battle && (
        <div class="row">
          <Button
            icon={MoveRight}
            onClick={() =>
              ask({
                prompt: `March ${name} to where?`,
                take: (to) => run({ type: "march", force: id, to }),
              })
            }
          >
            March
          </Button>
          {force.path && (
            <Button icon={Octagon} onClick={() => run({ type: "march", force: id, to: null })}>
              Halt
            </Button>
          )}
          {view.battles.some(({ place, ended }) => place && !ended) && (
            <Button icon={Swords} onClick={() => open(<SendDialog force={force} />)}>
              Send to a battle
            </Button>
          )}
        </div>
      )}
      <Await loaded={members}>
        {(records) => (
          <RecordList
            {...{ campaign, version, send, records }}
            side={sidesOf(view).indexOf(side)}
          />
        )}
      </Await>
      {editable && (
        <Button
          icon={Plus}
          onClick={() =>
            open(
              <EnlistDialog
                campaign={campaign}
                game={view.gm?.ruleset}
                force={id}
                side={side}
                send={send}
                onClose={() => open()}
              />,
            )
          }
        >
          Add units
        </Button>
      )}
    </>
  );
}
