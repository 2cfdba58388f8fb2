import { LogIn } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { UnitView, View } from "../api/types";
import { gaugesOf } from "../map/scene";
import { UnitSymbol } from "../map/UnitSymbol";
import { Badge, Button, plural, sideColour } from "../ui";
import { isActive, quarryOf, sideIndex, sideName, strengths, tailText } from "../view/reading";
import { Gauges, type Spend } from "./Gauges";
import { Notes } from "./Notes";
import "./card.css";

/** Further gauges go under the orders, so that the targets stay in sight. */
const GAUGES_ABOVE = 6;

interface Props {
  view: View;
  unit: string;
  portrait?: string;
  /** Offers the way into the fight aboard the unit. */
  onFight?: (fight: string) => void;
  /** Offers the way to the card of the craft that the unit rides. */
  onCraft?: (craft: string) => void;
  /** Offers buttons for the counters that can be spent. */
  onSpend?: Spend;
  /** Goes between the gauges and the sheet. */
  children?: ComponentChildren;
}

export function UnitCard(props: Props) {
  const { view, unit: id, portrait, onFight, onCraft, onSpend, children } = props;
  const unit = view.units[id];
  if (!unit) return null;
  const card = view.cards[id];
  const side = sideIndex(view, unit.side);
  const host = view.units[unit.aboard ?? ""];
  const target = view.units[unit.target ?? ""];
  const impact = view.courses[id]?.rounds_to_impact;
  const craft = unit.fight ? undefined : host;
  const fightAboard = (hull?: string | null) =>
    Object.entries(view.fights).find(
      ([, { aboard, status }]) => aboard === hull && status === "open",
    );
  const inner = fightAboard(id);
  const [boarding] = (craft && fightAboard(unit.aboard)) ?? [];
  const post = craft && unit.post;
  const role = post ?? card?.kind;
  const own = splitGauges(unit, Boolean(children), Boolean(craft));
  const ridden = splitGauges(craft, Boolean(children));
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
            {role && ` · ${role}`}
          </p>
        </div>
      </div>
      <div class="card-badges">
        {!isActive(unit) && <Badge tone="danger">{unit.status}</Badge>}
        {unit.hidden && <Badge tone="secret">hidden</Badge>}
        {unit.escapee && <Badge tone="warn">escaped a wreck</Badge>}
        {host && !post && <Badge>aboard {host.name}</Badge>}
        {target && <Badge tone="info">target: {target.name}</Badge>}
        {impact != null && <Badge tone="danger">impact in {plural(impact, "round")}</Badge>}
        <States view={view} unit={unit} />
      </div>
      <Gauges gauges={own.above} onSpend={onSpend} />
      {craft && (
        <div class="card-badges">
          <h3 class="eyebrow" dir="auto">
            {onCraft ? (
              <button type="button" class="card-craft" onClick={() => onCraft(unit.aboard ?? "")}>
                {craft.name}
              </button>
            ) : (
              craft.name
            )}
          </h3>
          {boarding && <Badge tone="danger">{boardingText(view, boarding, craft)}</Badge>}
          <States view={view} unit={craft} />
        </div>
      )}
      <Gauges gauges={ridden.above} />
      {inner && onFight && (
        <Button icon={LogIn} onClick={() => onFight(inner[0])}>
          <span class="truncate">Go inside: {inner[1].name}</span>
        </Button>
      )}
      {children}
      <Gauges gauges={ridden.below} />
      {craft && own.below.length > 0 && (
        <h3 class="eyebrow" dir="auto">
          {unit.name}
        </h3>
      )}
      <Gauges gauges={own.below} onSpend={onSpend} />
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

/** Among walls, a crew may not have seen all the boarders. */
function boardingText(view: View, fight: string, craft: UnitView): string {
  let [defenders, boarders] = [0, 0];
  for (const { side, standing } of strengths(view, fight)) {
    if (side.id === craft.side) defenders += standing;
    else boarders += standing;
  }
  return `boarded: ${plural(defenders, "defender")}, ${plural(boarders, "boarder")} seen`;
}

/** What has befallen a unit, and whose tail it is on or has on its own. */
function States({ view, unit }: { view: View; unit: UnitView }) {
  const tail = tailText(view, unit);
  const pursuers = Object.values(view.units).filter((each) => quarryOf(view, each) === unit);
  return (
    <>
      {pursuers.map(({ name }, index) => (
        <Badge key={index} tone="danger">
          {name} on its tail
        </Badge>
      ))}
      {tail && <Badge tone="good">{tail}</Badge>}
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
    </>
  );
}

/** A rider's own gauges give way to the craft's, unless the rider is hurt. */
function splitGauges(unit: UnitView | undefined, ordering: boolean, riding = false) {
  const all = unit ? gaugesOf(unit) : [];
  const above = !ordering
    ? all
    : riding
      ? all.filter(({ kind, value, maximum }) => kind === "vital" && value < maximum)
      : all.slice(0, GAUGES_ABOVE);
  return { above, below: all.filter((gauge) => !above.includes(gauge)) };
}
