import { effect, type Signal, signal } from "@preact/signals";

/** A signal whose value this browser remembers. */
export function stored<T>(name: string, initial: T, storage = localStorage): Signal<T> {
  const key = `echelon.${name}`;
  const kept = storage.getItem(key);
  const value = signal<T>(kept === null ? initial : JSON.parse(kept));
  effect(() => storage.setItem(key, JSON.stringify(value.value)));
  return value;
}
