import { RefreshCw, RotateCcw, Square } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { Findings, RunningQuestion, View } from "../api/types";
import { useLoad } from "../api/useLoad";
import { METHODS, type Method } from "../jobs/methods";
import { Await, Button, cx, Failure, plural, SelectField, Tabs, TextField } from "../ui";
import { BalanceChart, kindsOf } from "./Balance";
import { useFindings, useStaleness } from "./findings";
import { OddsCharts } from "./OddsCharts";
import "./odds.css";

export interface OddsProps {
  battle: string;
  /** The battle as the GM sees it at that moment. */
  view: View;
  /** The handle of the commit to play on from. By default, the latest. */
  at?: string;
}

const TABS = [
  { id: "odds", label: "Odds" },
  { id: "balance", label: "Balance" },
] as const;
const RUNS = [200, 1000, 10_000, 100_000].map(
  (runs) => [`${runs}`, runs.toLocaleString("en")] as const,
);

/** The odds from one moment of a battle, and the search for an even fight. */
export function OddsPanel(props: OddsProps) {
  const { battle, at } = props;
  const running = useLoad(
    () => api.get("/api/battles/{battle}/odds", { battle, at }),
    [battle, at],
  );
  return <Await loaded={running}>{([latest]) => <Questions {...props} resumed={latest} />}</Await>;
}

/** It starts from the `resumed` question, which workers were still on as it opened. */
function Questions({ battle, view, at, resumed }: OddsProps & { resumed?: RunningQuestion }) {
  const [tab, setTab] = useState<"odds" | "balance">(resumed?.balance ? "balance" : "odds");
  const simple = view.head.order.every((id) => view.fights[id]?.method === "simple");
  const [method, setMethod] = useState<Method>(resumed?.method ?? (simple ? "simple" : "full"));
  const [runs, setRuns] = useState({
    odds: "1000",
    balance: "200",
    ...(resumed && { [tab]: `${resumed.runs}` }),
  });
  const [seed, setSeed] = useState(`${resumed?.seed ?? 0}`);
  const [unit, setUnit] = useState(resumed?.balance ?? "");
  const [moment, setMoment] = useState(resumed?.at ?? at);
  const balancing = tab === "balance";
  const question = {
    at: moment,
    method,
    runs: Number(runs[tab]),
    seed: Number(seed),
    balance: balancing ? unit : null,
  };
  const { findings, error, stop, restart } = useFindings(
    battle,
    balancing && !unit ? null : question,
  );
  const stale = useStaleness(battle, at ? undefined : findings?.id, view);
  const bringUpToDate = () => {
    setMoment(at);
    restart();
  };
  return (
    <div class={cx("odds stack", stale && "stale")}>
      <Tabs label="Questions" tabs={TABS} value={tab} onValue={setTab} />
      <div class="odds-question">
        <SelectField label="Method" value={method} options={METHODS} onValue={setMethod} />
        <SelectField
          label={balancing ? "Runs a try" : "Runs"}
          value={runs[tab]}
          options={RUNS}
          onValue={(chosen) => setRuns({ ...runs, [tab]: chosen })}
        />
        <TextField label="Seed" type="number" min={0} value={seed} onValue={setSeed} />
      </div>
      {balancing && (
        <SelectField
          label="How many of these make it an even fight?"
          value={unit}
          options={[["", "Choose a unit"], ...kindsOf(view)]}
          onValue={setUnit}
        />
      )}
      {error && <Failure error={error} onRetry={restart} />}
      {stale && (
        <p class="odds-stale row" role="status">
          <span class="grow">The battle has changed since these figures were worked out.</span>
          <Button small variant="primary" icon={RefreshCw} onClick={bringUpToDate}>
            Work them out again
          </Button>
        </p>
      )}
      {findings && (
        <Progress findings={findings} onStop={stop} onRestart={restart}>
          {balancing ? searchText(findings) : runsText(findings)}
        </Progress>
      )}
      {findings?.odds && <OddsCharts odds={findings.odds} view={view} />}
      {findings?.trials && <BalanceChart findings={findings} view={view} unit={unit} />}
    </div>
  );
}

function runsText({ odds, runs, status }: Findings): string {
  if (!odds) return status === "running" ? "Waiting for a worker" : "No runs";
  const played = odds.runs < runs ? `${odds.runs.toLocaleString("en")} of ` : "";
  return `${played}${plural(runs, "run")}, of ${odds.rounds.toFixed(1)} rounds on average. Margins hold 19 times in 20`;
}

function searchText({ trials = [], trying }: Findings): string {
  return trying ? `Trying ${trying}` : `${plural(trials.length, "number")} tried`;
}

function Progress(props: {
  findings: Findings;
  onStop: () => void;
  onRestart: () => void;
  children: ComponentChildren;
}) {
  const { status, note } = props.findings;
  return (
    <p class="odds-progress muted number">
      {status === "running" && <span class="spinner" />}
      <span class="grow">
        {props.children}
        {note && ` (${note})`}.
      </span>
      {status === "running" && (
        <Button small icon={Square} onClick={props.onStop}>
          Stop
        </Button>
      )}
      {status === "stopped" && (
        <Button small icon={RotateCcw} onClick={props.onRestart}>
          Start again
        </Button>
      )}
    </p>
  );
}
