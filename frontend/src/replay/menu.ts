import { FileText, Film, type LucideIcon } from "lucide-preact";
import type { Table } from "../live";
import { navigate } from "../shell/router";

function wayTo(page: string, icon: LucideIcon, label: string, forTheGm = label) {
  return ({ live, gm }: Table) => ({
    label: gm ? forTheGm : label,
    icon,
    onSelect: () => navigate(`/battles/${live.battle}/${page}${location.search}`),
  });
}

/** The ways from the live table into its past. */
export const historyItems = [
  wayTo("replay", Film, "Replay", "Replay, fork or export"),
  wayTo("report", FileText, "After-action report"),
];
