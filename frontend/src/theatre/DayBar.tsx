import {
  ChevronLeft,
  ChevronRight,
  Download,
  Eye,
  FastForward,
  FileUp,
  History,
  Image,
  ImageOff,
  Link,
  Pause,
  Play,
  Redo2,
  Scale,
  SkipBack,
  Sunrise,
  Undo2,
} from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { api, fileUrl } from "../api/client";
import { newId } from "../api/ids";
import type { Theatre } from "../api/types";
import { FileButton, PICTURE_TYPES } from "../forms/FileButton";
import { navigate } from "../shell/router";
import { attempt, Badge, Button, Confirm, DropMenu } from "../ui";
import { useKeys } from "../ui/keys";
import type { WarCommand } from "./commands";
import { useDesk } from "./desk";
import { SettingsDialog } from "./dialogs";
import { sidesOf } from "./reading";
import type { Viewpoint } from "./useTheatre";

const MS_A_DAY = 1100;

interface Props {
  theatre: Theatre;
  viewpoint: Viewpoint;
  onViewpoint: (viewpoint: Viewpoint) => void;
}

/** The clock, and all that moves it. */
export function DayBar(props: Props) {
  const { theatre, viewpoint, onViewpoint } = props;
  const { editable } = useDesk();
  return (
    <section class="theatre-bar row" aria-label="The war's clock">
      <h2 class="number" aria-live="polite">
        Day {theatre.view.day}
      </h2>
      {viewpoint.side && <Badge tone="secret">As {viewpoint.side} sees it</Badge>}
      {viewpoint.day === undefined ? (
        <span class="grow" />
      ) : (
        <Replay {...props} day={viewpoint.day} />
      )}
      {editable ? (
        <Today {...props} />
      ) : (
        <Button variant="primary" onClick={() => onViewpoint({})}>
          {viewpoint.day === undefined ? "Back to your view" : "Back to today"}
        </Button>
      )}
    </section>
  );
}

function Replay({ theatre, viewpoint, onViewpoint, day }: Props & { day: number }) {
  const [playing, setPlaying] = useState(false);
  const { today } = theatre;
  const show = (day: number) => onViewpoint({ ...viewpoint, day });
  useEffect(() => {
    if (!playing || theatre.view.day !== day) return undefined;
    const timer = setTimeout(() => (day < today ? show(day + 1) : setPlaying(false)), MS_A_DAY);
    return () => clearTimeout(timer);
  }, [playing, day, theatre.view.day]);
  function play() {
    if (!playing && day === today) show(1);
    setPlaying(!playing);
  }
  return (
    <div class="theatre-replay">
      <Button icon={playing ? Pause : Play} label={playing ? "Pause" : "Play"} onClick={play} />
      <Button
        repeats
        icon={ChevronLeft}
        label="The day before"
        disabled={day <= 1}
        onClick={() => show(day - 1)}
      />
      <input
        type="range"
        aria-label="Day"
        min={1}
        max={today}
        value={day}
        onInput={({ currentTarget }) => show(currentTarget.valueAsNumber)}
      />
      <Button
        repeats
        icon={ChevronRight}
        label="The day after"
        disabled={day >= today}
        onClick={() => show(day + 1)}
      />
    </div>
  );
}

function Today({ theatre, onViewpoint }: Props) {
  const { campaign, view, send, open } = useDesk();
  const run = (command: WarCommand) => () => attempt(send(command));
  const [undo, redo] = [run({ type: "undo" }), run({ type: "redo" })];
  const needs = view.gm?.needs ?? [];
  const advance = (days: number) => () =>
    needs.length === 0
      ? run({ type: "advance_day", days })()
      : open(
          <Confirm
            title="The day is not over"
            verb="Advance anyway"
            refusal="Wait"
            onConfirm={run({ type: "advance_day", days, anyway: true })}
            onClose={() => open()}
          >
            {needs[0]?.text}
            {needs.length > 1 && `, and ${needs.length - 1} more to see to`}. If you go on, forces
            in battle stay where they are, and those who are down stay down until they are healed.
          </Confirm>,
        );
  const setPicture = (picture: string | null) => send({ type: "configure", changes: { picture } });
  async function upload(file: File) {
    await setPicture(
      (await api.upload("/api/campaigns/{campaign}/plan-pictures", { campaign }, file)).id,
    );
  }
  const hasPlaces = view.places.length > 0;
  useKeys([
    ["n", "Advance a day", hasPlaces && advance(1)],
    ["z", "Undo", Boolean(theatre.can_undo) && undo],
    ["Z", "Redo", Boolean(theatre.can_redo) && redo],
  ]);
  const items = [
    hasPlaces && {
      label: "Advance until something happens",
      icon: FastForward,
      onSelect: advance(30),
    },
    view.day > 1 && {
      label: `Undo day ${view.day}`,
      icon: SkipBack,
      onSelect: run({ type: "undo", day: true }),
    },
    ...sidesOf(view).map((side) => ({
      label: `See what ${side} knows`,
      icon: Eye,
      onSelect: () => onViewpoint({ side }),
    })),
    { label: "Settings of the war", icon: Scale, onSelect: () => open(<SettingsDialog />) },
    Boolean(view.picture) && {
      label: "Remove the picture",
      icon: ImageOff,
      onSelect: () => attempt(setPicture(null)),
    },
    { label: "The players' links", icon: Link, onSelect: () => navigate("/campaign") },
    {
      label: "Export the campaign",
      icon: Download,
      onSelect: () => location.assign(fileUrl("/api/campaigns/{campaign}/export", { campaign })),
    },
  ];
  return (
    <>
      <Button
        variant="ghost"
        icon={Undo2}
        label="Undo"
        shortcut="Z"
        disabled={!theatre.can_undo}
        onClick={undo}
      />
      <Button
        variant="ghost"
        icon={Redo2}
        label="Redo"
        shortcut="Shift+Z"
        disabled={!theatre.can_redo}
        onClick={redo}
      />
      <Button
        variant="ghost"
        icon={History}
        label="Replay the war"
        disabled={view.day < 2}
        onClick={() => onViewpoint({ day: 1 })}
      />
      <FileButton
        variant="ghost"
        icon={Image}
        label="Lay a picture under the map"
        accept={PICTURE_TYPES}
        onFile={(file) => attempt(upload(file))}
      />
      <DropMenu label="More for the war" items={items} />
      <Button
        class="theatre-advance"
        variant={needs.length ? "plain" : "primary"}
        icon={Sunrise}
        shortcut="N"
        disabled={!hasPlaces}
        onClick={advance(1)}
      >
        Advance a day
      </Button>
    </>
  );
}

export function WarFileButton() {
  const { campaign } = useDesk();
  const load = async (file: File) =>
    api.post(
      "/api/campaigns/{campaign}/theatre/file",
      { campaign },
      { id: newId(), text: await file.text() },
    );
  return (
    <FileButton icon={FileUp} accept=".yaml,.yml,.json" onFile={(file) => attempt(load(file))}>
      Open a war file
    </FileButton>
  );
}
