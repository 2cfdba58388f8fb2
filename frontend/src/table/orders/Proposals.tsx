import { useLoad } from "../../api/useLoad";
import { oncePer, useTable } from "../../live";
import { UnitSymbol } from "../../map/UnitSymbol";
import { awaitedFrom, fightOf, sideIndex } from "../../view/reading";
import { askSparingly } from "./askSparingly";

const MOST_SHOWN = 100;

/** Kept with the connection, since the list comes and goes with the selection. */
const askerOf = oncePer((live) =>
  askSparingly(() => live.read("/api/battles/{battle}/proposals", live.params)),
);

/** What the computer would declare for the units of the fight on show that await the GM. */
export function Proposals() {
  const { live, view, fight, select } = useTable();
  const lacking = awaitedFrom(view);
  const awaited = new Set(lacking.filter((id) => fightOf(view, id) === fight));
  const wanted = live.online.value && awaited.size > 0 && !view.head.manual;
  // Not all of `view.orders`, which changes whenever a player declares.
  const conducts = JSON.stringify(lacking.map((id) => [id, view.orders[id]?.conduct]));
  const inputs = [view.head, view.fights, view.units, view.clock.round, conducts];
  const { data = [], pending } = useLoad(
    async () => (wanted ? askerOf(live)(inputs) : []),
    [wanted, ...inputs],
  );
  const here = data.filter(({ unit }) => awaited.has(unit));
  if (here.length === 0) return null;
  return (
    <section class="proposals" aria-labelledby="proposals" aria-busy={pending}>
      <h3 id="proposals" class="eyebrow">
        The computer proposes
      </h3>
      <ul class="options">
        {here.slice(0, MOST_SHOWN).map(({ unit: id, summary, reason }) => {
          const unit = view.units[id];
          return (
            unit && (
              <li key={id}>
                <button type="button" class="option" onClick={() => select([id])}>
                  <UnitSymbol symbol={unit.symbol} side={sideIndex(view, unit.side)} size={28} />
                  <span class="grow">
                    <bdi>{unit.name}</bdi>
                    <span class="option-note">{summary}</span>
                    {reason && <span class="option-note proposal-reason">{reason}</span>}
                  </span>
                </button>
              </li>
            )
          );
        })}
      </ul>
      {here.length > MOST_SHOWN && <p class="field-hint">And {here.length - MOST_SHOWN} more.</p>}
    </section>
  );
}
