import { signal } from "@preact/signals";
import { applyPatch } from "../api/patch";
import type { Entry, Frame, Patch, Reel, View } from "../api/types";
import { attempt } from "../ui";
import type { Moment, Source } from "./source";

export const SPEEDS = [0.5, 1, 2, 4, 16];
/** Above this, the map cannot keep up with its own animation. */
const FASTEST_ANIMATED = 2;
const TABLES = [
  "fights",
  "units",
  "cards",
  "orders",
  "courses",
  "plans",
  "decks",
  "fields",
] as const;
const FRAME_MS = 450;
const LINE_MS = 260;
const MOST_LINES_WAITED = 10;

/** All that is shown of one moment. It follows from the moment alone, however that was reached. */
export interface Position extends Moment {
  reel: Reel;
  view: View;
  /** The round's log so far. */
  entries: Entry[];
  /** The lines to animate: given only after one step forward. */
  fresh?: Entry[];
}

export function logOf(frame: Frame | undefined): Entry[] {
  return frame?.patch.log ?? [];
}

/** One patch for many, since applying each would copy a large battle's tables every time. */
function combined(frames: Frame[]): Patch {
  const all: Patch = {};
  for (const { patch } of frames) {
    all.head = patch.head ?? all.head;
    all.clock = patch.clock ?? all.clock;
    for (const table of TABLES)
      if (patch[table]) all[table] = Object.assign(all[table] ?? {}, patch[table]) as never;
  }
  return all;
}

export function positionIn(reel: Reel, wanted: number, from?: Position): Position {
  const step = Math.max(0, Math.min(wanted, reel.frames.length - 1));
  const frames = reel.frames.slice(0, step + 1);
  const base = from?.reel === reel && from.step <= step ? from : { view: reel.view, step: 0 };
  const view = applyPatch(base.view, combined(frames.slice(base.step + 1)));
  return { round: reel.round, step, reel, view, entries: frames.flatMap(logOf) };
}

export class Playhead {
  readonly position;
  readonly playing = signal(false);
  readonly speed = signal(1);
  private asked = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly source: Source,
    reel: Reel,
    step: number,
  ) {
    this.position = signal(positionIn(reel, step));
  }

  get atStart(): boolean {
    const { round, step } = this.position.value;
    return step === 0 && round === this.source.rounds[0];
  }

  get atEnd(): boolean {
    return this.next() === undefined;
  }

  /** `pick` chooses the step once the round's length is known. */
  async show(round: number, pick: (steps: number) => number, animate = false) {
    const turn = ++this.asked;
    clearTimeout(this.timer);
    const reel = await attempt(this.source.reel(round));
    if (turn !== this.asked) return;
    if (!reel) return this.pause();
    const position = positionIn(reel, pick(reel.frames.length), this.position.value);
    const fresh = animate ? [...logOf(reel.frames[position.step])] : undefined;
    this.position.value = { ...position, fresh };
    if (this.playing.value) this.waitAndGoOn();
  }

  seek({ round, step }: Moment, animate = false) {
    return this.show(round, () => step, animate);
  }

  forward() {
    const next = this.next();
    if (next) this.seek(next, !this.playing.value || this.speed.value <= FASTEST_ANIMATED);
  }

  back() {
    const { round, step } = this.position.value;
    const before = this.roundAfter(-1);
    if (step > 0) this.seek({ round, step: step - 1 });
    else if (before !== undefined) this.seek({ round: before, step: Infinity });
  }

  nextRound() {
    const round = this.roundAfter(1);
    if (round === undefined) this.toEnd();
    else this.seek({ round, step: 0 });
  }

  previousRound() {
    const { round, step } = this.position.value;
    this.seek({ round: step > 0 ? round : (this.roundAfter(-1) ?? round), step: 0 });
  }

  toStart() {
    this.seek({ round: this.source.rounds[0] as number, step: 0 });
  }

  toEnd() {
    this.seek({ round: this.source.rounds.at(-1) as number, step: Infinity });
  }

  toggle() {
    if (this.playing.value) return this.pause();
    this.playing.value = true;
    if (this.atEnd) this.toStart();
    else this.forward();
  }

  pause() {
    this.asked++;
    clearTimeout(this.timer);
    this.playing.value = false;
  }

  private waitAndGoOn() {
    if (this.atEnd) return this.pause();
    const { reel, step } = this.position.value;
    const lines = logOf(reel.frames[step])
      .flatMap((entry) => entry.details ?? [entry])
      .filter(({ kind }) => kind !== "initiative");
    const wait = FRAME_MS + LINE_MS * Math.min(lines.length, MOST_LINES_WAITED);
    this.timer = setTimeout(() => this.forward(), wait / this.speed.value);
    const following = this.roundAfter(1);
    // Fetched ahead of time. If that fails, it is asked for again when it is needed.
    if (following !== undefined) this.source.reel(following).catch(() => {});
  }

  private next(): Moment | undefined {
    const { round, step, reel } = this.position.value;
    if (step + 1 < reel.frames.length) return { round, step: step + 1 };
    const following = this.roundAfter(1);
    return following === undefined ? undefined : { round: following, step: 0 };
  }

  private roundAfter(offset: number): number | undefined {
    const { rounds } = this.source;
    return rounds[rounds.indexOf(this.position.value.round) + offset];
  }
}
