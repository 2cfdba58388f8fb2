import {
  Check,
  Cpu,
  Dices,
  EyeOff,
  FastForward,
  PenLine,
  StepForward,
  Users,
  X,
} from "lucide-preact";
import { useState } from "preact/hooks";
import type { FightSetup, JobView, View } from "../api/types";
import { useTable } from "../live";
import { Button, Checkbox, DropMenu, plural, SelectField } from "../ui";
import { fightOf } from "../view/reading";
import { JobProgress } from "./JobStatus";
import { METHODS, type Method } from "./methods";
import { ResultDialog } from "./ResultDialog";
import { isWorking, useJob } from "./useJobs";
import "./jobs.css";

/** The GM's controls for having a worker settle the fight on show. */
export function JobPanel({ fight: shown }: { fight: string }) {
  const { view, send } = useTable();
  const fight = outermost(view, shown);
  const { status, background } = view.fights[fight] ?? {};
  if (status !== "open" || view.clock.phase === "setup" || view.head.manual) return null;
  if (background) return <Background key={fight} fight={fight} />;
  const items = METHODS.map(([method, label]) => ({
    label,
    onSelect: () => send({ type: "run_fight", fight, method }),
  }));
  return (
    <DropMenu variant="plain" small icon={Cpu} items={items}>
      Settle without players
    </DropMenu>
  );
}

/** Fights aboard a craft share the job of the open fight around them. */
function outermost(view: View, fight: string): string {
  const outer = fightOf(view, view.fights[fight]?.aboard) ?? "";
  return view.fights[outer]?.status === "open" ? outermost(view, outer) : fight;
}

function Background({ fight }: { fight: string }) {
  const { view, send } = useTable();
  const job = useJob(fight);
  const [chosen, setChosen] = useState<Method>();
  const setup = view.fights[fight]?.setup as FightSetup;
  const method = chosen ?? (view.fights[fight]?.method === "computer" ? "full" : "simple");
  const run = (span: JobView["span"]) => send({ type: "run_fight", fight, span, method: chosen });
  const change = (fields: Partial<FightSetup>) =>
    send({ type: "amend", part: "fight", id: fight, fields });
  const stop = () => send({ type: "stop_fight", fight });
  return (
    <section class="job-panel stack" aria-label="In the background">
      <h3 class="eyebrow">In the background</h3>
      {job && isWorking(job) && (
        <div class="row">
          <span class="grow">
            <JobProgress job={job} />
          </span>
          <Button small icon={X} onClick={stop}>
            Cancel
          </Button>
        </div>
      )}
      {job?.status === "ready" && (
        <Result job={job} method={chosen} onAgain={() => run(job.span)} onDiscard={stop} />
      )}
      {job?.status === "failed" && <p class="field-error">No result: {job.note}.</p>}
      {job?.status === "cancelled" && <p class="muted">Stopped. It waits until you run it.</p>}
      {(!job || job.status === "stale" || job.status === "accepted") && (
        <p class="muted">
          {view.head.order.some((id) => !view.fights[id]?.background)
            ? "A worker takes it up when the round resolves."
            : "It waits for you to run it."}
        </p>
      )}
      <SelectField label="Method" value={method} options={METHODS} onValue={setChosen} />
      <div class="row">
        <Button small icon={FastForward} onClick={() => run("end")}>
          Run to the end
        </Button>
        <Button small icon={StepForward} onClick={() => run("round")}>
          One round
        </Button>
        <Button small icon={Users} onClick={() => change({ method: "live" })}>
          Play it live
        </Button>
      </div>
      <Checkbox
        label="Accept results without asking me"
        checked={setup.auto_accept ?? false}
        onValue={(auto_accept) => change({ auto_accept })}
      />
    </section>
  );
}

function Result(props: {
  job: JobView;
  method?: Method;
  onAgain: () => void;
  onDiscard: () => void;
}) {
  const { view, live, send } = useTable();
  const { job } = props;
  const [reviewing, setReviewing] = useState(false);
  return (
    <div class="job-result stack">
      <div>
        <p class="job-outcome" dir="auto">
          {job.note}
        </p>
        <p class="job-secret">
          <EyeOff size={13} aria-hidden="true" />
          {plural(job.rounds, "round")}, for your eyes only
        </p>
      </div>
      <div class="row">
        <Button
          small
          variant="primary"
          icon={Check}
          onClick={() => send({ type: "accept_result", job: job.id })}
        >
          Accept
        </Button>
        <Button small icon={PenLine} onClick={() => setReviewing(true)}>
          Review
        </Button>
        <Button small variant="ghost" icon={Dices} label="Roll again" onClick={props.onAgain} />
        <Button small variant="ghost" icon={X} label="Discard" onClick={props.onDiscard} />
      </div>
      {reviewing && (
        <ResultDialog
          battle={live.battle}
          job={job}
          sides={view.head.sides}
          method={props.method}
          send={send}
          onClose={() => setReviewing(false)}
        />
      )}
    </div>
  );
}
