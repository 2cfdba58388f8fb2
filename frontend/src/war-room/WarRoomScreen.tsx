import { Archive, ArchiveRestore, FastForward, Radar, SearchX, Trash2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { api } from "../api/client";
import type { BattleRow, JobView } from "../api/types";
import { ConfirmAdoption } from "../panels/ConfirmAdoption";
import { navigate, type ScreenProps } from "../shell/router";
import { campaign, ensureCampaign } from "../shell/session";
import {
  attempt,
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
import { lazy } from "../ui/lazy";
import { stored } from "../ui/stored";
import { type RowActions, Standing } from "./BattleLine";
import { DetailsDialog } from "./DetailsDialog";
import { advance, advancesInBulk, byNeed, NEEDS } from "./needs";
import { Sections } from "./Sections";
import { useWarRoom } from "./useWarRoom";
import "./war-room.css";

const Theatre = lazy(async () => (await import("../theatre/Theatre")).Theatre);
const Records = lazy(async () => (await import("../theatre/Records")).Records);

/** By campaign, the tab that this browser last showed. */
const lastShown = stored<Record<string, string>>("war-room", {});

export default function WarRoomScreen({ query }: ScreenProps) {
  const id = campaign.value?.id;
  const theatre = (
    <Button onClick={() => attempt(ensureCampaign().then(() => show("theatre")))}>
      Draw a theatre of war
    </Button>
  );
  return (
    <Page title="War room" wide>
      {id ? (
        <Room key={id} campaign={id} wanted={query.get("show")} />
      ) : (
        <NoBattles>{theatre}</NoBattles>
      )}
    </Page>
  );
}

function show(tab: string) {
  navigate(`/war?show=${tab}`, { replace: true });
}

function Room({ campaign, wanted }: { campaign: string; wanted: string | null }) {
  const { rows, war = 0, online, denied } = useWarRoom(campaign);
  const [search, setSearch] = useState("");
  const tab = wanted ?? lastShown.value[campaign] ?? "battles";
  useEffect(() => {
    lastShown.value = { ...lastShown.value, [campaign]: tab === "archive" ? "battles" : tab };
  }, [tab]);
  if (denied) return <Failure error={denied} />;
  const archived = [...(rows?.values() ?? [])].filter((row) => row.archived);
  const tabs = [
    { id: "battles", label: "Battles" },
    { id: "theatre", label: "Theatre" },
    ...(war > 0 || tab === "records" ? [{ id: "records", label: "Records" }] : []),
    { id: "archive", label: `Archive (${archived.length})` },
  ];
  const standing = (battle: string) => {
    const row = rows?.get(battle);
    return row && <Standing row={row} />;
  };
  const listsBattles = tab !== "theatre" && tab !== "records";
  return (
    <div class="war stack">
      <div class="war-tools">
        <Tabs label="Parts of the war room" tabs={tabs} value={tab} onValue={show} />
        <span role="status">
          {rows && (
            <Badge tone={online ? "good" : "danger"}>{online ? "Live" : "Reconnecting"}</Badge>
          )}
        </span>
        {listsBattles && (
          <input
            type="search"
            aria-label="Search the battles"
            placeholder="Search by name, side or event"
            value={search}
            onInput={(event) => setSearch(event.currentTarget.value)}
          />
        )}
      </div>
      {tab === "theatre" && <Theatre campaign={campaign} heard={war} standing={standing} />}
      {tab === "records" && <Records campaign={campaign} heard={war} />}
      {listsBattles &&
        (rows ? <Battles rows={rows} archive={tab === "archive"} search={search} /> : <Loading />)}
    </div>
  );
}

function NoBattles({ children }: { children?: ComponentChildren }) {
  return (
    <Empty
      icon={Radar}
      title="No battles yet"
      action={
        <>
          <LinkButton href="/">Start a battle</LinkButton>
          {children}
        </>
      }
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

interface BattlesProps {
  rows: Map<string, BattleRow>;
  archive: boolean;
  search: string;
}

function Battles({ rows, archive, search }: BattlesProps) {
  const [adopted, setAdopted] = useState<BattleRow>();
  const [chosen, choose] = useIds();
  const [busy, setBusy] = useIds();
  const [doomed, setDoomed] = useState<BattleRow[]>([]);
  const [detailed, setDetailed] = useState<{ battle: string; job?: JobView }>();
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
    adopt: setAdopted,
    remove: setDoomed,
    inspect: (row, job) => setDetailed({ battle: row.id, job }),
  };
  const all = [...rows.values()];
  const shown = all.filter((row) => row.archived === archive && matches(row, search)).sort(byNeed);
  const picked = shown.filter(({ id }) => chosen.has(id));
  const movable = picked.filter((row) => advancesInBulk(row) && !busy.has(row.id));
  const opened = rows.get(detailed?.battle ?? "");

  return (
    <>
      <Sections rows={shown} choice={`${archive} ${search}`} {...{ chosen, busy, actions }} />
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
      {adopted && (
        <ConfirmAdoption
          name={adopted.summary.name}
          onClose={() => setAdopted(undefined)}
          onConfirm={() =>
            forEach([adopted], ({ id }) =>
              api.post("/api/battles/{battle}/adoption", { battle: id }),
            )
          }
        />
      )}
    </>
  );
}
