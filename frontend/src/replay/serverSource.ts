import { signal } from "@preact/signals";
import { api } from "../api/client";
import type { Cause, Chapter, Reel, Replay, TimelinePage, Viewpoint } from "../api/types";
import type { BattleParams } from "../api/viewpoint";
import type { LinePlace, Moment, Source } from "./source";

const REELS_KEPT = 12;

/** A replay that the server sends a round at a time, as it stood when it was opened. */
export class ServerSource implements Source {
  readonly rounds: number[];
  readonly chapters = signal<ReadonlyMap<number, Chapter>>(new Map());
  private readonly reels = new Map<number, Promise<Reel>>();
  private readonly params: BattleParams & { until: string };

  constructor(battle: string, viewpoint: Viewpoint, opened: Replay) {
    this.rounds = opened.rounds;
    this.params = { battle, ...viewpoint, until: opened.until };
    this.reels.set(opened.reel.round, Promise.resolve(opened.reel));
  }

  reel(round: number): Promise<Reel> {
    const reel =
      this.reels.get(round) ??
      api.get("/api/battles/{battle}/replay/reel", { ...this.params, round });
    this.reels.delete(round);
    this.reels.set(round, reel);
    for (const old of [...this.reels.keys()].slice(0, -REELS_KEPT)) this.reels.delete(old);
    reel.catch(() => this.reels.delete(round));
    return reel;
  }

  why(place: LinePlace): Promise<Cause[]> {
    return api.get("/api/battles/{battle}/why", { ...this.params, ...place });
  }

  async locate({ at }: Cause): Promise<Moment> {
    const { reel, step } = await api.get("/api/battles/{battle}/replay", { ...this.params, at });
    return { round: reel.round, step };
  }

  async loadTimeline(wanted: AbortSignal) {
    for (let round: number | null | undefined = 0; round != null && !wanted.aborted; ) {
      const page: TimelinePage = await api.get("/api/battles/{battle}/replay/timeline", {
        ...this.params,
        round,
      });
      const more = page.chapters.map((chapter) => [chapter.round, chapter] as const);
      this.chapters.value = new Map([...this.chapters.value, ...more]);
      round = page.later;
    }
  }
}
