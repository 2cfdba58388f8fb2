import { Save, Undo2 } from "lucide-preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { ApiError, api } from "../api/client";
import type { GameDraft, GameInfo } from "../api/types";
import { useLoad } from "../api/useLoad";
import { Notice } from "../forms/Notice";
import { SheetForm } from "../forms/SheetForm";
import type { Schema, Sheet } from "../forms/schema";
import { chosenGame } from "../library/games";
import { navigate, type ScreenProps } from "../shell/router";
import { campaign, ensureCampaign } from "../shell/session";
import { Await, attempt, Button, Confirm, LinkButton, Page, Tabs, toast } from "../ui";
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
  withSameDefender,
  withStats,
} from "./files";
import { type Edit, useEdits } from "./useEdits";
import "./games.css";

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

function Editing({ schema, saved, start }: { schema: Schema; saved?: GameInfo; start: Edit }) {
  const place = `game ${campaign.value?.id} ${location.pathname} ${saved ? "edit" : "copy"}`;
  const edits = useEdits(place, start, saved?.revision ?? 0);
  const { edit, settled, setEdit } = edits;
  const [overtaken, setOvertaken] = useState(false);
  const [pair, setPair] = useState<string[]>([]);
  const [tab, setTab] = useState("scales");
  const { data: draft, error, pending } = useLoad(() => draftOf(settled, pair), [settled, pair]);
  const isChecked = !pending && settled === edit;
  const good = useRef<GameDraft | undefined>(undefined);
  if (draft && !draft.fault) good.current = draft;
  const fields = typeof edit === "string" ? draft?.fields : edit;
  const read = useRef(fields);
  if (typeof edit === "string") read.current = fields;
  const sections = useMemo(() => sectionsOf(schema, fields ?? {}), [fields]);

  async function save(revision: number) {
    const { text, fault } = await draftOf(edit);
    if (fault) throw new Error(fault);
    const { id } = await ensureCampaign();
    const game = saved
      ? await api.put(
          "/api/campaigns/{campaign}/games/{game}",
          { campaign: id, game: saved.key },
          { text, revision },
        )
      : await api.upload("/api/campaigns/{campaign}/games", { campaign: id }, new Blob([text]));
    edits.forget();
    chosenGame.value = game.key;
    toast(`${game.name} is saved. New battles use this version.`);
    navigate("/games");
  }
  function askIfOvertaken(error: Error) {
    if (error instanceof ApiError && error.code === "stale") setOvertaken(true);
    else throw error;
  }
  async function replaceTheirs() {
    const { own } = await loadGames();
    await save(own.find(({ key }) => key === saved?.key)?.revision ?? 0);
  }
  function show(section: string) {
    // The server has made the units follow any stat that was renamed or removed.
    if (isChecked && draft?.fields && typeof edit !== "string") edits.restate(draft.text);
    setTab(section);
  }
  function change(section: Section, next: Sheet) {
    const was = fields ?? {};
    setEdit(
      keepsFormerNames(section)
        ? withFormerNames(read.current ?? {}, was, next, section.id)
        : withSameDefender(was, next),
    );
  }
  const section = sections.find(({ id }) => id === tab) as Section;
  const words = good.current?.words?.[tab];
  const fault = error?.message ?? draft?.fault;
  const faultyTab = sections.find(({ id }) => id === draft?.at?.[0])?.id ?? "game";
  const actions = (
    <>
      <LinkButton href="/games">Back</LinkButton>
      <Button repeats icon={Undo2} label="Undo" disabled={!edits.undo} onClick={edits.undo} />
      <Button disabled={edit === start} onClick={() => setEdit(start)}>
        Discard changes
      </Button>
      <Button
        variant="primary"
        icon={Save}
        onClick={() => attempt(save(edits.revision).catch(askIfOvertaken))}
      >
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
              stats={draft?.stats_schema ?? good.current?.stats_schema}
              onValue={(next) => change(section, next)}
            />
          ) : (
            draft && <p class="muted">The forms come back once the file can be read.</p>
          )}
          {words && (
            <p class="game-words muted">
              Words for formulas: <code>{words.join(", ")}</code>
            </p>
          )}
        </div>
        <div class="stack">
          {fault && <Notice fault>{fault}</Notice>}
          {draft?.findings?.length ? (
            <Notice>
              {draft.findings.map((finding) => (
                <p key={finding} class="game-finding">
                  {finding}
                </p>
              ))}
            </Notice>
          ) : null}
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
      {overtaken && (
        <Confirm
          title="Replace the other version?"
          verb="Replace it"
          onConfirm={() => attempt(replaceTheirs())}
          onClose={() => setOvertaken(false)}
        >
          This game was saved on another screen after you began. To see that version instead, reload
          the page and discard your changes.
        </Confirm>
      )}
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
    if (!stats) return <p class="muted">The units show once the stats have no mistake.</p>;
    const set = (form: Sheet) => onValue({ ...fields, ...nestedUnits(form) });
    return <SheetForm schema={withStats(section, stats)} value={flatUnits(fields)} onValue={set} />;
  }
  if (!inner) return <SheetForm schema={schema} value={fields} onValue={onValue} />;
  const set = (part: Sheet) => onValue({ ...fields, [id]: part });
  return <SheetForm schema={schema} value={(fields[id] ?? {}) as Sheet} onValue={set} />;
}
