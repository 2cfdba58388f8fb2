import { Dices } from "lucide-preact";
import type { Entry } from "../api/types";
import type { BattleLog } from "../live/log";
import type { LineAction } from "../panels/LogLine";
import { attempt } from "../ui";

function showsRoll({ kind, working = "", details = [] }: Entry): boolean {
  // A round of Simple Combat is no unit's turn, so it cannot be repeated with one roll changed.
  if (kind === "note" || kind === "fight") return false;
  return working.includes("rolled") || details.some(showsRoll);
}

export function changeRollAction(log: BattleLog): LineAction {
  return {
    label: "Change the roll",
    icon: Dices,
    when: (entry) => log.places.has(entry) && showsRoll(entry),
    run: (entry) => attempt(import(".").then(({ changeRoll }) => changeRoll(entry))),
  };
}
