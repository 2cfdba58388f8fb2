import { Archive, ArchiveRestore, BookUser, Percent, Trash2, Users } from "lucide-preact";
import type { BattleRow, JobView } from "../api/types";
import { JobProgress } from "../jobs/JobStatus";
import { isWorking } from "../jobs/useJobs";
import { attempt, Badge, Button, cx, DropMenu, LinkButton, plural } from "../ui";
import { advance, advancesInBulk, command, detailOf, NEEDS } from "./needs";
import { Sparkline } from "./Sparkline";

export interface RowActions {
  advance: (rows: BattleRow[]) => void;
  archive: (rows: BattleRow[], archived: boolean) => void;
  remove: (rows: BattleRow[]) => void;
  adopt: (row: BattleRow) => void;
  choose: (rows: BattleRow[], chosen: boolean) => void;
  /** Opens a job's result or, with no job, the odds. */
  inspect: (row: BattleRow, job?: JobView) => void;
}

interface Props {
  row: BattleRow;
  /** It has left the list, and only keeps its place for a moment. */
  gone: boolean;
  chosen: boolean;
  busy: boolean;
  actions: RowActions;
}

export function BattleLine({ row, gone, chosen, busy, actions }: Props) {
  const { summary, archived } = row;
  const { name, round, scale, players } = summary;
  const coming = Object.values(summary.coming ?? {}).reduce((sum, count) => sum + count, 0);
  const { tone, verb, section } = NEEDS[row.need];
  const ready = row.jobs.find(({ status }) => status === "ready");
  const working = row.jobs.filter(isWorking);
  const allAway = row.adventures && !summary.open_fights;
  const cancel = () =>
    attempt(Promise.all(working.map(({ fight }) => command(row, { type: "stop_fight", fight }))));
  return (
    <li
      class={cx(
        "war-line",
        tone,
        section === "Needs you" && "pressing",
        chosen && "chosen",
        gone && "gone",
      )}
      aria-label={name}
    >
      <input
        type="checkbox"
        aria-label={`Select ${name}`}
        checked={chosen}
        onChange={() => actions.choose([row], !chosen)}
      />
      <div class="war-name">
        <a class="truncate" dir="auto" href={`/battles/${row.id}`}>
          {name}
        </a>
        <p class="muted number">
          {[
            round > 0 && `Round ${round}`,
            scale,
            coming > 0 && `${coming} on the way`,
            row.parent ? "side adventure" : row.copies && "a copy",
          ]
            .filter(Boolean)
            .join(" · ")}
          {players && (
            <span class="war-players" role="img" aria-label={plural(players, "player")}>
              <Users size={12} /> {players}
            </span>
          )}
        </p>
      </div>
      {!allAway && <Sparkline row={row} />}
      <div class="war-need">
        <div class="war-badges">
          {[row.need, ...(row.also ?? [])].map((need) => (
            <Badge key={need} tone={NEEDS[need].tone}>
              {NEEDS[need].label}
            </Badge>
          ))}
        </div>
        <Detail row={row} />
      </div>
      <p class="war-latest muted" dir="auto" title={row.latest}>
        {row.latest}
      </p>
      <div class="war-actions">
        {ready && (
          <Button small label={`Review: ${name}`} onClick={() => actions.inspect(row, ready)}>
            Review
          </Button>
        )}
        {row.need === "working" && working.length > 0 && (
          <Button small label={`Cancel: ${name}`} onClick={cancel}>
            Cancel
          </Button>
        )}
        {row.advance.length > 0 && (
          <Button
            small
            variant={section === "Needs you" ? "primary" : "plain"}
            label={`${verb}: ${name}`}
            disabled={busy}
            onClick={() => actions.advance([row])}
          >
            {verb}
          </Button>
        )}
        {section === "Needs you" && row.advance.length === 0 && (
          <LinkButton small variant="primary" label={`Open: ${name}`} href={`/battles/${row.id}`}>
            Open
          </LinkButton>
        )}
        <DropMenu
          small
          label={`More for ${name}`}
          items={[
            row.need !== "ended" && {
              label: "Odds and balance",
              icon: Percent,
              onSelect: () => actions.inspect(row),
            },
            Boolean(row.copies && !row.parent) && {
              label: "Adopt its result…",
              icon: BookUser,
              onSelect: () => actions.adopt(row),
            },
            {
              label: archived ? "Unarchive" : "Archive",
              icon: archived ? ArchiveRestore : Archive,
              onSelect: () => actions.archive([row], !archived),
            },
            !row.parent && {
              label: "Delete…",
              icon: Trash2,
              danger: true,
              onSelect: () => actions.remove([row]),
            },
          ]}
        />
      </div>
    </li>
  );
}

function Detail({ row }: { row: BattleRow }) {
  const job = row.jobs.find(isWorking);
  if (row.need === "working" && job) return <JobProgress job={job} />;
  const details = [row.need, ...(row.also ?? [])].map((need) => detailOf(row, need));
  const text = details.filter(Boolean).join(" · ");
  return (
    <p dir="auto" title={text}>
      {text}
    </p>
  );
}

/** The same in brief, for the theatre. */
export function Standing({ row }: { row: BattleRow }) {
  const { label, tone, verb } = NEEDS[row.need];
  return (
    <>
      Round {row.summary.round}
      <Badge tone={tone}>{label}</Badge>
      {!row.summary.live && advancesInBulk(row) && (
        <Button small onClick={() => attempt(advance(row))}>
          {verb}
        </Button>
      )}
    </>
  );
}
