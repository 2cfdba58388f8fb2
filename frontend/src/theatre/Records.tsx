import { Plus, SearchX } from "lucide-preact";
import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { RecordView } from "../api/types";
import { useLoad } from "../api/useLoad";
import { useSettled } from "../forms/useSettled";
import { UnitLine, Wear } from "../library/UnitLine";
import { Await, Badge, Button, Empty, plural } from "../ui";
import { AT_A_TIME, LongList, type Paged } from "../ui/LongList";
import { type Send, sendTo } from "./commands";
import { EnlistDialog } from "./EnlistDialog";
import { RecordBadges, RecordDialog } from "./RecordDialog";
import "./theatre.css";

/** Every character and craft of the campaign, by side. */
export function Records({ campaign, heard }: { campaign: string; heard: number }) {
  const [typed, setTyped] = useState("");
  const [most, setMost] = useState(AT_A_TIME);
  const search = useSettled(typed);
  const loaded = useLoad(
    () => api.get("/api/campaigns/{campaign}/roll-call", { campaign, search, most }),
    [heard, search, most],
  );
  const [adding, setAdding] = useState(false);
  // Its list goes once the battle is picked, and would take the dialog with it.
  const [deciding, setDeciding] = useState<string>();
  const send: Send = (command) => sendTo(campaign, command);
  const fetch = (wanted: number) => setMost(Math.max(most, wanted));
  return (
    <>
      <div class="row">
        <input
          type="search"
          class="library-search"
          aria-label="Search the records"
          placeholder="Search by name, side or player"
          value={typed}
          maxLength={200}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <Button icon={Plus} onClick={() => setAdding(true)}>
          Add units
        </Button>
      </div>
      <Await loaded={loaded}>
        {({ sides, contested }) => {
          if (!sides.some(({ count }) => count))
            return <Empty icon={SearchX} title={search ? "No record matches" : "No records yet"} />;
          return (
            <div class="record-sides">
              {contested.length > 0 && (
                <section class="panel stack record-rivals" aria-label="In several battles">
                  <h2>Pick the battle that counts</h2>
                  <RecordList
                    {...{ campaign, send }}
                    records={contested}
                    version={heard}
                    side={0}
                    onOpen={setDeciding}
                  />
                </section>
              )}
              {sides.map(({ side, count, records }, index) => {
                const name = side ?? "No side";
                return (
                  count > 0 && (
                    <section key={side} class="panel stack" aria-label={name}>
                      <h2>
                        <bdi>{name}</bdi>{" "}
                        <span class="muted number">{count.toLocaleString("en")}</span>
                      </h2>
                      <RecordList
                        {...{ campaign, send, records }}
                        version={heard}
                        side={index}
                        paged={{ count, fetch }}
                      />
                    </section>
                  )
                );
              })}
            </div>
          );
        }}
      </Await>
      {deciding && (
        <RecordDialog
          {...{ campaign, send }}
          id={deciding}
          version={heard}
          side={0}
          onClose={() => setDeciding(undefined)}
        />
      )}
      {adding && <EnlistDialog campaign={campaign} send={send} onClose={() => setAdding(false)} />}
    </>
  );
}

interface ListProps {
  campaign: string;
  version: number;
  send: Send;
  records: RecordView[];
  /** The index of their side. */
  side: number;
  paged?: Paged;
  /** For a caller that shows the record itself. */
  onOpen?: (record: string) => void;
}

/** Each craft is followed by those aboard it. */
function inOrder(records: RecordView[]): [record: RecordView, aboard: boolean][] {
  const listed = new Set(records.map(({ id }) => id));
  const inside = new Map<string, RecordView[]>();
  for (const record of records) {
    const carrier = record.carrier && listed.has(record.carrier) ? record.carrier : "";
    if (!inside.get(carrier)?.push(record)) inside.set(carrier, [record]);
  }
  const within = (id: string): [RecordView, boolean][] =>
    (inside.get(id) ?? []).flatMap((each) => [[each, id !== ""], ...within(each.id)]);
  return within("");
}

export function RecordList({ records, side, paged, onOpen, ...war }: ListProps) {
  const [opened, setOpened] = useState<string>();
  return (
    <>
      <LongList of={inOrder(records)} class="theatre-list" paged={paged}>
        {([record, aboard]) => (
          <li key={record.id} class={aboard ? "record-aboard" : undefined}>
            <button
              type="button"
              class="record-line"
              onClick={() => (onOpen ?? setOpened)(record.id)}
            >
              <UnitLine name={record.unit.name} likeness={record.likeness} side={side} />
              <span class="wear">
                <RecordBadges record={record} />
                {record.kills > 0 && <Badge>{plural(record.kills, "kill")}</Badge>}
                {record.battles > 0 && <Badge>{plural(record.battles, "battle")}</Badge>}
              </span>
              {record.status !== "dead" && record.status !== "destroyed" && (
                <Wear likeness={record.likeness} />
              )}
            </button>
          </li>
        )}
      </LongList>
      {opened && (
        <RecordDialog {...war} id={opened} side={side} onClose={() => setOpened(undefined)} />
      )}
    </>
  );
}
