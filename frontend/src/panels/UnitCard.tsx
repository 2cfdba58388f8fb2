import { LogIn } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { UnitView, View } from "../api/types";
import { gaugesOf } from "../map/scene";
import { UnitSymbol } from "../map/UnitSymbol";
import { Badge, Button, plural, sideColour } from "../ui";
import { isActive, sideIndex, sideName } from "../view/reading";
import { Gauges, type Spend } from "./Gauges";
import { Notes } from "./Notes";
import "./card.css";

/** Further gauges go under the orders, so that the targets stay in sight. */
const GAUGES_ABOVE = { alone: 6, riding: 4 };

interface Props {
  view: View;
  unit: string;
  portrait?: string;
  /** Offers the way into the fight aboard the unit. */
  onFight?: (fight: string) => void;
  /** Offers buttons for the counters that can be spent. */
  onSpend?: Spend;
  /** Goes between the gauges and the sheet. */
  children?: ComponentChildren;
}

export function UnitCard({ view, unit: id, portrait, onFight, onSpend, children }: Props) {
  const unit = view.units[id];
  if (!unit) return null;
  const card = view.cards[id];
  const side = sideIndex(view, unit.side);
  const host = view.units[unit.aboard ?? ""];
  const target = view.units[unit.target ?? ""];
  const impact = view.courses[id]?.rounds_to_impact;
  const inner = Object.entries(view.fights).find(
    ([, fight]) => fight.aboard === id && fight.status === "open",
  );
  const craft = unit.fight ? undefined : host;
  const above = children ? GAUGES_ABOVE[craft ? "riding" : "alone"] : Infinity;
  return (
    <article class="unit-card" style={{ "--side": sideColour(side) }} aria-label={unit.name}>
      <div class="card-head">
        <UnitSymbol
          symbol={unit.symbol}
          side={side}
          size={44}
          status={unit.status}
          hidden={unit.hidden}
          portrait={portrait}
        />
        <div class="grow">
          <h2 dir="auto">{unit.name}</h2>
          <p>
            <bdi class="card-side">{sideName(view, unit.side)}</bdi>
            {card && ` · ${card.kind}`}
          </p>
        </div>
      </div>
      <div class="card-badges">
        {!isActive(unit) && <Badge tone="danger">{unit.status}</Badge>}
        {unit.hidden && <Badge tone="secret">hidden</Badge>}
        {unit.escapee && <Badge tone="warn">escaped a wreck</Badge>}
        {host && <Badge>{`${unit.post ? `${unit.post} of` : "aboard"} ${host.name}`}</Badge>}
        {target && <Badge tone="info">target: {target.name}</Badge>}
        {impact != null && <Badge tone="danger">impact in {plural(impact, "round")}</Badge>}
        {unit.flags?.map((flag) => (
          <Badge key={flag} tone="warn">
            {flag}
          </Badge>
        ))}
        {unit.conditions?.map(({ name, rounds }) => (
          <Badge key={name} tone="info">
            {rounds ? `${name}, ${plural(rounds, "round")}` : name}
          </Badge>
        ))}
      </div>
      <GaugeRun unit={unit} craft={craft} onSpend={onSpend} to={above} />
      {inner && onFight && (
        <Button icon={LogIn} onClick={() => onFight(inner[0])}>
          <span class="truncate">Go inside: {inner[1].name}</span>
        </Button>
      )}
      {children}
      <GaugeRun unit={unit} craft={craft} onSpend={onSpend} from={above} />
      {(card?.stats || card?.weapons || card?.notes) && (
        <details class="sheet" open={!children}>
          <summary class="eyebrow">Sheet</summary>
          <dl class="stats">
            {card.stats?.map(([name, value]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd class="number">{value}</dd>
              </div>
            ))}
          </dl>
          <ul class="weapons">
            {card.weapons?.map(({ name, text }, index) => (
              <li key={index}>
                <bdi>{name}</bdi> <span class="muted">{text}</span>
              </li>
            ))}
          </ul>
          <Notes card={card} />
        </details>
      )}
    </article>
  );
}

/** A run of a unit's gauges, and the same run of the craft's that it rides. */
function GaugeRun(props: {
  unit: UnitView;
  craft?: UnitView;
  from?: number;
  to?: number;
  onSpend?: Spend;
}) {
  const { unit, craft, from, to, onSpend } = props;
  const own = gaugesOf(unit).slice(from, to);
  const ridden = craft ? gaugesOf(craft).slice(from, to) : [];
  return (
    <>
      {own.length > 0 && <Gauges gauges={own} onSpend={onSpend} />}
      {ridden.length > 0 && (
        <>
          <h3 class="eyebrow" dir="auto">
            {craft?.name}
          </h3>
          <Gauges gauges={ridden} />
        </>
      )}
    </>
  );
}
