import { MapIcon, MapPinPlus } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { fileUrl } from "../api/client";
import { Await, attempt, Button, Empty } from "../ui";
import { useKeys } from "../ui/keys";
import { lazy } from "../ui/lazy";
import type { Point } from "../view/space";
import { DayBar, WarFileButton } from "./DayBar";
import { type Desk, DeskContext, type Question, useDesk } from "./desk";
import { PlaceDialog } from "./dialogs";
import { Overview, PlaceList } from "./Overview";
import { PlacePanel } from "./PlacePanel";
import { type Chosen, type Place, pointOf } from "./reading";
import { TheatreMap } from "./TheatreMap";
import { useTheatre, type Viewpoint } from "./useTheatre";
import "./theatre.css";

const ForcePanel = lazy(async () => (await import("./ForcePanel")).ForcePanel);

interface Props {
  campaign: string;
  /** The war's latest version. */
  heard: number;
  standing: Desk["standing"];
}

/** The GM's theatre: its clock, its map, and a panel for what is selected. */
export function Theatre({ campaign, heard, standing }: Props) {
  const [viewpoint, setViewpoint] = useState<Viewpoint>({});
  const { loaded, editable, send } = useTheatre(campaign, heard, viewpoint);
  const [selected, setSelected] = useState<Chosen>();
  const [question, ask] = useState<Question>();
  const [dialog, open] = useState<VNode>();
  const asked = editable ? question : undefined;
  useKeys([
    ["Escape", "Cancel or deselect", () => (asked ? ask(undefined) : setSelected(undefined))],
  ]);

  function select(chosen?: Chosen) {
    if (!asked?.take) return setSelected(chosen);
    const force = loaded.data?.view.forces.find(({ id }) => id === chosen?.id);
    ask(undefined);
    if (chosen) asked.take(chosen.kind === "force" && force ? force.place : chosen.id);
  }

  return (
    <Await loaded={loaded}>
      {(theatre) => (
        <DeskContext.Provider
          value={{
            ...theatre,
            campaign,
            editable,
            send,
            selected,
            select,
            asked,
            ask,
            open,
            standing,
          }}
        >
          <div class="theatre">
            <DayBar theatre={theatre} viewpoint={viewpoint} onViewpoint={setViewpoint} />
            <EditedMap />
            <Panel />
          </div>
          {dialog}
        </DeskContext.Provider>
      )}
    </Await>
  );
}

function EditedMap() {
  const { campaign, view, editable, send, selected, select, asked, ask, open } = useDesk();
  const { picture } = view;
  function add([x, y]: Point) {
    ask(undefined);
    open(<PlaceDialog at={{ x, y }} />);
  }
  const editing = {
    add,
    move: (place: Place, [x, y]: Point) =>
      attempt(send({ type: "set_place", place: { ...place, x, y } })),
    march: (force: string, to: string) => attempt(send({ type: "march", force, to })),
  };
  const tools = asked ? (
    <div class="theatre-question row">
      <span role="status">{asked.prompt}</span>
      {!asked.take && (
        <Button small onClick={() => add(pointOf())}>
          In the middle
        </Button>
      )}
      <Button small onClick={() => ask(undefined)}>
        Cancel
      </Button>
    </div>
  ) : (
    <Button
      class="theatre-add"
      icon={MapPinPlus}
      onClick={() => ask({ prompt: "Where does it lie?" })}
    >
      Add a place
    </Button>
  );
  // News of battles comes often, and changes nothing on the map.
  return useMemo(
    () => (
      <TheatreMap
        view={view}
        picture={
          picture
            ? fileUrl("/api/campaigns/{campaign}/plan-pictures/{picture}", { campaign, picture })
            : undefined
        }
        selected={selected}
        onSelect={select}
        onPoint={asked && !asked.take ? add : undefined}
        editing={editable && !asked ? editing : undefined}
      >
        {editable && tools}
      </TheatreMap>
    ),
    [view, editable, selected, asked],
  );
}

function Panel() {
  const { view, editable, selected, asked } = useDesk();
  const element = useRef<HTMLElement>(null);
  // The button that was pressed may have gone with what the panel showed before.
  useEffect(() => {
    element.current?.scrollTo(0, 0);
    if ((selected || asked) && document.activeElement === document.body)
      element.current?.focus({ preventScroll: true });
  }, [selected, asked]);

  function contents() {
    if (view.places.length === 0) {
      return (
        <Empty icon={MapIcon} title="No places yet" action={editable && <WarFileButton />}>
          Add places, join them by routes, and put forces on them. Forces that meet make a battle.
        </Empty>
      );
    }
    if (asked?.take)
      return (
        <>
          <h3 dir="auto">{asked.prompt}</h3>
          <PlaceList />
        </>
      );
    const place = view.places.find(({ id }) => selected?.kind === "place" && id === selected.id);
    const force = view.forces.find(({ id }) => selected?.kind === "force" && id === selected.id);
    if (place) return <PlacePanel place={place} />;
    return force ? <ForcePanel key={force.id} force={force} /> : <Overview />;
  }
  return (
    <aside ref={element} tabIndex={-1} class="theatre-panel panel stack" aria-label="Details">
      {contents()}
    </aside>
  );
}
