/** The ways from the table to a plan and its doors. */
import { MapIcon } from "lucide-preact";
import type { ComponentProps } from "preact";
import { useTable } from "../live";
import { Choices, DOOR_STATES } from "../plans/Choices";
import { Dialog } from "../ui";
import { lazy } from "../ui/lazy";
import { useFileDrop } from "../ui/useFileDrop";
import { close, open, opening } from "./dialogs";

const TablePlan = lazy(async () => (await import("./TablePlan")).TablePlan);

export function planItem(of: ComponentProps<typeof TablePlan>["of"]) {
  return opening("Deck plan", MapIcon, <TablePlan of={of} />);
}

export function drawWalls(fight: string) {
  open(<TablePlan of={{ fight }} drawing />);
}

/** A map that is dropped onto a craft's token is the craft's. Anywhere else, it is the fight's. */
export function useMapDrop() {
  const { view, fight } = useTable();
  useFileDrop(
    (file, token) => {
      const craft = token?.dataset.unit ?? "";
      const of = view.units[craft]?.form === "craft" ? { craft } : { fight };
      open(<TablePlan of={of} file={file} />);
    },
    { targets: "[data-unit]" },
  );
}

export function setDoor(fight: string, door: string) {
  open(<DoorDialog fight={fight} door={door} />);
}

function DoorDialog({ fight, door }: { fight: string; door: string }) {
  const { view, send } = useTable();
  const now = view.decks?.[fight]?.doors?.[door]?.state ?? undefined;
  function set(state: keyof typeof DOOR_STATES) {
    send({ type: "set_door", fight, door, state });
    close();
  }
  return (
    <Dialog title={now === "broken" ? "Broken door" : "Door"} onClose={close}>
      <Choices label="It is now" options={DOOR_STATES} value={now} onValue={set} />
    </Dialog>
  );
}
