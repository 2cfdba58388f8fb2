import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { api } from "../api/client";
import type { DeckPlan, LibraryEntry, RosterUnit, RulesetInfo } from "../api/types";
import { useLoad } from "../api/useLoad";
import { stockPlans } from "../plans/holder";
import { ensureCampaign, gameScope, loadRulesets } from "../shell/session";
import { Await, Tabs } from "../ui";
import { stored } from "../ui/stored";

/** The game that the GM last worked on, which each of these screens opens at. */
export const chosenGame = stored("game", "");

function currentGame(games: RulesetInfo[], key = chosenGame.value): RulesetInfo {
  return games.find((game) => game.key === key) ?? (games[0] as RulesetInfo);
}

/** A tab for each game, above whatever is shown for the chosen one. */
export function ByGame({ children }: { children: (game: RulesetInfo) => ComponentChildren }) {
  return (
    <Await loaded={useLoad(loadRulesets, [])}>
      {(games) => {
        const game = currentGame(games);
        return (
          <>
            <GameTabs games={games} chosen={game.key} />
            <div key={game.key} class="by-game">
              {children(game)}
            </div>
          </>
        );
      }}
    </Await>
  );
}

function GameTabs({ games, chosen }: { games: RulesetInfo[]; chosen: string }) {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const tab = frame.current?.querySelector("[aria-selected=true]");
    tab?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [chosen]);
  return (
    <div ref={frame}>
      <Tabs
        label="Game"
        tabs={games.map(({ key, name }) => ({ id: key, label: name }))}
        value={chosen}
        onValue={(key) => {
          chosenGame.value = key;
        }}
      />
    </div>
  );
}

/** The campaign's own units for a game, and the game's ready-made ones. */
export function useUnits(
  game: string,
  scope: { campaign?: string; battle?: string } = gameScope(),
  records = true,
) {
  const { campaign: id, battle } = scope;
  return useLoad(async () => {
    const [own, ready] = await Promise.all([
      id
        ? api.get("/api/campaigns/{campaign}/library/{ruleset}", {
            campaign: id,
            ruleset: game,
            records,
            battle,
          })
        : [],
      api.get("/api/rulesets/{ruleset}/units", { ruleset: game, ...scope }),
    ]);
    return { own, ready };
  }, [id, battle, game]);
}

export async function addToLibrary(game: string, units: RosterUnit[], update = false) {
  const { id } = await ensureCampaign();
  chosenGame.value = game;
  return api.post(
    "/api/campaigns/{campaign}/library/{ruleset}",
    { campaign: id, ruleset: game },
    { units, update },
  );
}

/** The plans that library units name, by id. Stock plans go by their names, and are left out. */
export async function plansOf(campaign: string, units: { plan?: string | null }[]) {
  const plans: Record<string, DeckPlan> = {};
  for (const plan of new Set(units.flatMap(({ plan }) => plan ?? []))) {
    if (plan in (await stockPlans())) continue;
    plans[plan] = (
      await api.get("/api/campaigns/{campaign}/plans/{plan}", { campaign, plan })
    ).plan;
  }
  return plans;
}

export function matching(entries: LibraryEntry[], search: string): LibraryEntry[] {
  const wanted = search.trim().toLowerCase();
  return entries.filter(({ unit, likeness }) =>
    [unit.name, unit.side, likeness.scale, likeness.card.kind].some((text) =>
      text?.toLowerCase().includes(wanted),
    ),
  );
}
