import { signal } from "@preact/signals";
import { api, type Query } from "../api/client";
import type { Cause, Chapter, Reel, Replay, TimelinePage } from "../api/types";
import type { LinePlace, Moment, Source } from "./source";

const REELS_KEPT = 12;

export function viewpointOf(query: URLSearchParams): Query {
  return { player: query.get("player"), spectator: query.get("spectator") };
}

export function openReplay(battle: string, query: Query = {}): Promise<Replay> {
  return api.get<Replay>(`/battles/${battle}/replay`, query);
}

/** A replay that the server sends a round at a time, as it stood when it was opened. */
export class Served implements Source {
  readonly rounds: number[];
  readonly chapters = signal<ReadonlyMap<number, Chapter>>(new Map());
  private readonly reels = new Map<number, Promise<Reel>>();
  private readonly query: Query;

  constructor(
    private readonly battle: string,
    viewpoint: Query,
    opened: Replay,
  ) {
    this.rounds = opened.rounds;
    this.query = { ...viewpoint, until: opened.until };
    this.reels.set(opened.reel.round, Promise.resolve(opened.reel));
  }

  reel(round: number): Promise<Reel> {
    const reel = this.reels.get(round) ?? this.get<Reel>("replay/reel", { round });
    this.reels.delete(round);
    this.reels.set(round, reel);
    for (const old of [...this.reels.keys()].slice(0, -REELS_KEPT)) this.reels.delete(old);
    reel.catch(() => this.reels.delete(round));
    return reel;
  }

  why(place: LinePlace): Promise<Cause[]> {
    return this.get("why", { ...place });
  }

  async locate({ at }: Cause): Promise<Moment> {
    const { reel, step } = await openReplay(this.battle, { ...this.query, at });
    return { round: reel.round, step };
  }

  async loadTimeline(wanted: AbortSignal) {
    for (let round: number | null | undefined = 0; round != null && !wanted.aborted; ) {
      const page: TimelinePage = await this.get("replay/timeline", { round });
      const more = page.chapters.map((chapter) => [chapter.round, chapter] as const);
      this.chapters.value = new Map([...this.chapters.value, ...more]);
      round = page.later;
    }
  }

  private get<T>(path: string, query: Query): Promise<T> {
    return api.get<T>(`/battles/${this.battle}/${path}`, { ...this.query, ...query });
  }
}
