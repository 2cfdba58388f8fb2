import { Archive, ArchiveRestore, Percent, Trash2, Users } from "lucide-preact";
import type { BattleRow, JobView } from "../api/types";
import { JobProgress } from "../jobs/JobStatus";
import { isWorking } from "../jobs/useJobs";
import { attempt, Badge, Button, cx, DropMenu, plural } from "../ui";
import { command, NEEDS } from "./needs";
import { Sparkline } from "./Sparkline";

export interface Deeds {
  advance: (rows: BattleRow[]) => void;
  archive: (rows: BattleRow[], archived: boolean) => void;
  remove: (rows: BattleRow[]) => void;
  choose: (rows: BattleRow[], chosen: boolean) => void;
  /** Opens a job's result or, with no job, the odds. */
  inspect: (row: BattleRow, job?: JobView) => void;
}

interface Props {
  row: BattleRow;
  chosen: boolean;
  busy: boolean;
  deeds: Deeds;
}

export function BattleLine({ row, chosen, busy, deeds }: Props) {
  const { summary, archived } = row;
  const { name, round, scale, players } = summary;
  const { label, tone, verb, shelf } = NEEDS[row.need];
  const ready = row.jobs.find(({ status }) => status === "ready");
  const working = row.jobs.filter(isWorking);
  const cancel = () =>
    attempt(Promise.all(working.map(({ fight }) => command(row, { type: "stop_fight", fight }))));
  return (
    <li
      class={cx("war-line", tone, shelf === "Needs you" && "pressing", chosen && "chosen")}
      aria-label={name}
    >
      <input
        type="checkbox"
        aria-label={`Select ${name}`}
        checked={chosen}
        onChange={() => deeds.choose([row], !chosen)}
      />
      <div class="war-name">
        <a class="truncate" dir="auto" href={`/battles/${row.id}`}>
          {name}
        </a>
        <p class="muted number">
          {[round > 0 && `Round ${round}`, scale, row.parent && "side adventure"]
            .filter(Boolean)
            .join(" · ")}
          {players && (
            <span class="war-players" role="img" aria-label={plural(players, "player")}>
              <Users size={12} /> {players}
            </span>
          )}
        </p>
      </div>
      <Sparkline row={row} />
      <div class="war-need">
        <Badge tone={tone}>{label}</Badge>
        <Detail row={row} />
      </div>
      <p class="war-latest muted" dir="auto" title={row.latest}>
        {row.latest}
      </p>
      <div class="war-actions">
        {ready && (
          <Button small onClick={() => deeds.inspect(row, ready)}>
            Review
          </Button>
        )}
        {row.need === "working" && working.length > 0 && (
          <Button small onClick={cancel}>
            Cancel
          </Button>
        )}
        {row.advance.length > 0 && (
          <Button
            small
            variant={shelf === "Needs you" ? "primary" : "plain"}
            disabled={busy}
            onClick={() => deeds.advance([row])}
          >
            {verb}
          </Button>
        )}
        <DropMenu
          small
          label={`More for ${name}`}
          items={[
            row.need !== "ended" && {
              label: "Odds and balance",
              icon: Percent,
              onSelect: () => deeds.inspect(row),
            },
            {
              label: archived ? "Bring back" : "Archive",
              icon: archived ? ArchiveRestore : Archive,
              onSelect: () => deeds.archive([row], !archived),
            },
            !row.parent && {
              label: "Delete…",
              icon: Trash2,
              danger: true,
              onSelect: () => deeds.remove([row]),
            },
          ]}
        />
      </div>
    </li>
  );
}

function Detail({ row: { need, summary, jobs } }: { row: BattleRow }) {
  const job = jobs.find(isWorking);
  if (need === "working" && job) return <JobProgress job={job} />;
  const status = need === "result" ? "ready" : need === "failed" && "failed";
  const notes = jobs
    .filter((each) => each.status === status)
    .map(({ fight, note }) =>
      summary.open_fights === 1 ? note : `${summary.background?.[fight]} · ${note}`,
    );
  const awaited = [...(summary.waiting_for_gm ? ["you"] : []), ...(summary.waiting_for ?? [])];
  const waits = ["turn", "orders", "players"].includes(need)
    ? `Waiting for ${awaited.join(", ")}`
    : "";
  const text = notes.join("; ") || waits;
  return (
    <p dir="auto" title={text}>
      {text}
    </p>
  );
}
