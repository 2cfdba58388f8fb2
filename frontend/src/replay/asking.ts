import { CircleHelp } from "lucide-preact";
import type { Entry } from "../api/types";
import type { LineAction } from "../table/parts/LogLine";

const EXPLAINED = new Set<Entry["kind"]>(["damage", "loss", "capture"]);

export function whyAction(run: (entry: Entry) => void): LineAction {
  return { label: "Why?", icon: CircleHelp, when: ({ kind }) => EXPLAINED.has(kind), run };
}

/** Where an entry stands among some lines: as one of them, or within a group's. */
export function findLine(lines: readonly Entry[], entry: Entry) {
  const line = lines.findIndex((each) => each === entry || each.details?.includes(entry));
  const detail = lines[line]?.details?.indexOf(entry) ?? -1;
  return line < 0 ? undefined : { line, detail: detail < 0 ? undefined : detail };
}
