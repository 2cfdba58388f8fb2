import { RotateCcw, Square } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Findings, Question, View } from "../api/types";
import { METHODS } from "../jobs/methods";
import { Button, Failure, plural, SelectField, Tabs, TextField } from "../ui";
import { BalanceChart, kindsOf } from "./Balance";
import { useFindings } from "./findings";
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
export function OddsPanel({ battle, view, at }: OddsProps) {
  const [tab, setTab] = useState<"odds" | "balance">("odds");
  const [method, setMethod] = useState<NonNullable<Question["method"]>>(() =>
    view.head.order.every((id) => view.fights[id]?.method === "simple") ? "simple" : "full",
  );
  const [runs, setRuns] = useState({ odds: "1000", balance: "200" });
  const [seed, setSeed] = useState("0");
  const [unit, setUnit] = useState("");
  const balancing = tab === "balance";
  const question = {
    at,
    method,
    runs: Number(runs[tab]),
    seed: Number(seed),
    balance: balancing ? unit : null,
  };
  const { findings, error, stop, restart } = useFindings(
    battle,
    balancing && !unit ? null : question,
  );
  return (
    <div class="odds stack">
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
