import { useLoad } from "../../api/useLoad";
import { useTable } from "../../live";
import { UnitSymbol } from "../../map/UnitSymbol";
import { awaitedFrom, fightOf, sideIndex } from "../../view/reading";

const MOST_SHOWN = 100;

/** What the computer would declare for the units of the fight on show that await the GM. */
export function Proposals() {
  const { live, view, fight, select } = useTable();
  const awaited = new Set(awaitedFrom(view).filter((id) => fightOf(view, id) === fight));
  const wanted = live.online.value && awaited.size > 0;
  const { data = [] } = useLoad(
    async () => (wanted ? live.read("/api/battles/{battle}/proposals", live.params) : []),
    [wanted, view.units, view.clock.round],
  );
  const here = data.filter(({ unit }) => awaited.has(unit));
  if (here.length === 0) return null;
  return (
    <section class="proposals" aria-labelledby="proposals">
      <h3 id="proposals" class="eyebrow">
        The computer proposes
      </h3>
      <ul class="options">
        {here.slice(0, MOST_SHOWN).map(({ unit: id, summary }) => {
          const unit = view.units[id];
          return (
            unit && (
              <li key={id}>
                <button type="button" class="option" onClick={() => select([id])}>
                  <UnitSymbol symbol={unit.symbol} side={sideIndex(view, unit.side)} size={28} />
                  <span class="grow">
                    <bdi>{unit.name}</bdi>
                    <span class="option-note">{summary}</span>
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
