import type { UnitView, View } from "../api/types";
import { UnitSymbol } from "../map/UnitSymbol";
import { gaugeText } from "../panels/Gauges";
import { Notes } from "../panels/Notes";
import { isActive, sideIndex, sideName } from "../view/reading";

interface Props {
  view: View;
  id: string;
  unit: UnitView;
  portrait?: string;
}

/** One unit on paper, with room for a pencil. */
export function Sheet({ view, id, unit, portrait }: Props) {
  const { kind, stats, weapons } = view.cards[id] ?? {};
  const host = view.units[unit.aboard ?? ""];
  const player = view.head.players.find((each) => each.id === unit.player);
  const standing = [
    sideName(view, unit.side),
    player && `played by ${player.name}`,
    host && `${unit.post ? `${unit.post} of` : "aboard"} ${host.name}`,
    unit.group,
  ];
  const notes = [
    !isActive(unit) && unit.status,
    unit.hidden && "hidden",
    ...(unit.flags ?? []),
    ...(unit.conditions ?? []).map(({ name }) => name),
  ];
  return (
    <article class="paper" aria-label={unit.name}>
      <header>
        {portrait ? (
          <img src={portrait} alt="" width={56} height={56} />
        ) : (
          <UnitSymbol symbol={unit.symbol} side={sideIndex(view, unit.side)} size={56} />
        )}
        <div class="grow">
          <h2 dir="auto">{unit.name}</h2>
          <p>{kind}</p>
          <p class="muted">{standing.filter(Boolean).join(" · ")}</p>
        </div>
      </header>
      <dl class="paper-stats">
        {stats?.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <dl class="paper-lines">
        {unit.gauges?.map((gauge) => (
          <div key={gauge.label}>
            <dt>{gauge.label}</dt>
            <dd class="number">{gaugeText(gauge)}</dd>
          </div>
        ))}
      </dl>
      <ul class="paper-weapons">
        {weapons?.map(({ name, text }, index) => (
          <li key={index}>
            <bdi>{name}</bdi> {text}
          </li>
        ))}
      </ul>
      <Notes card={view.cards[id]} />
      <p class="paper-notes">
        <span class="eyebrow">Notes</span> {notes.filter(Boolean).join(", ")}
      </p>
    </article>
  );
}
