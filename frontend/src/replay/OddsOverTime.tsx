import { Play } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { Odds, Question, Replay } from "../api/types";
import { METHODS } from "../jobs/methods";
import { colourOf, percent } from "../odds/figures";
import { askOdds } from "../odds/findings";
import { LineChart } from "../report/LineChart";
import { Button, Failure, SelectField } from "../ui";

const RUNS = 200;
const MOST_POINTS = 24;

type Method = NonNullable<Question["method"]>;

/** The starts of evenly spread rounds, and the end. */
function momentsOf({ rounds, starts, until, ended }: Replay) {
  const every = Math.ceil(rounds.length / MOST_POINTS);
  const spread = rounds
    .map((round, index) => ({ round, label: `${round}`, at: starts[index] as string }))
    .filter((_, index) => index % every === 0);
  return [...spread, { round: rounds.at(-1) as number, label: ended ? "End" : "Now", at: until }];
}

function useOddsOverTime(battle: string, opened: Replay, method: Method) {
  const [found, setFound] = useState<{ odds: Odds[]; error?: Error }>({ odds: [] });
  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    const odds: Odds[] = [];
    setFound({ odds: [] });
    async function askEach() {
      for (const { at } of momentsOf(opened)) {
        const findings = await askOdds(battle, { at, method, runs: RUNS }, { signal });
        if (signal.aborted) return;
        if (findings.status !== "done" || !findings.odds) throw new Error(findings.note);
        odds.push(findings.odds);
        setFound({ odds: [...odds] });
      }
    }
    askEach().catch((error) => signal.aborted || setFound({ odds, error }));
    return () => leaving.abort();
  }, [battle, opened, method]);
  return found;
}

interface Props {
  battle: string;
  opened: Replay;
  onRound: (round: number) => void;
}

/** Each side's chance to win, played out from the start of each round. */
export function OddsOverTime({ battle, opened, onRound }: Props) {
  const { view } = opened.reel;
  const simple = Object.values(view.fights).every(({ method }) => method === "simple");
  const [method, setMethod] = useState<Method>(simple ? "simple" : "full");
  const [chosen, setChosen] = useState("");
  const { odds, error } = useOddsOverTime(battle, opened, method);
  const moments = momentsOf(opened);
  const fights = odds.at(-1)?.fights ?? [];
  const fight = fights.find((each) => each.fight === chosen) ?? fights[0];
  const series = (fight?.shares ?? [])
    .map(({ name, side }) => ({
      name,
      side,
      colour: colourOf(view.head.sides, side),
      values: odds.map((each) => {
        const shares = each.fights.find((one) => one.fight === fight?.fight)?.shares;
        return shares && (shares.find((share) => share.side === side)?.share ?? 0);
      }),
    }))
    .filter(({ side, values }) => side !== null || values.some(Boolean));
  const done = odds.length === moments.length;
  const turn = done ? turningPoint(series.filter(({ side }) => side !== null)) : undefined;
  const round = moments[turn?.place ?? 0]?.round as number;
  return (
    <div class="stack chances">
      <div class="chances-question">
        <SelectField
          label="Fight"
          value={fight?.fight ?? ""}
          disabled={!fight}
          options={fights.map((each) => [each.fight, each.name] as const)}
          onValue={setChosen}
        />
        <SelectField label="Method" value={method} options={METHODS} onValue={setMethod} />
      </div>
      {error && <Failure error={error} />}
      <LineChart
        title="Chance to win at the start of each round"
        labels={moments.map(({ label }) => label)}
        series={series}
        top={1}
        format={percent}
        band={turn?.place}
      />
      {turn && (
        <div class="share-row">
          <p class="grow">
            <strong>The turning point came in round {round}.</strong> The chance of{" "}
            <bdi>{turn.name}</bdi> rose from {percent(turn.from)} to {percent(turn.to)}.
          </p>
          <Button icon={Play} onClick={() => onRound(round)}>
            Watch it
          </Button>
        </div>
      )}
      <p class="muted row" role="status">
        {!done && !error && <span class="spinner" />}
        {done
          ? `The computer played on ${RUNS} times from each point, which is good to about 7 points.`
          : `Working out point ${odds.length + 1} of ${moments.length}.`}
      </p>
    </div>
  );
}

/** A rise smaller than this could be the luck of the runs. */
const LEAST_TURN = 0.1;

/** The largest rise of any side from one point to the next. */
function turningPoint(series: { name: string; values: (number | undefined)[] }[]) {
  return series
    .flatMap(({ name, values }) =>
      values.slice(1).map((to = 0, place) => ({ name, place, from: values[place] ?? to, to })),
    )
    .filter(({ from, to }) => to - from >= LEAST_TURN)
    .toSorted((one, other) => other.to - other.from - (one.to - one.from))[0];
}
