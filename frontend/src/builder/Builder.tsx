import { FilePlus, FolderOpen, Play, Redo2, Save, Undo2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { api } from "../api/client";
import { newId } from "../api/ids";
import type { RulesetInfo } from "../api/types";
import { useLoad } from "../api/useLoad";
import { FileButton } from "../forms/FileButton";
import { chosenGame } from "../library/games";
import { navigate } from "../shell/router";
import { campaign, ensureCampaign, loadRulesets } from "../shell/session";
import { Await, attempt, Button, Page, plural } from "../ui";
import { DraftEditor } from "./DraftEditor";
import { blankDraft, type Draft } from "./draft";
import { draftOf, outlineOf } from "./outline";
import { draft, drafts } from "./store";
import "./builder.css";

export default function Builder() {
  return <Await loaded={useLoad(loadRulesets, [])}>{(games) => <Build games={games} />}</Await>;
}

async function save(current: Draft) {
  const { text } = await api.post(
    "/api/scenarios/write",
    { campaign: campaign.value?.id },
    outlineOf(current).scenario,
  );
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/yaml" }));
  link.download = `${current.name}.yaml`;
  link.click();
  URL.revokeObjectURL(link.href);
}

/** Pressing Begin again after a lost answer must find the battle that the first press made. */
const requestIds = new WeakMap<Draft, string>();

async function start(current: Draft) {
  const { id } = await ensureCampaign();
  const scenario = JSON.stringify(outlineOf(current).scenario);
  if (!requestIds.has(current)) requestIds.set(current, newId());
  const request = { scenario, begin: true, id: requestIds.get(current) };
  const battle = await api.post("/api/campaigns/{campaign}/battles", { campaign: id }, request);
  navigate(`/battles/${battle.id}`);
  drafts.set(null);
}

function Build({ games }: { games: RulesetInfo[] }) {
  const [valid, setValid] = useState(false);
  const current = draft.value;
  const game = games.find(({ key }) => key === current?.ruleset);

  async function open(file: File) {
    const { id } = await ensureCampaign();
    const scenario = await api.upload("/api/scenarios/read", { campaign: id }, file);
    const its = games.find(({ key }) => key === scenario.ruleset);
    if (its) drafts.set(draftOf(scenario, its));
  }
  const files = (
    <>
      <Button
        icon={Undo2}
        label="Undo"
        disabled={!drafts.earlier.value.length}
        onClick={drafts.undo}
      />
      {drafts.later.value.length > 0 && <Button icon={Redo2} label="Redo" onClick={drafts.redo} />}
      <FileButton
        icon={FolderOpen}
        accept=".yaml,.yml,.json"
        onFile={(file) => attempt(open(file))}
      >
        Open
      </FileButton>
    </>
  );
  if (!current || !game) {
    return (
      <Page title="Build a battle" lead="Pick a game, or open a scenario file." actions={files}>
        <Games games={games} />
      </Page>
    );
  }
  const actions = (
    <>
      {files}
      <Button icon={Save} disabled={!valid} onClick={() => attempt(save(current))}>
        Save
      </Button>
      <Button icon={FilePlus} onClick={() => drafts.set(null)}>
        Start over
      </Button>
      <Button
        variant="primary"
        icon={Play}
        disabled={!valid || current.units.length === 0}
        onClick={() => attempt(start(current))}
      >
        Begin the battle
      </Button>
    </>
  );
  return (
    <Page wide title="Build a battle" lead={game.name} actions={actions}>
      <DraftEditor key={current.fights[0]?.key} draft={current} game={game} onValid={setValid} />
    </Page>
  );
}

function Games({ games }: { games: RulesetInfo[] }) {
  function pick(key: string) {
    chosenGame.value = key;
    drafts.set(blankDraft(key));
  }
  return (
    <ul class="game-choices">
      {games.map(({ key, name, scales, templates }) => (
        <li key={key}>
          <button type="button" class="panel" onClick={() => pick(key)}>
            <strong>{name}</strong>
            <span class="muted">Scales: {scales.join(", ")}</span>
            <span class="eyebrow">{plural(templates.length, "ready-made unit")}</span>
          </button>
        </li>
      ))}
      <li>
        <button type="button" class="panel" onClick={() => navigate("/games")}>
          <strong>Your own game</strong>
          <span class="muted">Copy a game and change it, with no programming.</span>
        </button>
      </li>
    </ul>
  );
}
