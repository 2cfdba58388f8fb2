/** The panel for the room, wall or door that was tapped. */
import { Eraser, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { NamedRoom, RoomView } from "../api/types";
import { LateInput } from "../forms/LateInput";
import { attempt, Button } from "../ui";
import { roomAt } from "../view/decks";
import { Choices, DOOR_STATES } from "./Choices";
import type { Kind, Part } from "./parts";
import type { Editing } from "./useEditing";

const KINDS: Record<Kind, [string]> = {
  wall: ["Wall"],
  door: ["Door"],
  window: ["Window"],
  cover: ["Cover"],
};
const ROOM_KINDS: Record<NonNullable<NamedRoom["kind"]>, [string, string]> = {
  airlock: ["Airlock", "Boarders come in here. While they hold it, the crew cannot come or go."],
  hangar: [
    "Hangar",
    "Craft come in here. While boarders hold it, none of the ship's launch or land.",
  ],
  bridge: ["Bridge", "Boarders who hold it take the ship."],
  engineering: ["Engineering", "While boarders hold it, the ship cannot move."],
  gun_deck: ["Gun deck", "While boarders hold it, the ship cannot attack."],
  other: ["Another room", "Holding it does nothing."],
};

interface DetailsProps {
  editing: Editing;
  onClose: () => void;
}

function Panel(props: { title: string; onClose: () => void; children: ComponentChildren }) {
  return (
    <section class="map-panel plan-details stack" aria-label={props.title}>
      <div class="row">
        <h3 class="grow truncate" dir="auto">
          {props.title}
        </h3>
        <Button small variant="ghost" icon={X} label="Put away" onClick={props.onClose} />
      </div>
      {props.children}
    </section>
  );
}

export function PartDetails({ part, editing, onClose }: DetailsProps & { part: Part }) {
  const change = (changes: Partial<Part>) =>
    editing.draw({ add: [{ ...part, ...changes }], remove: [part] });
  function erase() {
    editing.draw({ add: [], remove: [part] });
    onClose();
  }
  return (
    <Panel title={KINDS[part.kind][0]} onClose={onClose}>
      {part.kind === "door" && (
        <Choices
          label="It starts"
          options={DOOR_STATES}
          value={part.state ?? "shut"}
          onValue={(state) => change({ state })}
        />
      )}
      <Choices
        label="Make it a"
        options={KINDS}
        value={part.kind}
        onValue={(kind) => change({ kind })}
      />
      <Button small icon={Eraser} onClick={erase}>
        Erase
      </Button>
    </Panel>
  );
}

export function RoomDetails({ room, editing, onClose }: DetailsProps & { room: RoomView }) {
  const { view } = editing;
  const names = (view.plan.rooms ?? []).filter(({ at }) => roomAt(view, at) === room);
  // A name that is still on its way is not lost to a kind picked just after it.
  const [sent, setSent] = useState<NamedRoom>();
  const named = (editing.busy && sent) || names[0] || { at: room.at };
  function name(changes: Partial<NamedRoom>) {
    const next = { ...named, ...changes };
    setSent(next);
    attempt(editing.change({ add: { rooms: [next] } }));
  }
  return (
    <Panel title={room.label || "Room"} onClose={onClose}>
      <Choices
        label="What it is"
        options={ROOM_KINDS}
        value={room.kind ?? undefined}
        onValue={(kind) => name({ kind })}
      />
      <LateInput
        aria-label="Name of the room"
        placeholder="A name of its own"
        maxLength={120}
        value={named.name ?? ""}
        onValue={(text) => name({ name: text || undefined })}
      />
      {names.length > 0 && (
        <Button small onClick={() => attempt(editing.change({ remove: { rooms: names } }))}>
          Leave it unnamed
        </Button>
      )}
    </Panel>
  );
}
