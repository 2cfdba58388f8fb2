import { Archive, ArchiveRestore, FastForward, Radar, SearchX, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { BattleRow, JobView } from "../api/types";
import { campaign } from "../shell/session";
import {
  Badge,
  Button,
  Confirm,
  Empty,
  Failure,
  LinkButton,
  Loading,
  Page,
  plural,
  Tabs,
  toast,
} from "../ui";
import type { RowActions } from "./BattleLine";
import { DetailsDialog } from "./DetailsDialog";
import { advance, advancesInBulk, byNeed, NEEDS } from "./needs";
import { Sections } from "./Sections";
import { useWarRoom } from "./useWarRoom";
import "./war-room.css";

export default function WarRoomScreen() {
  const id = campaign.value?.id;
  return (
    <Page title="War room" wide>
      {id ? <Battles key={id} campaign={id} /> : <NoBattles />}
    </Page>
  );
}

function NoBattles() {
  return (
    <Empty
      icon={Radar}
      title="No battles yet"
      action={<LinkButton href="/">Start a battle</LinkButton>}
    >
      Every battle of this campaign shows here, with those that need you first.
    </Empty>
  );
}

function matches({ summary, latest, need, also = [] }: BattleRow, search: string): boolean {
  const { name, scale, forces = [], waiting_for = [] } = summary;
  const sides = forces.map(([side]) => side);
  const labels = [need, ...also].map((each) => NEEDS[each].label);
  const text = [name, scale, latest, ...labels, ...sides, ...waiting_for].join(" ").toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}

function useIds() {
  const [ids, setIds] = useState<ReadonlySet<string>>(new Set());
  const mark = (rows: BattleRow[], marked: boolean) => {
    const given = new Set(rows.map(({ id }) => id));
    setIds((old) => new Set(marked ? [...old, ...given] : [...old].filter((id) => !given.has(id))));
  };
  return [ids, mark] as const;
}

function Battles({ campaign }: { campaign: string }) {
  const { rows, online, denied } = useWarRoom(campaign);
  const [search, setSearch] = useState("");
  const [tab, setTab] = useState<"current" | "archive">("current");
  const [chosen, choose] = useIds();
  const [busy, setBusy] = useIds();
  const [doomed, setDoomed] = useState<BattleRow[]>([]);
  const [detailed, setDetailed] = useState<{ battle: string; job?: JobView }>();
  if (denied) return <Failure error={denied} />;
  if (!rows) return <Loading />;
  if (rows.size === 0) return <NoBattles />;

  const forEach = async (some: BattleRow[], work: (row: BattleRow) => Promise<unknown>) => {
    setBusy(some, true);
    const report = (row: BattleRow, error: Error) =>
      toast(`${row.summary.name}: ${error.message}`, "danger");
    await Promise.all(some.map((row) => work(row).catch((error) => report(row, error))));
    setBusy(some, false);
  };
  const actions: RowActions = {
    choose,
    advance: (some) => forEach(some, advance),
    archive: (some, archived) => {
      choose(some, false);
      forEach(some, ({ id }) =>
        api.put("/api/battles/{battle}/archived", { battle: id }, { archived }),
      );
    },
    remove: setDoomed,
    inspect: (row, job) => setDetailed({ battle: row.id, job }),
  };
  const all = [...rows.values()];
  const archive = tab === "archive";
  const shown = all.filter((row) => row.archived === archive && matches(row, search)).sort(byNeed);
  const picked = shown.filter(({ id }) => chosen.has(id));
  const movable = picked.filter((row) => advancesInBulk(row) && !busy.has(row.id));
  const opened = rows.get(detailed?.battle ?? "");
  const tabs = [
    { id: "current", label: "Battles" },
    { id: "archive", label: `Archive (${all.filter((row) => row.archived).length})` },
  ] as const;

  return (
    <div class="war stack">
      <div class="war-tools">
        <Tabs label="Which battles" tabs={tabs} value={tab} onValue={setTab} />
        <span role="status">
          <Badge tone={online ? "good" : "danger"}>{online ? "Live" : "Reconnecting"}</Badge>
        </span>
        <input
          type="search"
          aria-label="Search the battles"
          placeholder="Search by name, side or event"
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      </div>
      <Sections rows={shown} choice={`${tab} ${search}`} {...{ chosen, busy, actions }} />
      {shown.length === 0 && (
        <Empty icon={SearchX} title={search ? "No battle matches" : "Nothing here"} />
      )}
      {picked.length > 0 && (
        <section class="war-chosen row" aria-label="Selected battles">
          <span class="grow number">{picked.length} selected</span>
          <Button variant="ghost" icon={Trash2} label="Delete" onClick={() => setDoomed(picked)} />
          <Button
            variant="ghost"
            icon={archive ? ArchiveRestore : Archive}
            label={archive ? "Unarchive" : "Archive"}
            onClick={() => actions.archive(picked, !archive)}
          />
          <Button
            variant="primary"
            icon={FastForward}
            disabled={movable.length === 0}
            onClick={() => actions.advance(movable)}
          >
            Advance {movable.length}
          </Button>
        </section>
      )}
      {doomed.length > 0 && (
        <Confirm
          title={`Delete ${doomed.length > 1 ? plural(doomed.length, "battle") : doomed[0]?.summary.name}?`}
          verb="Delete"
          onClose={() => setDoomed([])}
          onConfirm={() =>
            forEach(doomed, ({ id }) => api.delete("/api/battles/{battle}", { battle: id }))
          }
        >
          A battle's whole history goes with it, for good. To put one away instead, archive it.
        </Confirm>
      )}
      {opened && (
        <DetailsDialog row={opened} job={detailed?.job} onClose={() => setDetailed(undefined)} />
      )}
    </div>
  );
}
