import type { Patch, View } from "./types";

function merged<T>(old: Record<string, T> | undefined, changes?: Record<string, T | null>) {
  if (!changes) return old as Record<string, T>;
  const kept = Object.entries({ ...old, ...changes }).filter(([, value]) => value !== null);
  return Object.fromEntries(kept) as Record<string, T>;
}

/** The next view. Whatever the patch leaves alone keeps its identity, so it is not drawn again. */
export function applyPatch(view: View, patch: Patch): View {
  return {
    head: patch.head ?? view.head,
    clock: patch.clock ?? view.clock,
    fights: merged(view.fights, patch.fights),
    units: merged(view.units, patch.units),
    cards: merged(view.cards, patch.cards),
    orders: merged(view.orders, patch.orders),
    courses: merged(view.courses, patch.courses),
    plans: merged(view.plans, patch.plans),
    decks: merged(view.decks, patch.decks),
    fields: merged(view.fields, patch.fields),
  };
}
