import { Play } from "lucide-preact";
import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { RulesetInfo, Sample } from "../api/types";
import { navigate } from "../shell/router";
import { campaign } from "../shell/session";
import { attempt, cx, plural, sideColour } from "../ui";
import { ScaleArt } from "./ScaleArt";

/** The sample that shows most of the table. */
const FLAGSHIP = "boarding-action";

export function Samples({ samples, rulesets }: { samples: Sample[]; rulesets: RulesetInfo[] }) {
  const [starting, setStarting] = useState<string | null>(null);
  const ordered = samples.toSorted(
    (a, b) => Number(b.key === FLAGSHIP) - Number(a.key === FLAGSHIP),
  );
  const games = [...new Set(ordered.map((sample) => sample.ruleset))];

  async function start({ key }: Sample) {
    setStarting(key);
    const started = api.post(
      "/api/samples/{sample}",
      { sample: key },
      { campaign: campaign.value?.id },
    );
    const battle = await attempt(started);
    if (battle) navigate(`/battles/${battle.id}`);
    else setStarting(null);
  }

  const card = (sample: Sample) => (
    <li key={sample.key} class={cx(sample.key === FLAGSHIP && "flagship")}>
      <button
        type="button"
        class="sample"
        disabled={starting !== null}
        onClick={() => start(sample)}
      >
        <span class="sample-words">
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
        </span>
        {sample.key === FLAGSHIP && <ScaleArt />}
      </button>
    </li>
  );

  return (
    <section class="stack" aria-labelledby="samples">
      <h2 id="samples">Start a sample</h2>
      {games.map((game, index) => (
        <section key={game} class="game" style={{ "--game": sideColour(index) }}>
          <h3 class="eyebrow">{rulesets.find(({ key }) => key === game)?.name}</h3>
          <ul class="samples">{ordered.filter(({ ruleset }) => ruleset === game).map(card)}</ul>
        </section>
      ))}
    </section>
  );
}
