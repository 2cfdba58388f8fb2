import { Hourglass } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { ComingView, View } from "../api/types";
import { sideColour } from "../ui";
import { sideIndex } from "../view/reading";

const MOST_NAMED = 3;

/** The units of one side that arrive together. */
export interface Wave {
  side: string;
  round: number;
  units: ComingView[];
}

export function wavesOf(view: View, fight: string): Wave[] {
  const waves = new Map<string, Wave>();
  for (const unit of view.fights[fight]?.coming ?? []) {
    const { side, round } = unit;
    const key = `${round} ${side}`;
    if (!waves.get(key)?.units.push(unit)) waves.set(key, { side, round, units: [unit] });
  }
  return [...waves.values()].sort((one, other) => one.round - other.round);
}

export function namesOf({ units }: Wave): string {
  const names = units.slice(0, MOST_NAMED).map(({ name }) => name);
  const more = units.length - names.length;
  return names.join(", ") + (more ? ` and ${more} more` : "");
}

/** The reinforcements that this viewer knows of. */
export function Coming({ view, fight }: { view: View; fight: string }): ComponentChildren {
  return wavesOf(view, fight).map((wave) => (
    <p key={wave.units[0]?.id} class="muted" dir="auto">
      <Hourglass size={12} color={sideColour(sideIndex(view, wave.side))} aria-hidden="true" />{" "}
      Arriving in round {wave.round}: {namesOf(wave)}
    </p>
  ));
}
