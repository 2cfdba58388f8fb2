import { api } from "../api/client";
import type { BattleRow, Done } from "../api/types";
import type { Command } from "../table/live";
import { newId } from "../table/live/outbox";

export const SHELVES = ["Needs you", "Under way", "Not begun", "Ended"] as const;

interface Need {
  shelf: (typeof SHELVES)[number];
  label: string;
  tone?: "good" | "warn" | "danger" | "info" | "secret";
  /** The words on the button that advances it. */
  verb?: string;
}

/** The most pressing first. */
export const NEEDS: Record<BattleRow["need"], Need> = {
  turn: { shelf: "Needs you", label: "Your turn", tone: "warn", verb: "Resolve" },
  orders: { shelf: "Needs you", label: "Your orders", tone: "warn", verb: "Declare" },
  result: { shelf: "Needs you", label: "Result ready", tone: "secret", verb: "Accept" },
  failed: { shelf: "Needs you", label: "Job failed", tone: "danger", verb: "Try again" },
  paused: { shelf: "Needs you", label: "Paused", tone: "warn", verb: "Resume" },
  idle: { shelf: "Needs you", label: "Standing by", tone: "info", verb: "Run" },
  players: { shelf: "Under way", label: "Players declaring", tone: "good", verb: "Don't wait" },
  working: { shelf: "Under way", label: "With a worker", tone: "info" },
  setup: { shelf: "Not begun", label: "Not begun", verb: "Begin" },
  ended: { shelf: "Ended", label: "Ended" },
};

const RANKS = Object.keys(NEEDS);

/** Among equals, the one that has waited longest; of those that have ended, the latest. */
export function byNeed(one: BattleRow, other: BattleRow): number {
  const waited = one.need === "ended" ? other.time - one.time : one.time - other.time;
  return (
    RANKS.indexOf(one.need) - RANKS.indexOf(other.need) || waited || one.id.localeCompare(other.id)
  );
}

/** It names the round on show, so it is refused if the battle has moved on since. */
export function command({ id, summary }: BattleRow, command: Command): Promise<Done> {
  const stamp = { type: "command", id: newId(), round: summary.round, epoch: summary.epoch ?? 0 };
  return api.post<Done>(`/battles/${id}/commands`, { ...stamp, command });
}

export async function advance(row: BattleRow) {
  for (const step of row.advance) await command(row, step);
}

/** Advancing many at once never takes a round away from players who are still declaring. */
export function advancesInBulk(row: BattleRow): boolean {
  return row.advance.length > 0 && row.need !== "players";
}
