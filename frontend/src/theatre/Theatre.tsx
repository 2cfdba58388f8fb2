import { MapIcon, MapPinPlus } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { fileUrl } from "../api/client";
import { Await, attempt, Button, Empty } from "../ui";
import { useKeys } from "../ui/keys";
import type { Point } from "../view/space";
import { DayBar, WarFileButton } from "./DayBar";
import { type Desk, DeskContext } from "./desk";
import { PlaceDialog } from "./dialogs";
import { ForcePanel } from "./ForcePanel";
import { Overview, PlaceList } from "./Overview";
import { PlacePanel } from "./PlacePanel";
import { type Chosen, type Place, pointOf } from "./reading";
import { TheatreMap } from "./TheatreMap";
import { useTheatre, type Viewpoint } from "./useTheatre";
import "./theatre.css";

interface Props {
  campaign: string;
  /** The war's latest version. */
  heard: number;
  standing: Desk["standing"];
}

/** A question that the next press on the map answers. With no `take`, it asks for open ground. */
interface Question {
  prompt: string;
  take?: (place: string) => unknown;
}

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

  // The button that was pressed may have gone with what the panel showed before.
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    panel.current?.scrollTo(0, 0);
    if (document.activeElement === document.body) panel.current?.focus({ preventScroll: true });
  }, [selected, asked]);

  function select(chosen?: Chosen) {
    if (!asked?.take) return setSelected(chosen);
    const force = loaded.data?.view.forces.find(({ id }) => id === chosen?.id);
    ask(undefined);
    if (chosen) asked.take(chosen.kind === "force" && force ? force.place : chosen.id);
  }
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

  return (
    <Await loaded={loaded}>
      {(theatre) => {
        const { view, version } = theatre;
        const askForPlace = (prompt: string, take: Question["take"]) => ask({ prompt, take });
        const desk = {
          campaign,
          view,
          version,
          editable,
          send,
          select,
          askForPlace,
          open,
          standing,
        };
        const place = view.places.find(
          ({ id }) => selected?.kind === "place" && id === selected.id,
        );
        const force = view.forces.find(
          ({ id }) => selected?.kind === "force" && id === selected.id,
        );
        const picture =
          view.picture &&
          fileUrl("/api/campaigns/{campaign}/plan-pictures/{picture}", {
            campaign,
            picture: view.picture,
          });
        return (
          <DeskContext.Provider value={desk}>
            <div class="theatre">
              <DayBar theatre={theatre} viewpoint={viewpoint} onViewpoint={setViewpoint} />
              <TheatreMap
                view={view}
                picture={picture || undefined}
                selected={selected}
                onSelect={select}
                onPoint={asked && !asked.take ? add : undefined}
                editing={editable && !asked ? editing : undefined}
              >
                {asked ? (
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
                  editable && (
                    <Button
                      class="theatre-add"
                      icon={MapPinPlus}
                      onClick={() => ask({ prompt: "Where does it lie?" })}
                    >
                      Add a place
                    </Button>
                  )
                )}
              </TheatreMap>
              <aside
                ref={panel}
                tabIndex={-1}
                class="theatre-panel panel stack"
                aria-label="Details"
              >
                {view.places.length === 0 ? (
                  <Empty
                    icon={MapIcon}
                    title="No places yet"
                    action={editable && <WarFileButton />}
                  >
                    Add places, join them by routes, and put forces on them. Forces that meet make a
                    battle.
                  </Empty>
                ) : asked?.take ? (
                  <>
                    <h3 dir="auto">{asked.prompt}</h3>
                    <PlaceList />
                  </>
                ) : place ? (
                  <PlacePanel place={place} />
                ) : force ? (
                  <ForcePanel key={force.id} force={force} />
                ) : (
                  <Overview />
                )}
              </aside>
            </div>
            {dialog}
          </DeskContext.Provider>
        );
      }}
    </Await>
  );
}
