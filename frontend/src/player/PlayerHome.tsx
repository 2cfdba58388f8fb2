import { ChevronRight, Map as MapIcon, Smartphone, Swords } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { type ApiError, api } from "../api/client";
import type { CampaignInfo, PlayerHome as Home, HomeBattle } from "../api/types";
import { useLoad } from "../api/useLoad";
import { playedCampaigns } from "../shell/session";
import { Await, Button, cx, Empty, Page, plural, SelectField, timeText } from "../ui";
import { lazy } from "../ui/lazy";
import { stored } from "../ui/stored";
import { CharacterCard } from "./CharacterCard";
import "./player.css";

const REFRESH_MS = 15_000;
const ENDED_AT_FIRST = 3;
const WANTED = { orders: "Give your orders", roll: "Roll your dice" };
const chosen = stored("played", "");
const KnownTheatre = lazy(async () => (await import("./KnownTheatre")).KnownTheatre);
const MoveSeat = lazy(async () => (await import("../seats/MoveSeat")).MoveSeat);

/** Where a player's own link leads. */
export default function PlayerHome() {
  const all = playedCampaigns.value;
  const campaign = all.find(({ id }) => id === chosen.value) ?? all[0];
  if (!campaign) return <Empty title="You play in no campaign here" />;
  return <CampaignHome key={campaign.id} campaign={campaign} />;
}

/** A phone that wakes may fail to ask at first, so the last answer stays until the next. */
function useHome(campaign: string) {
  const loaded = useLoad(() => api.get("/api/campaigns/{campaign}/home", { campaign }), []);
  const [last, setLast] = useState<Home>();
  useEffect(() => void (loaded.data && setLast(loaded.data)), [loaded.data]);
  useEffect(() => {
    const refresh = () => document.hidden || loaded.reload();
    const ticking = setInterval(refresh, REFRESH_MS);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(ticking);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, []);
  const cutOff = (loaded.error as ApiError | undefined)?.code === "unavailable" && last;
  return cutOff ? { ...loaded, data: last, error: undefined, cutOff: true } : { ...loaded, cutOff };
}

function CampaignHome({ campaign }: { campaign: CampaignInfo }) {
  const loaded = useHome(campaign.id);
  const [moving, setMoving] = useState(false);
  const all = playedCampaigns.value;
  return (
    <div class="player-home">
      <Page title={loaded.data?.name ?? campaign.name} lead={campaign.name}>
        {all.length > 1 && (
          <SelectField
            label="Campaign"
            value={campaign.id}
            options={all.map(({ id, name }) => [id, name])}
            onValue={(id) => {
              chosen.value = id;
            }}
          />
        )}
        {loaded.cutOff && (
          <p class="field-error" role="status">
            The server does not answer, so this may be out of date.
          </p>
        )}
        <Await loaded={loaded}>{(home) => <Sections campaign={campaign.id} home={home} />}</Await>
        <Button icon={Smartphone} onClick={() => setMoving(true)}>
          Open on another device
        </Button>
        {moving && <MoveSeat campaign={campaign.id} onClose={() => setMoving(false)} />}
      </Page>
    </div>
  );
}

function Sections({ campaign, home }: { campaign: string; home: Home }) {
  const { battles, characters, theatre } = home;
  const [all, setAll] = useState(false);
  const waiting = battles.filter(({ waits_for }) => waits_for);
  // The map's script must not compete with the table's, on the way to an order.
  const [withMap, setWithMap] = useState(waiting.length === 0);
  const open = battles.filter(({ waits_for, phase }) => !waits_for && phase !== "ended");
  const ended = battles.filter(({ phase }) => phase === "ended");
  return (
    <>
      <Battles title="Waiting for you" battles={waiting} />
      {waiting.length === 0 && (
        <p class="panel nothing-waits muted">
          <Swords size={18} aria-hidden="true" /> Nothing waits for you.
        </p>
      )}
      <Battles title="Under way" battles={open} />
      {characters.length > 0 && (
        <section class="stack" aria-label="Your characters">
          <h2 class="eyebrow">Your characters</h2>
          {characters.map((character, index) => (
            <CharacterCard key={index} character={character} home={home} />
          ))}
        </section>
      )}
      {theatre && (
        <section class="stack" aria-label="The theatre">
          <h2 class="eyebrow">The theatre, day {theatre.day}</h2>
          {withMap ? (
            <KnownTheatre campaign={campaign} view={theatre} />
          ) : (
            <Button icon={MapIcon} onClick={() => setWithMap(true)}>
              Show the map
            </Button>
          )}
        </section>
      )}
      <Battles title="Fought" battles={ended.slice(0, all ? undefined : ENDED_AT_FIRST)} />
      {!all && ended.length > ENDED_AT_FIRST && (
        <Button onClick={() => setAll(true)}>Show all {plural(ended.length, "battle")}</Button>
      )}
    </>
  );
}

function standingText({ phase, round, paused, part, holds_copies }: HomeBattle): string {
  const when = { setup: "Not begun", ended: "Ended" }[phase as string] ?? `Round ${round}`;
  const who = part ? `as ${part}` : "watching";
  return [when, paused && "paused", who, holds_copies && "does not count"]
    .filter(Boolean)
    .join(" · ");
}

function Battles({ title, battles }: { title: string; battles: HomeBattle[] }) {
  if (battles.length === 0) return null;
  return (
    <section class="stack" aria-label={title}>
      <h2 class="eyebrow">{title}</h2>
      {battles.map((battle) => (
        <a
          key={battle.id}
          class={cx("panel home-battle", battle.waits_for && "wanted")}
          href={`/battles/${battle.id}`}
        >
          <span class="grow">
            <bdi>{battle.name}</bdi>
            <span class="muted">{standingText(battle)}</span>
            {battle.waits_for ? (
              <strong>
                {WANTED[battle.waits_for]}
                {battle.due && ` by ${timeText(battle.due)}`}
              </strong>
            ) : (
              battle.due && <span class="muted">Goes on by {timeText(battle.due)}</span>
            )}
          </span>
          <ChevronRight size={20} aria-hidden="true" />
        </a>
      ))}
    </section>
  );
}
