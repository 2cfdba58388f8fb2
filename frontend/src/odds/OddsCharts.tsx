import { useState } from "preact/hooks";
import type { FightOdds, Odds, Side, View } from "../api/types";
import { Button } from "../ui";
import { colourOf, percent, rounded } from "./figures";

const SHOWN_AT_FIRST = 12;

type Sides = readonly Side[];

export function OddsCharts({ odds, view }: { odds: Odds; view: View }) {
  const { sides } = view.head;
  const undecided = odds.fights.filter(({ fight }) => view.fights[fight]?.status === "open");
  const [most, setMost] = useState(SHOWN_AT_FIRST);
  return (
    <>
      <div class="odds-fights">
        {(undecided.length > 0 ? undecided : odds.fights).map((fight) => (
          <Outcomes key={fight.fight} fight={fight} sides={sides} />
        ))}
      </div>
      <h3 class="eyebrow">Expected losses, and each unit's chance to survive</h3>
      <div class="odds-sides">
        {odds.losses.map(({ side, name, expected, units }) => (
          <section
            key={side}
            aria-label={`${name}: losses`}
            style={{ "--side": colourOf(sides, side) }}
          >
            <p class="odds-losses">
              <bdi>{name}</bdi>: <b class="number">{expected.toFixed(1)}</b> of {units} lost
            </p>
            <ul>
              {odds.survival
                .filter((unit) => unit.side === side)
                .slice(0, most)
                .map(({ unit, name, chance }) => (
                  <li key={unit} class="odds-unit">
                    <bdi class="truncate">{name}</bdi>
                    <Track share={chance} />
                    <span class="number">{percent(chance)}</span>
                  </li>
                ))}
            </ul>
          </section>
        ))}
      </div>
      {odds.losses.some(({ units }) => units > most) && (
        <Button onClick={() => setMost(4 * most)}>Show more units</Button>
      )}
    </>
  );
}

function Outcomes({ fight, sides }: { fight: FightOdds; sides: Sides }) {
  const figures = rounded(fight.shares.map(({ share }) => share));
  return (
    <section aria-label={`${fight.name}: outcomes`}>
      <h3 dir="auto">{fight.name}</h3>
      <ul>
        {fight.shares.map(({ name, side, share, margin }, index) => (
          <li key={name} class="odds-outcome" style={{ "--side": colourOf(sides, side) }}>
            <bdi class="truncate">{name}</bdi>
            <b class="number">{percent(figures[index] ?? 0, 1)}</b>
            <span class="muted number">±{(100 * margin).toFixed(1)}</span>
            <Track share={share} margin={margin} />
          </li>
        ))}
      </ul>
    </section>
  );
}

/** A bar, with a whisker across the range that the true share lies in. */
function Track({ share, margin }: { share: number; margin?: number }) {
  return (
    <span class="odds-track">
      <span class="odds-fill" style={{ width: percent(share, 1) }} />
      {margin !== undefined && (
        <span
          class="odds-whisker"
          style={{
            left: percent(Math.max(0, share - margin), 1),
            right: percent(Math.max(0, 1 - share - margin), 1),
          }}
        />
      )}
    </span>
  );
}
