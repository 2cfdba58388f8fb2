import { Plus, SearchX } from "lucide-preact";
import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { RecordView } from "../api/types";
import { useLoad } from "../api/useLoad";
import { UnitLine, Wear } from "../library/UnitLine";
import { Await, Badge, Button, Empty, plural } from "../ui";
import { LongList } from "../ui/LongList";
import { type Send, sendTo } from "./commands";
import { EnlistDialog } from "./EnlistDialog";
import { RecordBadges, RecordDialog } from "./RecordDialog";
import "./theatre.css";

/** Every character and craft of the campaign, by side. */
export function Records({ campaign, heard }: { campaign: string; heard: number }) {
  const loaded = useLoad(() => api.get("/api/campaigns/{campaign}/records", { campaign }), [heard]);
  const [search, setSearch] = useState("");
  const [adding, setAdding] = useState(false);
  const send: Send = (command) => sendTo(campaign, command);
  const matches = ({ unit, status, likeness }: RecordView) =>
    [unit.name, unit.side, unit.player, status, likeness.card.kind]
      .join(" ")
      .toLowerCase()
      .includes(search.trim().toLowerCase());
  return (
    <>
      <div class="row">
        <input
          type="search"
          class="library-search"
          aria-label="Search the records"
          placeholder="Search by name, side or player"
          value={search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
        <Button icon={Plus} onClick={() => setAdding(true)}>
          Add units
        </Button>
      </div>
      <Await loaded={loaded}>
        {(all) => {
          const sideOf = ({ unit }: RecordView) => unit.side ?? "No side";
          const sides = [
            ...new Set([
              ...all
                .filter(({ unit }) => unit.player)
                .map(sideOf)
                .sort(),
              ...all.map(sideOf).sort(),
            ]),
          ];
          const contested = all.filter(({ rivals }) => rivals);
          const found = all.filter(matches);
          if (found.length === 0)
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
                  />
                </section>
              )}
              {sides.map((side, index) => {
                const records = found.filter((each) => sideOf(each) === side);
                return (
                  records.length > 0 && (
                    <section key={side} class="panel stack" aria-label={side}>
                      <h2>
                        <bdi>{side}</bdi>{" "}
                        <span class="muted number">{records.length.toLocaleString("en")}</span>
                      </h2>
                      <RecordList {...{ campaign, send, records }} version={heard} side={index} />
                    </section>
                  )
                );
              })}
            </div>
          );
        }}
      </Await>
      {adding && <EnlistDialog send={send} onClose={() => setAdding(false)} />}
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

export function RecordList({ records, side, ...war }: ListProps) {
  const [opened, setOpened] = useState<string>();
  return (
    <>
      <LongList of={inOrder(records)} class="theatre-list">
        {([record, aboard]) => (
          <li key={record.id} class={aboard ? "record-aboard" : undefined}>
            <button type="button" class="record-line" onClick={() => setOpened(record.id)}>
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
