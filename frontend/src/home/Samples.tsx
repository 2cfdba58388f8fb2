import { Play } from "lucide-preact";
import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { BattleInfo, RulesetInfo, Sample } from "../api/types";
import { navigate } from "../shell/router";
import { campaign } from "../shell/session";
import { attempt, plural, sideColour } from "../ui";

const FLAGSHIP = "boarding-action";

/** The sample battles by game, with the one that shows most of the table first. */
export function Samples({ samples, rulesets }: { samples: Sample[]; rulesets: RulesetInfo[] }) {
  const [starting, setStarting] = useState<string | null>(null);
  const ordered = samples.toSorted(
    (a, b) => Number(b.key === FLAGSHIP) - Number(a.key === FLAGSHIP),
  );
  const games = [...new Set(ordered.map((sample) => sample.ruleset))];

  async function start({ key }: Sample) {
    setStarting(key);
    const started = api.post<BattleInfo>(`/samples/${key}`, { campaign: campaign.value?.id });
    const battle = await attempt(started);
    if (battle) navigate(`/battles/${battle.id}`);
    else setStarting(null);
  }

  return (
    <section class="stack" aria-labelledby="samples">
      <h2 id="samples">Start a sample</h2>
      {games.map((game, index) => (
        <section key={game} class="game" style={{ "--game": sideColour(index) }}>
          <h3 class="eyebrow">{rulesets.find(({ key }) => key === game)?.name}</h3>
          <ul class="samples">
            {ordered
              .filter((sample) => sample.ruleset === game)
              .map((sample) => (
                <li key={sample.key}>
                  <button
                    type="button"
                    class="sample"
                    disabled={starting !== null}
                    onClick={() => start(sample)}
                  >
                    <strong>{sample.name}</strong>
                    <span class="muted">{sample.description}</span>
                    <span class="sample-foot">
                      {plural(sample.fights, "fight")} · {plural(sample.units, "unit")} ·{" "}
                      {plural(sample.players, "player")}
                      <span class="sample-start">
                        {starting === sample.key ? <span class="spinner" /> : <Play size={13} />}
                        Start
                      </span>
                    </span>
                  </button>
                </li>
              ))}
          </ul>
        </section>
      ))}
    </section>
  );
}
