import type { Signal } from "@preact/signals";
import type { Cause, Chapter, Reel } from "../api/types";

/** A frame of a round's reel. A `step` past the reel's end stands for its last frame. */
export interface Moment {
  round: number;
  step: number;
}

/** A line of the log: within the action that begins `at`, and perhaps within a group's line. */
export interface LinePlace {
  at: string;
  line: number;
  detail?: number;
}

/** Where a replay comes from: the server, or the page itself. */
export interface Source {
  rounds: readonly number[];
  /** By round. They may arrive bit by bit. */
  chapters: Signal<ReadonlyMap<number, Chapter>>;
  reel(round: number): Promise<Reel>;
  why(place: LinePlace, round: number): Promise<Cause[]>;
  locate(cause: Cause): Promise<Moment>;
}
