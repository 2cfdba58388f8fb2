import { Play } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { RulesetInfo, Sample, SampleWar } from "../api/types";
import { navigate } from "../shell/router";
import { campaign, chosenCampaign } from "../shell/session";
import { attempt, cx, plural, sideColour } from "../ui";
import { ScaleArt, WarArt } from "./ScaleArt";

/** The sample that shows most of the table. */
const FLAGSHIP = "boarding-action";

interface Props {
  samples: Sample[];
  war: SampleWar;
  rulesets: RulesetInfo[];
}

export function Samples({ samples, war, rulesets }: Props) {
  const [starting, setStarting] = useState<string | null>(null);
  const ordered = samples.toSorted(
    (a, b) => Number(b.key === FLAGSHIP) - Number(a.key === FLAGSHIP),
  );
  const games = [...new Set(ordered.map((sample) => sample.ruleset))];

  /** `start` gives the address to go to. */
  function card(
    { name, description }: Sample | SampleWar,
    sizes: string[],
    start: () => Promise<string>,
    art?: VNode,
  ) {
    async function press() {
      setStarting(name);
      const address = await attempt(start());
      if (address) navigate(address);
      else setStarting(null);
    }
    return (
      <li key={name} class={cx(art && "flagship")}>
        <button type="button" class="sample" disabled={starting !== null} onClick={press}>
          <span class="sample-words">
            <strong>{name}</strong>
            <span class="muted">{description}</span>
            <span class="sample-foot">
              {sizes.join(" · ")}
              <span class="sample-start">
                {starting === name ? <span class="spinner" /> : <Play size={13} />}
                Start
              </span>
            </span>
          </span>
          {art}
        </button>
      </li>
    );
  }
  const battleCard = (sample: Sample) =>
    card(
      sample,
      [
        plural(sample.fights, "fight"),
        plural(sample.units, "unit"),
        plural(sample.players, "player"),
      ],
      () => startBattle(sample.key),
      sample.key === FLAGSHIP ? <ScaleArt /> : undefined,
    );

  return (
    <section class="stack" aria-labelledby="samples">
      <h2 id="samples">Start a sample</h2>
      {games.map((game, index) => (
        <section key={game} class="game" style={{ "--game": sideColour(index) }}>
          <h3 class="eyebrow">{rulesets.find(({ key }) => key === game)?.name}</h3>
          <ul class="samples">
            {ordered.filter(({ ruleset }) => ruleset === game).map(battleCard)}
          </ul>
        </section>
      ))}
      <section class="game" style={{ "--game": sideColour(games.length) }}>
        <h3 class="eyebrow">A whole campaign</h3>
        <ul class="samples">
          {card(
            war,
            [plural(war.places, "place"), plural(war.forces, "force")],
            startWar,
            <WarArt />,
          )}
        </ul>
      </section>
    </section>
  );
}

async function startBattle(sample: string) {
  const battle = await api.post(
    "/api/samples/{sample}",
    { sample },
    { campaign: campaign.value?.id },
  );
  return `/battles/${battle.id}`;
}

async function startWar() {
  chosenCampaign.value = (await api.post("/api/sample-war")).campaign;
  return "/war?show=theatre";
}
