/** Plays log entries in their order of resolution, while the view is already at their end. */

import type { Entry, UnitView, View } from "../api/types";
import { bodyId, sideIndex } from "../view/reading";
import type { Point } from "../view/space";
import { along, clamp, gap } from "../view/space";
import type { Slot } from "./layout";
import type { Scene, Sight } from "./scene";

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
const FADE_MS = 260;
/** A move round corners takes this many times as long as a straight one. */
const CORNERS = 2;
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

function weightOf({ kind, path }: Entry): number {
  return (PACE[kind ?? ""] ?? 1) * (path?.length ? CORNERS : 1);
}

interface Glide {
  path: Point[];
  start: number;
  length: number;
}

interface Update {
  scene: Scene;
  /** What the side knew before. */
  sight?: Sight;
  before: View;
  view: View;
  log: readonly Entry[];
  /** The symbols as they stood before. */
  slots: readonly Slot[];
}

export class Playback {
  private beats: Beat[] = [];
  private glides = new Map<string, Glide[]>();
  private looks = new Map<string, { unit: UnitView; until: number }>();
  private leaving = new Map<string, { slot: Slot; until: number }>();
  /** When each unit that has come into sight begins to show. */
  private arriving = new Map<string, number>();
  private sights: { sight?: Sight; until: number }[] = [];
  private freeAt = 0;

  skip(): void {
    this.beats = [];
    this.glides.clear();
    this.looks.clear();
    this.leaving.clear();
    this.arriving.clear();
    this.sights = [];
    this.freeAt = 0;
  }

  add(update: Update, now: number): void {
    const { scene, before, view, log } = update;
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
    const weight = beats.reduce((sum, { entry }) => sum + Math.max(weightOf(entry), 1), 0);
    const pace = Math.min(SHOT_MS, (now + BACKLOG_MS - start) / weight);
    // What a move reveals or hides does so half way through it.
    let seenAt = start;
    const lastBlows = new Map<string, Beat>();
    const moves = new Map<string, Glide>();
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
      const span = pace * weightOf(entry);
      if (entry.kind === "move" && actor) {
        const { path = [], start: begun = start } = moves.get(actor.id) ?? {};
        const length = Math.max(GLIDE_MS, scene.plan ? start + span - begun : 0);
        moves.set(actor.id, { path: [...path, ...(entry.path ?? [])], start: begun, length });
        seenAt = start + span / 2;
      }
      const id = (target ?? actor)?.id ?? "";
      const unit = this.looks.get(id)?.unit ?? before.units[id];
      if (unit && CHANGES_LOOK.has(entry.kind)) this.looks.set(id, { unit, until: start });
      start += span;
      this.freeAt = start;
    }
    for (const [id, beat] of lastBlows) beat.change = vitalChange(before.units[id], view.units[id]);
    if (scene.sight && scene.sight !== update.sight)
      this.sights.push({ sight: update.sight, until: seenAt });
    const staying = new Set(scene.pieces.map((piece) => piece.id));
    for (const slot of update.slots) {
      const { id } = slot.piece;
      if (staying.has(id)) continue;
      const [last, move] = [this.beatsOf(id).at(-1), moves.get(id)];
      if (!last && !scene.sight) continue;
      const at =
        (last?.entry.actor === id && slot.piece.unit.form === "ordnance" && last.target?.at) ||
        move?.path.at(-1) ||
        roleOf(id)?.at ||
        slot.piece.at;
      const arrives = move ? move.start + move.length : now + GLIDE_MS;
      const until = Math.max(last?.start ?? 0, arrives, scene.sight ? seenAt + FADE_MS : 0);
      this.leaving.set(id, { slot: { ...slot, piece: { ...slot.piece, at } }, until });
    }
    for (const { id, at } of [...scene.pieces, ...this.lingering.map((slot) => slot.piece)]) {
      const old = before.units[id];
      const from: Point | undefined =
        old?.fight === scene.id ? [old.x, scene.zones ? at[1] : old.y] : undefined;
      // A unit that the GM lifts over the walls is not shown passing through them.
      const move = moves.get(id) ?? (!scene.plan && { path: [], start: now, length: GLIDE_MS });
      if (move) this.glide(id, move, from && gap(from, at) > 0 ? from : move.path[0], at);
      else if (from && gap(from, at) > 0) this.glides.delete(id);
      if (!from && scene.sight && staying.has(id) && !this.leaving.delete(id))
        this.arriving.set(id, Math.min(seenAt, this.beatsOf(id)[0]?.start ?? seenAt));
    }
  }

  private beatsOf(id: string): Beat[] {
    return this.beats.filter(({ actor, target }) => actor?.id === id || target?.id === id);
  }

  private glide(id: string, move: Glide, from: Point | undefined, to: Point): void {
    if (!from) return;
    const path = [this.placeOf(id, from, move.start), ...move.path, to];
    this.glides.set(id, [...(this.glides.get(id) ?? []), { ...move, path }]);
  }

  /** Drops what is over, and gives the beats that are under way. */
  advance(now: number): Beat[] {
    this.beats = this.beats.filter((beat) => now < beat.start + beat.length);
    this.sights = this.sights.filter(({ until }) => now < until);
    for (const [id, glides] of this.glides)
      if (glides.every(({ start, length }) => now > start + length)) this.glides.delete(id);
    for (const [id, start] of this.arriving) if (now > start + FADE_MS) this.arriving.delete(id);
    for (const held of [this.looks, this.leaving]) {
      for (const [id, { until }] of held) if (now > until) held.delete(id);
    }
    return this.beats.filter((beat) => beat.start <= now);
  }

  get playing(): boolean {
    return this.beats.length > 0;
  }

  gliding(now: number): boolean {
    return [...this.glides.keys()].some((id) => this.isGliding(id, now));
  }

  isGliding(id: string, now: number): boolean {
    return this.glides.get(id)?.some(({ start }) => start <= now) ?? false;
  }

  /** Whether a unit has yet to reach the place that the view gives it. */
  isBehind(id: string): boolean {
    return this.glides.has(id);
  }

  /** Whether anything has yet to come into sight, or to leave it. */
  get fading(): boolean {
    return this.arriving.size + this.leaving.size + this.sights.length > 0;
  }

  /** What the side knew at the point that the playing has reached. */
  sightIn(scene: Scene): Sight | undefined {
    return (this.sights[0] ?? scene).sight;
  }

  opacityOf(id: string, now: number): number {
    const shown = now - (this.arriving.get(id) ?? -Infinity);
    const left = (this.leaving.get(id)?.until ?? Infinity) - now;
    return clamp(Math.min(shown, left) / FADE_MS, 0, 1);
  }

  /** Units that are off the map by now, but have yet to be seen leaving. */
  get lingering(): Slot[] {
    return [...this.leaving.values()].map(({ slot }) => slot);
  }

  placeOf(id: string, end: Point, now: number): Point {
    const glides = this.glides.get(id);
    const glide = glides?.findLast(({ start }) => start <= now) ?? glides?.[0];
    if (!glide) return end;
    const share = clamp((now - glide.start) / glide.length, 0, 1);
    return along(glide.path, share * share * (3 - 2 * share));
  }

  lookOf(id: string): UnitView | undefined {
    return this.looks.get(id)?.unit;
  }
}
