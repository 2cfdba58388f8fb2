/** Brings an older browser up to what the code uses. A current one fetches nothing. */
import filled from "./filled.json";

function exists(path: string): boolean {
  const step = (owner: unknown, name: string) => (owner as Record<string, unknown>)?.[name];
  return path.split(".").reduce(step, window) !== undefined;
}

export async function fillGaps() {
  if (!filled.every(exists) || !CSS.supports("selector(:has(a))")) await import("./polyfills");
}
