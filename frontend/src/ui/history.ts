import { batch, type Signal, signal } from "@preact/signals";

const STEPS_BACK = 50;

/** A value whose changes can be undone and redone. */
export class History<T> {
  readonly earlier = signal<T[]>([]);
  readonly later = signal<T[]>([]);

  constructor(readonly now: Signal<T>) {}

  set(next: T): void {
    batch(() => {
      this.earlier.value = [...this.earlier.value, this.now.value].slice(-STEPS_BACK);
      this.later.value = [];
      this.now.value = next;
    });
  }

  undo = (): void => this.step(this.earlier, this.later);
  redo = (): void => this.step(this.later, this.earlier);

  private step(from: Signal<T[]>, to: Signal<T[]>): void {
    if (from.value.length === 0) return;
    batch(() => {
      to.value = [...to.value, this.now.value];
      this.now.value = from.value.at(-1) as T;
      from.value = from.value.slice(0, -1);
    });
  }
}
