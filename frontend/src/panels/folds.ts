/** Lines that would bury the rest are folded into one, which opens to them. */
import type { Entry, View } from "../api/types";

export interface Fold {
  /** Never empty. */
  entries: Entry[];
  /** What to call them, if there are several. */
  title?: (entries: Entry[]) => Entry;
}

interface Rule {
  joins: (next: Entry) => boolean;
  title: (entries: Entry[]) => Entry;
}

const isBare = ({ working, details }: Entry) => !working && !details;

function ruleFrom(first: Entry, fights: View["fights"], anyLive: boolean): Rule | undefined {
  const fight = fights[first.fight ?? ""];
  // A fight that has lost its players turns to Simple Combat, and its live rounds must stay open.
  const settled =
    fight?.method === "computer" || (fight?.method === "simple" && first.kind === "fight");
  if (settled && anyLive) {
    return {
      joins: (next) => next.fight === first.fight,
      title: (entries) => {
        const ending = entries.findLast(({ text }) => fight.result && text.endsWith(fight.result));
        return { text: ending?.text ?? "The fighting goes on", kind: "fight" };
      },
    };
  }
  if (first.kind === "initiative") {
    return {
      joins: ({ kind }) => kind === "initiative",
      title: ({ length }) => ({ text: `${length} units roll initiative`, kind: "initiative" }),
    };
  }
  if (!first.actor || !isBare(first)) return undefined;
  return {
    joins: (next) => next.actor === first.actor && next.text === first.text && isBare(next),
    title: ({ length }) => ({ ...first, text: `${first.text} ×${length}` }),
  };
}

export function folded(entries: readonly Entry[], fights: View["fights"]): Fold[] {
  const anyLive = Object.values(fights).some(({ method }) => method === "live");
  const folds: Fold[] = [];
  let rule: Rule | undefined;
  for (const entry of entries) {
    if (rule?.joins(entry)) {
      folds.at(-1)?.entries.push(entry);
    } else {
      rule = ruleFrom(entry, fights, anyLive);
      folds.push({ entries: [entry], title: rule?.title });
    }
  }
  return folds;
}
