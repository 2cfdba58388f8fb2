import type { Findings, View } from "../api/types";
import { cx } from "../ui";
import { isActive, sideName } from "../view/reading";
import { colourOf, percent } from "./figures";

/** Within this of a half, the closest number found counts as even. */
const NEAR_EVEN = 0.15;

/** The first of each kind of unit that stands in an open fight, with words for it. */
export function kindsOf(view: View): [string, string][] {
  const kinds = new Map<string, [string, string]>();
  for (const [id, unit] of Object.entries(view.units)) {
    const fight = view.fights[unit.fight ?? ""];
    const kind = JSON.stringify([unit.side, unit.fight, view.cards[id]]);
    if (fight?.status === "open" && isActive(unit) && unit.form !== "ordnance" && !kinds.has(kind))
      kinds.set(kind, [id, `${unit.name} (${sideName(view, unit.side)}, ${fight.name})`]);
  }
  return [...kinds.values()];
}

export function BalanceChart(props: { findings: Findings; view: View; unit: string }) {
  const { trials = [], even } = props.findings;
  const { name = "", side = "" } = props.view.units[props.unit] ?? {};
  const best = trials.find(({ count }) => count === even);
  const wins = (trial: (typeof trials)[number]) =>
    trial.shares.find((share) => share.side === side)?.share ?? 0;
  return (
    <>
      {best && (
        <p class="balance-answer" role="status">
          <b class="number">{best.count}</b>
          <span>
            like <bdi>{name}</bdi> in all{" "}
            {Math.abs(best.score - 0.5) <= NEAR_EVEN
              ? "make it even"
              : "come closest, but no number makes it even"}
            : <bdi>{sideName(props.view, side)}</bdi> wins {percent(wins(best))} of the time.
          </span>
        </p>
      )}
      <ol class="balance-trials" aria-label="Numbers tried">
        {trials
          .toSorted((one, other) => one.count - other.count)
          .map((trial) => (
            <li key={trial.count} class={cx(trial === best && "best")}>
              <span class="number">×{trial.count}</span>
              <span class="balance-shares">
                {trial.shares.map((share) => (
                  <span
                    key={share.name}
                    title={`${share.name}: ${percent(share.share)} ±${percent(share.margin)}`}
                    style={{
                      flexGrow: share.share,
                      order: share.side === side ? -2 : share.side === null ? -1 : 0,
                      background: colourOf(props.view.head.sides, share.side),
                    }}
                  />
                ))}
              </span>
              <span class="number">wins {percent(wins(trial))}</span>
            </li>
          ))}
      </ol>
    </>
  );
}
