/** Plays log entries in their order of resolution, while the view is already at their end. */

import type { Entry, UnitView, View } from "../api/types";
import { bodyId, sideIndex } from "../view/reading";
import type { Point } from "../view/space";
import { between, clamp } from "../view/space";
import type { Slot } from "./layout";
import type { Scene } from "./scene";

interface Role {
  id: string;
  at: Point;
}

export interface Beat {
  entry: Entry;
  start: number;
  length: number;
  side: number;
  actor?: Role;
  target?: Role;
  /** It strikes the craft that the fight is aboard. */
  rocks: boolean;
  /** What the target's vital gauge gains or loses, on the last beat that changes it. */
  change?: string;
}

/** How long each kind of entry holds up the next, as a share of a shot. */
const PACE: Partial<Record<NonNullable<Entry["kind"]>, number>> = {
  hit: 1,
  miss: 1,
  critical: 1,
  move: 0.9,
  launch: 0.8,
  impact: 0.8,
  boarding: 0.8,
  capture: 0.8,
  loss: 0.8,
  crew: 0.5,
  system: 0.5,
  damage: 0.45,
  heal: 0.45,
};
const CHANGES_LOOK = new Set<Entry["kind"]>(["damage", "heal", "loss", "capture"]);
const SHOT_MS = 420;
const BEAT_MS = 800;
const GLIDE_MS = 380;
/** However much happens, the map is never further behind than this. */
const BACKLOG_MS = 6000;
const MOST_BEATS = 240;

/** Read from the gauge, since a log entry's amount may be in another scale than the unit's. */
function vitalChange(before?: UnitView, after?: UnitView): string | undefined {
  const [old, now] = [before, after].map((unit) =>
    unit?.gauges?.find(({ kind }) => kind === "vital"),
  );
  if (!old || !now || old.value === now.value || after?.detail === "rough") return undefined;
  const amount = Math.abs(now.value - old.value).toLocaleString("en");
  return `${now.value < old.value ? "−" : "+"}${amount} ${now.label}`;
}

interface Update {
  scene: Scene;
  before: View;
  view: View;
  log: readonly Entry[];
  /** The symbols as they stood before. */
  slots: readonly Slot[];
}

export class Playback {
  private beats: Beat[] = [];
  private glides = new Map<string, { from: Point; start: number }>();
  private looks = new Map<string, { unit: UnitView; until: number }>();
  private leaving = new Map<string, { slot: Slot; until: number }>();
  private freeAt = 0;

  skip(): void {
    this.beats = [];
    this.glides.clear();
    this.looks.clear();
    this.leaving.clear();
    this.freeAt = 0;
  }

  add({ scene, before, view, log, slots }: Update, now: number): void {
    const roleOf = (id: string | null | undefined): Role | undefined => {
      const body = bodyId(view, id);
      const unit = [view, before]
        .map((each) => each.units[body])
        .find((u) => u?.fight === scene.id);
      return unit && { id: body, at: [unit.x, scene.zones ? 0 : unit.y] };
    };
    const beats = log
      .flatMap((entry) => (entry.details?.length ? entry.details : [entry]))
      .filter((entry) => PACE[entry.kind ?? ""] || entry.area)
      .map((entry) => ({
        entry,
        actor: roleOf(entry.actor),
        target: roleOf(entry.target),
        rocks:
          entry.kind === "damage" && Boolean(entry.target) && entry.target === scene.fight.aboard,
      }))
      .filter(
        ({ entry, actor, target, rocks }) => target || rocks || (entry.fight === scene.id && actor),
      )
      .slice(-MOST_BEATS);

    let start = clamp(this.freeAt, now, now + BACKLOG_MS * 0.9);
    const pace = Math.min(SHOT_MS, (now + BACKLOG_MS - start) / beats.length);
    const lastBlows = new Map<string, Beat>();
    const movesAt = new Map<string, number>();
    for (const beat of beats) {
      const { entry, actor, target } = beat;
      const doer = view.units[entry.actor ?? ""];
      const timed = {
        ...beat,
        start,
        length: BEAT_MS,
        side: doer ? sideIndex(view, doer.side) : 0,
      };
      this.beats.push(timed);
      if (target && (entry.kind === "damage" || entry.kind === "heal"))
        lastBlows.set(target.id, timed);
      if (entry.kind === "move" && actor && !movesAt.has(actor.id)) movesAt.set(actor.id, start);
      const id = (target ?? actor)?.id ?? "";
      const unit = this.looks.get(id)?.unit ?? before.units[id];
      if (unit && CHANGES_LOOK.has(entry.kind)) this.looks.set(id, { unit, until: start });
      start += pace * (PACE[entry.kind ?? ""] ?? 1);
      this.freeAt = start;
    }
    for (const [id, beat] of lastBlows) beat.change = vitalChange(before.units[id], view.units[id]);
    const staying = new Set(scene.pieces.map((piece) => piece.id));
    for (const slot of slots) {
      const { id } = slot.piece;
      if (staying.has(id)) continue;
      const last = this.beats.findLast(
        ({ actor, target }) => actor?.id === id || target?.id === id,
      );
      if (!last) continue;
      const at =
        (last.entry.actor === id && slot.piece.unit.form === "ordnance" && last.target?.at) ||
        roleOf(id)?.at ||
        slot.piece.at;
      const until = Math.max(last.start, (movesAt.get(id) ?? now) + GLIDE_MS);
      this.leaving.set(id, { slot: { ...slot, piece: { ...slot.piece, at } }, until });
    }
    for (const { id, at } of [...scene.pieces, ...this.lingering.map((slot) => slot.piece)]) {
      const old = before.units[id];
      if (old?.fight !== scene.id || (old.x === at[0] && (scene.zones || old.y === at[1])))
        continue;
      const from = this.placeOf(id, [old.x, scene.zones ? at[1] : old.y], now);
      this.glides.set(id, { from, start: movesAt.get(id) ?? now });
    }
  }

  /** Drops what is over, and gives the beats that are under way. */
  advance(now: number): Beat[] {
    this.beats = this.beats.filter((beat) => now < beat.start + beat.length);
    for (const [id, { start }] of this.glides) if (now > start + GLIDE_MS) this.glides.delete(id);
    for (const held of [this.looks, this.leaving]) {
      for (const [id, { until }] of held) if (now > until) held.delete(id);
    }
    return this.beats.filter((beat) => beat.start <= now);
  }

  get playing(): boolean {
    return this.beats.length > 0;
  }

  gliding(now: number): boolean {
    return [...this.glides.values()].some(({ start }) => start <= now);
  }

  /** Units that are off the map by now, but have yet to be seen leaving. */
  get lingering(): Slot[] {
    return [...this.leaving.values()].map(({ slot }) => slot);
  }

  placeOf(id: string, end: Point, now: number): Point {
    const glide = this.glides.get(id);
    if (!glide) return end;
    const share = clamp((now - glide.start) / GLIDE_MS, 0, 1);
    return between(glide.from, end, share * share * (3 - 2 * share));
  }

  lookOf(id: string): UnitView | undefined {
    return this.looks.get(id)?.unit;
  }
}
