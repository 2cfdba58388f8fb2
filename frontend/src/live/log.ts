import { batch, signal } from "@preact/signals";
import type { Entry, LoggedAction, LogPage } from "../api/types";

type Fetch = (query: { until: string; round?: number }) => Promise<LogPage>;

/** The log so far: pages of the past, then the lines that patches brought. */
export class BattleLog {
  readonly entries = signal<readonly Entry[]>([]);
  /** The lines of the latest patch. A fresh view, as after an undo, empties it. */
  readonly fresh = signal<readonly Entry[]>([]);
  /** Whether there are rounds before those loaded. */
  readonly hasEarlier = signal(false);
  /** Where each line stands, for undoing to it. */
  readonly places = new WeakMap<Entry, { at: string; line: number }>();
  private next: Parameters<Fetch>[0] = { until: "" };

  constructor(private readonly fetchPage: Fetch) {}

  /** Starts again from a fresh view. A round that has just begun says little, so load two. */
  async restart(until: string) {
    this.next = { until };
    this.entries.value = [];
    this.fresh.value = [];
    this.hasEarlier.value = false;
    await this.loadEarlier();
    if (this.hasEarlier.value) await this.loadEarlier();
  }

  async loadEarlier() {
    const asked = this.next;
    const page = await this.fetchPage(asked).catch((error) => {
      // An undo has overtaken the question, and brings a fresh view of its own.
      if (error.code === "not_found") return undefined;
      this.hasEarlier.value = true;
      throw error;
    });
    if (!page || asked !== this.next) return;
    this.next = { until: asked.until, round: page.earlier ?? undefined };
    batch(() => {
      const older = page.passages.flatMap((action) => this.placed(action));
      this.entries.value = [...older, ...this.entries.value];
      this.hasEarlier.value = page.earlier != null;
    });
  }

  append(action: LoggedAction) {
    if (action.entries.length === 0) return;
    this.fresh.value = this.placed(action);
    this.entries.value = [...this.entries.value, ...action.entries];
  }

  private placed({ at, entries }: LoggedAction): Entry[] {
    for (const [line, entry] of entries.entries()) this.places.set(entry, { at, line });
    return entries;
  }
}
