import { Copy, Download, Pencil, Trash2, Upload } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api, fileUrl } from "../api/client";
import type { GameInfo } from "../api/types";
import { useLoad } from "../api/useLoad";
import { FileButton } from "../forms/FileButton";
import { navigate } from "../shell/router";
import { campaign, ensureCampaign } from "../shell/session";
import { Await, attempt, Button, Confirm, LinkButton, Page } from "../ui";
import { loadGames } from "./files";
import "./games.css";

async function importFile(file: File) {
  const { id } = await ensureCampaign();
  const game = await api.upload("/api/campaigns/{campaign}/games", { campaign: id }, file);
  navigate(`/games/${game.key}`);
}

export default function Games() {
  const id = campaign.value?.id ?? "";
  const loaded = useLoad(loadGames, [id]);
  const [deleting, setDeleting] = useState<GameInfo | null>(null);
  const path = "/api/campaigns/{campaign}/games/{game}";
  const copy = ({ key, name }: GameInfo) => (
    <LinkButton icon={Copy} href={`/games/${key}?copy`} label={`Copy ${name}`}>
      Copy
    </LinkButton>
  );
  const actions = (
    <FileButton icon={Upload} accept=".yaml,.yml,.json" onFile={(f) => attempt(importFile(f))}>
      Import
    </FileButton>
  );
  return (
    <Page
      title="Games"
      lead="Copy the game that is nearest to yours, and change it."
      actions={actions}
    >
      <Await loaded={loaded}>
        {({ own, ready }) => (
          <>
            <GameList title="This campaign's games" games={own}>
              {(game) => (
                <>
                  <LinkButton icon={Pencil} href={`/games/${game.key}`} label={`Edit ${game.name}`}>
                    Edit
                  </LinkButton>
                  {copy(game)}
                  <LinkButton
                    icon={Download}
                    label={`Export ${game.name}`}
                    href={fileUrl(path, { campaign: id, game: game.key })}
                    download=""
                  />
                  <Button
                    icon={Trash2}
                    label={`Delete ${game.name}`}
                    onClick={() => setDeleting(game)}
                  />
                </>
              )}
            </GameList>
            <GameList title="Ready-made games" games={ready}>
              {copy}
            </GameList>
          </>
        )}
      </Await>
      {deleting && (
        <Confirm
          title={`Delete ${deleting.name}?`}
          verb="Delete"
          onConfirm={() =>
            attempt(api.delete(path, { campaign: id, game: deleting.key }).then(loaded.reload))
          }
          onClose={() => setDeleting(null)}
        >
          This cannot be undone.
        </Confirm>
      )}
    </Page>
  );
}

interface GameListProps {
  title: string;
  games: GameInfo[];
  /** A game's buttons. */
  children: (game: GameInfo) => ComponentChildren;
}

function GameList({ title, games, children }: GameListProps) {
  if (games.length === 0) return null;
  return (
    <section class="stack" aria-label={title}>
      <h2 class="eyebrow">{title}</h2>
      <ul class="game-list">
        {games.map((game) => (
          <li key={game.key} class="panel">
            <h3>
              <bdi>{game.name}</bdi>
            </h3>
            <p class="muted">{game.description}</p>
            <div class="row">{children(game)}</div>
          </li>
        ))}
      </ul>
    </section>
  );
}
