import { CircleHelp } from "lucide-preact";
import type { Entry } from "../api/types";
import type { LineAction } from "../panels/LogLine";

const GRAVEST_FIRST: Entry["kind"][] = ["capture", "loss", "damage"];

/** The line itself or, for a unit's turn, the gravest thing that came of it. */
function explained(entry: Entry): Entry | undefined {
  const lines = entry.actor && entry.details ? entry.details : [entry];
  return GRAVEST_FIRST.flatMap((grave) => lines.filter(({ kind }) => kind === grave))[0];
}

export function whyAction(ask: (entry: Entry) => void): LineAction {
  return {
    label: "Why?",
    icon: CircleHelp,
    when: (entry) => Boolean(explained(entry)),
    run: (entry) => ask(explained(entry) ?? entry),
  };
}

/** Where an entry stands among some lines: as one of them, or within a folded one. */
export function findLine(lines: readonly Entry[], entry: Entry) {
  const line = lines.findIndex((each) => each === entry || each.details?.includes(entry));
  const detail = lines[line]?.details?.indexOf(entry) ?? -1;
  return line < 0 ? undefined : { line, detail: detail < 0 ? undefined : detail };
}
