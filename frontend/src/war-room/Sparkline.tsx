import type { BattleRow } from "../api/types";
import { sideColour } from "../ui";

const WIDTH = 120;
const HEIGHT = 40;
const SIDES_NAMED = 3;
const FIGURES = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/** Each side's strength from the first round until now. */
export function Sparkline({ row: { trend, summary } }: { row: BattleRow }) {
  const forces = summary.forces ?? [];
  const points = [...trend, [summary.round + 1, forces.map(([, now]) => now)] as const];
  const first = points[0]?.[0] ?? 0;
  const top = Math.max(1, ...points.flatMap(([, strengths]) => strengths));
  const x = (round: number) => (WIDTH * (round - first)) / Math.max(1, summary.round + 1 - first);
  const y = (strength = 0) => (HEIGHT * (1 - strength / top)).toFixed(1);
  const sides = forces
    .map(([name, now], index) => ({ name, now, index }))
    .filter(({ index }) => points.some(([, strengths]) => strengths[index]));
  return (
    <div class="strengths">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
        {sides.map(({ index, now }) => {
          const line = `M${points.map(([round, all]) => `${x(round).toFixed(1)},${y(all[index])}`).join("L")}H${WIDTH}`;
          return (
            <g key={index} style={{ color: sideColour(index) }}>
              <path class="line" d={line} />
              <path class="line tip" d={`M${WIDTH},${y(now)}h0`} />
            </g>
          );
        })}
      </svg>
      <ul aria-label="Strength" title="Each side's strength: what it can deal this enemy, and take">
        {sides.slice(0, SIDES_NAMED).map(({ name, now, index }) => (
          <li key={index} style={{ color: sideColour(index) }}>
            <bdi class="truncate">{name}</bdi>
            <span class="number">
              <span class="muted">strength</span> {FIGURES.format(now)}
            </span>
          </li>
        ))}
        {sides.length > SIDES_NAMED && <li class="muted">and {sides.length - SIDES_NAMED} more</li>}
      </ul>
    </div>
  );
}
