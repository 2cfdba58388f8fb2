import { api } from "../api/client";
import { newId } from "../api/ids";
import type { BattleRow, Done, JobView, Submission } from "../api/types";
import type { Command } from "../live";

export const SECTIONS = ["Needs you", "Under way", "Not begun", "Ended"] as const;

interface Need {
  section: (typeof SECTIONS)[number];
  label: string;
  tone?: "good" | "warn" | "danger" | "info" | "secret";
  /** The words on the button that advances it. */
  verb?: string;
}

/** The most pressing first. */
export const NEEDS: Record<BattleRow["need"], Need> = {
  roll: { section: "Needs you", label: "Your roll", tone: "warn", verb: "Roll for me" },
  turn: { section: "Needs you", label: "Your turn", tone: "warn", verb: "Resolve" },
  ruling: { section: "Needs you", label: "Your ruling", tone: "warn" },
  fate: { section: "Needs you", label: "Character down", tone: "danger" },
  orders: { section: "Needs you", label: "Your orders", tone: "warn", verb: "Declare" },
  adventure: { section: "Needs you", label: "Adventure over", tone: "info", verb: "Bring back" },
  result: { section: "Needs you", label: "Result ready", tone: "secret", verb: "Accept" },
  failed: { section: "Needs you", label: "Job failed", tone: "danger", verb: "Try again" },
  paused: { section: "Needs you", label: "Paused", tone: "warn", verb: "Resume" },
  idle: { section: "Needs you", label: "Standing by", tone: "info", verb: "Run" },
  players: { section: "Under way", label: "Players declaring", tone: "good", verb: "Don't wait" },
  rolling: { section: "Under way", label: "Player rolling", tone: "good", verb: "Don't wait" },
  working: { section: "Under way", label: "With a worker", tone: "info" },
  away: { section: "Under way", label: "On a side adventure", tone: "info" },
  setup: { section: "Not begun", label: "Not begun", verb: "Begin" },
  ended: { section: "Ended", label: "Ended" },
};

const RANKS = Object.keys(NEEDS);

/** Among equals, the one that has waited longest; of those that have ended, the latest. */
export function byNeed(one: BattleRow, other: BattleRow): number {
  const waited = one.need === "ended" ? other.time - one.time : one.time - other.time;
  return (
    RANKS.indexOf(one.need) - RANKS.indexOf(other.need) || waited || one.id.localeCompare(other.id)
  );
}

/** What a need is for, or whom it waits on. */
export function detailOf(row: BattleRow, need: BattleRow["need"]): string {
  const { summary, jobs, adventures = [] } = row;
  const { waiting_for: players = [], rulings = [], fates = [], roll = "" } = summary;
  const notes = (status: JobView["status"]) =>
    jobs
      .filter((job) => job.status === status)
      .map(({ fight, note }) =>
        summary.open_fights === 1 ? note : `${summary.background?.[fight]} · ${note}`,
      )
      .join("; ");
  switch (need) {
    case "turn":
    case "orders":
    case "players":
      return `Waiting for ${[...(summary.waiting_for_gm ? ["you"] : []), ...players].join(", ")}`;
    case "roll":
    case "rolling":
      return roll;
    case "ruling":
      return `On an attempt by ${rulings.join(", ")}`;
    case "fate":
      return `Decide the fate of ${fates.join(", ")}`;
    case "adventure":
    case "away":
      return adventures
        .map(({ name, result }) => (result ? `${name} · ${result}` : name))
        .join("; ");
    case "result":
      return notes("ready");
    case "failed":
      return notes("failed");
    default:
      return "";
  }
}

/** It names the round and the turn on show, so it is refused if the battle has moved on since. */
export function command({ id, summary }: BattleRow, command: Command): Promise<Done> {
  const { round, epoch = 0, step = "" } = summary;
  const submission: Submission = { type: "command", id: newId(), round, epoch, step, command };
  return api.post("/api/battles/{battle}/commands", { battle: id }, submission);
}

export async function advance(row: BattleRow) {
  for (const step of row.advance) await command(row, step);
}

/** Advancing many at once never takes a round away from players who are still declaring or rolling. */
export function advancesInBulk(row: BattleRow): boolean {
  return row.advance.length > 0 && NEEDS[row.need].section !== "Under way";
}
