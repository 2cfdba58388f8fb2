import { Save } from "lucide-preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { api } from "../api/client";
import type { GameDraft, GameInfo } from "../api/types";
import { useLoad } from "../api/useLoad";
import { Notice } from "../forms/Notice";
import { SheetForm } from "../forms/SheetForm";
import type { Schema, Sheet } from "../forms/schema";
import { useSettled } from "../forms/useSettled";
import { chosenGame } from "../library/games";
import { navigate, type ScreenProps } from "../shell/router";
import { campaign, ensureCampaign } from "../shell/session";
import { Await, attempt, Button, LinkButton, Page, Tabs, toast } from "../ui";
import { Duels } from "./Duels";
import {
  flatUnits,
  keepsFormerNames,
  loadGames,
  namesIn,
  nestedUnits,
  type Section,
  sectionsOf,
  withFormerNames,
  withStats,
} from "./files";
import "./games.css";

/** What is being edited: the file's text after typing there, or its fields after a form. */
type Edit = string | Sheet;

const draftOf = (game: Edit, pair: string[] = []) =>
  api.post("/api/games/draft", {}, { game, pair });

async function open(key: string, copy: boolean) {
  const [{ own, ready }, schema] = await Promise.all([loadGames(), api.get("/api/games/schema")]);
  const from = [...own, ...ready].find((game) => game.key === key);
  if (!from) throw new Error("This campaign has no such game.");
  const saved = !copy && own.some((game) => game === from) ? from : undefined;
  const fields = saved ? undefined : (await draftOf(from.text)).fields;
  const start: Edit = fields ? { ...fields, name: `My ${from.name}`.slice(0, 60) } : from.text;
  return { schema: schema as Schema, saved, start };
}

export default function Editor({ params, query }: ScreenProps) {
  const [key, copy] = [decodeURIComponent(params.game ?? ""), query.has("copy")];
  const loaded = useLoad(() => open(key, copy), [key, copy]);
  return <Await loaded={loaded}>{(opened) => <Editing key={opened} {...opened} />}</Await>;
}

/** Edits that are not saved outlast a visit to another screen, and a reload. */
function useUnsaved(name: string, start: Edit) {
  const [edit, setEdit] = useState<Edit>(
    () => JSON.parse(sessionStorage.getItem(name) ?? "null") ?? start,
  );
  useEffect(() => {
    if (edit === start) sessionStorage.removeItem(name);
    else sessionStorage.setItem(name, JSON.stringify(edit));
  }, [edit]);
  return { edit, setEdit, forget: () => sessionStorage.removeItem(name) };
}

function Editing({ schema, saved, start }: { schema: Schema; saved?: GameInfo; start: Edit }) {
  const place = `game ${campaign.value?.id} ${location.pathname} ${saved?.revision}`;
  const { edit, setEdit, forget } = useUnsaved(place, start);
  const [pair, setPair] = useState<string[]>([]);
  const [tab, setTab] = useState("scales");
  const settled = useSettled(edit);
  const { data: draft, error, pending } = useLoad(() => draftOf(settled, pair), [settled, pair]);
  const isChecked = !pending && settled === edit;
  const good = useRef<GameDraft | undefined>(undefined);
  if (draft && !draft.fault) good.current = draft;
  const fields = typeof edit === "string" ? draft?.fields : edit;
  const read = useRef(fields);
  if (typeof edit === "string") read.current = fields;
  const sections = useMemo(() => sectionsOf(schema, fields ?? {}), [fields]);

  async function save() {
    const { text, fault } = await draftOf(edit);
    if (fault) throw new Error(fault);
    const { id } = await ensureCampaign();
    const game = saved
      ? await api.put(
          "/api/campaigns/{campaign}/games/{game}",
          { campaign: id, game: saved.key },
          { text, revision: saved.revision },
        )
      : await api.upload("/api/campaigns/{campaign}/games", { campaign: id }, new Blob([text]));
    forget();
    chosenGame.value = game.key;
    toast(`${game.name} is saved. New battles use this version.`);
    navigate("/games");
  }
  function show(section: string) {
    // The server has made the units follow any stat that was renamed or removed.
    if (isChecked && draft?.fields && typeof edit !== "string") setEdit(draft.text);
    setTab(section);
  }
  function change(section: Section, next: Sheet) {
    const was = fields ?? {};
    setEdit(
      keepsFormerNames(section) ? withFormerNames(read.current ?? {}, was, next, section.id) : next,
    );
  }
  const section = sections.find(({ id }) => id === tab) as Section;
  const fault = error?.message ?? draft?.fault;
  const faultyTab = sections.find(({ id }) => id === draft?.at?.[0])?.id ?? "game";
  const actions = (
    <>
      <LinkButton href="/games">Back</LinkButton>
      <Button disabled={edit === start} onClick={() => setEdit(start)}>
        Discard changes
      </Button>
      <Button variant="primary" icon={Save} onClick={() => attempt(save())}>
        Save
      </Button>
    </>
  );
  const lead = saved ? `Scenario files call it ${saved.key}.` : "A copy, which is not saved yet.";
  return (
    <Page wide title={`${fields?.name ?? saved?.name ?? "Game"}`} lead={lead} actions={actions}>
      <div class="game-editor" aria-busy={!isChecked}>
        <div class="panel stack">
          <Tabs
            label="Part of the game"
            tabs={sections.map(({ id, label }) => ({
              id,
              label,
              count: Number(Boolean(draft?.fault) && id === faultyTab),
            }))}
            value={tab}
            onValue={show}
          />
          {section.about && <p class="muted">{section.about}</p>}
          {fields ? (
            <Form
              key={tab}
              {...{ section, fields }}
              stats={good.current?.stats_schema}
              onValue={(next) => change(section, next)}
            />
          ) : (
            draft && <p class="muted">The forms come back once the file can be read.</p>
          )}
        </div>
        <div class="stack">
          {fault && <Notice fault>{fault}</Notice>}
          {good.current?.duels?.length ? (
            <Duels
              duels={good.current.duels}
              units={namesIn(good.current.fields ?? {}, "units")}
              stale={Boolean(fault)}
              onPair={setPair}
            />
          ) : null}
          <textarea
            class="game-file"
            aria-label="The game's file"
            spellcheck={false}
            wrap="off"
            value={typeof edit === "string" ? edit : (draft?.text ?? "")}
            onInput={({ currentTarget }) => setEdit(currentTarget.value)}
          />
        </div>
      </div>
    </Page>
  );
}

interface FormProps {
  section: Section;
  fields: Sheet;
  stats?: Schema | null;
  onValue: (fields: Sheet) => void;
}

function Form({ section, fields, stats, onValue }: FormProps) {
  const { id, schema, inner } = section;
  if (id === "units") {
    if (!stats) return <p class="muted">The units show once the game has no mistake.</p>;
    const set = (form: Sheet) => onValue({ ...fields, ...nestedUnits(form) });
    return <SheetForm schema={withStats(section, stats)} value={flatUnits(fields)} onValue={set} />;
  }
  if (!inner) return <SheetForm schema={schema} value={fields} onValue={onValue} />;
  const set = (part: Sheet) => onValue({ ...fields, [id]: part });
  return <SheetForm schema={schema} value={(fields[id] ?? {}) as Sheet} onValue={set} />;
}
