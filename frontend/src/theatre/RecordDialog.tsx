import { HeartPulse, MapIcon, Pencil, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { RecordView, RosterUnit } from "../api/types";
import { useLoad } from "../api/useLoad";
import { changesIn } from "../forms/changes";
import { Notice } from "../forms/Notice";
import { words } from "../forms/schema";
import { LibraryDetails } from "../library/LibraryDetails";
import { UnitEditor } from "../library/UnitEditor";
import { tellingGauges, UnitFigures, UnitLine, Wear } from "../library/UnitLine";
import { Gauges } from "../panels/Gauges";
import { loadRulesets } from "../shell/session";
import {
  Await,
  attempt,
  Badge,
  Button,
  Confirm,
  Dialog,
  DropMenu,
  plural,
  SelectField,
} from "../ui";
import { lazy } from "../ui/lazy";
import type { Send, WarCommand } from "./commands";
import "../panels/card.css";
import "../panels/lists.css";

const LibraryPlan = lazy(async () => (await import("../library/LibraryPlan")).LibraryPlan);

const FATES = {
  person: ["active", "down", "surrendered", "dead"],
  craft: ["active", "down", "surrendered", "destroyed"],
} as const;

export function RecordBadges({ record: { unit, status, battle, rivals } }: { record: RecordView }) {
  return (
    <>
      {status !== "active" && <Badge tone="danger">{words(status)}</Badge>}
      {unit.player && <Badge tone="accent">Played by {unit.player}</Badge>}
      {unit.post && <Badge tone="info">{words(unit.post)}</Badge>}
      {rivals ? (
        <Badge tone="danger">In several battles</Badge>
      ) : (
        battle && <Badge tone="secret">In battle</Badge>
      )}
    </>
  );
}

type Task = "edit" | "plan" | "delete";

interface Props {
  campaign: string;
  id: string;
  version: number;
  side?: number;
  send: Send;
  onClose: () => void;
}

/** One character or craft: how it stands, its crew and its battles. */
export function RecordDialog({ campaign, version, side, send, onClose, ...props }: Props) {
  const [id, show] = useState(props.id);
  const [task, setTask] = useState<{ kind: Task; was: RosterUnit }>();
  const loaded = useLoad(
    () => api.get("/api/campaigns/{campaign}/records/{record}", { campaign, record: id }),
    [id, version],
  );
  const games = useLoad(loadRulesets, []).data;
  const { forces = [], places = [] } =
    useLoad(() => api.get("/api/campaigns/{campaign}/theatre", { campaign }), []).data?.view ?? {};
  const countsDays = places.length > 0;
  const game = games?.find(({ key }) => key === loaded.data?.record.ruleset);
  const change = (command: WarCommand) => send(command).then(loaded.reload);
  const run = (command: WarCommand) => attempt(change(command));
  const save = (unit: RosterUnit) =>
    change({ type: "edit_record", record: id, changes: changesIn(task?.was ?? unit, unit) });
  const done = () => setTask(undefined);
  const shown = loaded.data?.record;
  const begin = (kind: Task) => () => shown && setTask({ kind, was: shown.unit });
  const actions = shown && (
    <>
      <DropMenu
        label="More for the record"
        items={[
          shown.likeness.form === "craft" && {
            label: "Deck plan",
            icon: MapIcon,
            onSelect: begin("plan"),
          },
          { label: "Delete", icon: Trash2, danger: true, onSelect: begin("delete") },
        ]}
      />
      {(shown.unit.tracks || shown.status === "down") && (
        <Button icon={HeartPulse} onClick={() => run({ type: "restore", records: [id] })}>
          Make whole at once
        </Button>
      )}
      <Button variant="primary" icon={Pencil} onClick={begin("edit")}>
        Edit
      </Button>
    </>
  );

  return (
    <Dialog
      wide
      title={shown?.unit.name ?? "Record"}
      actions={actions}
      unsaved={false}
      onClose={onClose}
    >
      <Await loaded={loaded}>
        {({ record, crew, service, days_to_mend: days }) => {
          const { unit, likeness, status, battle, rivals } = record;
          return (
            <>
              <div class="row">
                <UnitLine name={unit.side ?? "No side"} likeness={likeness} side={side} />
                <RecordBadges record={record} />
              </div>
              {rivals ? (
                <Rivals
                  battles={rivals}
                  pick={(battle) => run({ type: "pick_battle", battle, records: [id] })}
                />
              ) : (
                battle && (
                  <Notice>
                    This is how it went into <a href={`/battles/${battle}`}>its battle</a>. What you
                    change here is kept when it comes home.
                  </Notice>
                )
              )}
              <div class="record-columns">
                <div class="stack">
                  <Gauges gauges={tellingGauges(likeness)} />
                  <Wear likeness={{ ...likeness, gauges: [] }} />
                  {countsDays && Boolean(days) && (
                    <p class="muted">
                      Whole again after {plural(days ?? 0, "day")} at a place that serves it.
                    </p>
                  )}
                  <UnitFigures likeness={{ ...likeness, gauges: [] }} />
                  {unit.notes && (
                    <p class="theatre-notes" dir="auto">
                      {unit.notes}
                    </p>
                  )}
                </div>
                <div class="stack">
                  <SelectField
                    label="Fate"
                    value={status}
                    options={FATES[likeness.form === "person" ? "person" : "craft"].map(
                      (fate) => [fate, words(fate)] as const,
                    )}
                    onValue={(status) => run({ type: "edit_record", record: id, status })}
                  />
                  {forces.length > 0 && (
                    <SelectField
                      label="Force"
                      value={record.force ?? ""}
                      options={[["", "None"], ...forces.map(({ id, name }) => [id, name] as const)]}
                      onValue={(force) =>
                        run({ type: "assign", records: [id], force: force || null })
                      }
                    />
                  )}
                  {crew.length > 0 && <h3 class="eyebrow">Aboard</h3>}
                  <ul class="theatre-list">
                    {crew.map((each) => (
                      <li key={each.id}>
                        <button type="button" onClick={() => show(each.id)}>
                          <bdi class="grow">{each.unit.name}</bdi>
                          <RecordBadges record={each} />
                        </button>
                      </li>
                    ))}
                  </ul>
                  <h3 class="eyebrow">
                    {plural(record.battles, "battle")} · {plural(record.kills, "kill")}
                  </h3>
                  <ul aria-label="Its battles">
                    {service.map(({ battle, name, day, kills }, index) => (
                      <li key={index}>
                        <a href={`/battles/${battle}/report`} dir="auto">
                          {name}
                        </a>{" "}
                        <span class="muted">
                          {[
                            countsDays && !name.endsWith(`day ${day}`) && `day ${day}`,
                            kills && plural(kills, "kill"),
                          ]
                            .filter(Boolean)
                            .join(", ")}
                        </span>
                      </li>
                    ))}
                  </ul>
                </div>
              </div>
            </>
          );
        }}
      </Await>
      {task?.kind === "edit" && game && (
        <UnitEditor
          title="Edit the record"
          game={game}
          unit={task.was}
          opensAt="details"
          details={(unit, change) => (
            <LibraryDetails unit={unit} change={change} posts={game.posts} />
          )}
          onSave={save}
          onClose={done}
        />
      )}
      {task?.kind === "plan" && (
        <LibraryPlan
          campaign={campaign}
          unit={task.was}
          onSave={(plan) => save({ ...task.was, plan })}
          onClose={done}
        />
      )}
      {task?.kind === "delete" && (
        <Confirm
          title={`Delete ${task.was.name}?`}
          verb="Delete"
          onConfirm={() => {
            onClose();
            attempt(send({ type: "discharge", records: [id] }));
          }}
          onClose={done}
        >
          Its battles keep it. Undo in the theatre brings the record back.
        </Confirm>
      )}
    </Dialog>
  );
}

/** For a veteran that was in several battles before records were kept. */
function Rivals({
  battles,
  pick,
}: {
  battles: readonly string[];
  pick: (battle: string) => unknown;
}) {
  const known = useLoad(() => api.get("/api/battles"), []).data?.filter(({ id }) =>
    battles.includes(id),
  );
  return (
    <section class="stack" aria-label="Which battle counts">
      <Notice fault>It is in several battles. Pick the one whose result counts.</Notice>
      {known?.map(({ id, name, round }) => (
        <div key={id} class="row">
          <a class="grow" href={`/battles/${id}`} dir="auto">
            {name}, round {round}
          </a>
          <Button label={`Count ${name}`} onClick={() => pick(id)}>
            This one counts
          </Button>
        </div>
      ))}
    </section>
  );
}
