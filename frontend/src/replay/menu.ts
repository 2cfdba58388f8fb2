import { FileText, Film, type LucideIcon } from "lucide-preact";
import { navigate } from "../shell/router";
import type { Table } from "../table/live";

function wayTo(page: string, label: string, icon: LucideIcon) {
  return ({ live }: Table) => ({
    label,
    icon,
    onSelect: () => navigate(`/battles/${live.battle}/${page}${location.search}`),
  });
}

/** The ways from the live table into its past. */
export const historyItems = [
  wayTo("replay", "Replay, fork or export", Film),
  wayTo("report", "After-action report", FileText),
];
