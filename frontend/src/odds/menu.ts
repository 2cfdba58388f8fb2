import { signal } from "@preact/signals";
import { Percent } from "lucide-preact";

export const oddsAreOpen = signal(false);

/** For the table's menu, since a phone's top bar has no room for the button. */
export const openOdds = {
  label: "Odds and balance",
  icon: Percent,
  onSelect: () => {
    oddsAreOpen.value = true;
  },
};
