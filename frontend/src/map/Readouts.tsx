import { ChevronRight } from "lucide-preact";
import type { Option, UnitView, View } from "../api/types";
import { sideIndex } from "../view/reading";
import { clamp } from "../view/space";
import type { Spot } from "./draw/frame";
import { gaugeColour, shareOf } from "./draw/units";
import type { BattleMapProps } from "./props";
import { chanceText, gaugeOf, gaugeText, statesOf, trailTo } from "./scene";
import { UnitSymbol } from "./UnitSymbol";

const TIP_WIDTH = 220;

function Health({ view, unit }: { view: View; unit: UnitView }) {
  const gauges = (["vital", "armour", "shield"] as const).flatMap((k) => gaugeOf(unit, k) ?? []);
  const states = statesOf(view, unit);
  return (
    <>
      {gauges.map((gauge) => (
        <span key={gauge.label} class="map-gauge">
          <span>{gauge.label}</span>
          <span class="map-gauge-track">
            <span
              style={{
                width: `${shareOf(gauge) * 100}%`,
                background: `var(--${gaugeColour(gauge)})`,
              }}
            />
          </span>
          <span>{gaugeText(gauge)}</span>
        </span>
      ))}
      {states.length > 0 && <span class="map-states">{states.join(" · ")}</span>}
    </>
  );
}

export function Breadcrumb({ view, fight, onFight }: BattleMapProps) {
  return (
    <nav class="map-trail map-panel" aria-label="Fights around this one">
      {trailTo(view, fight).map((id) =>
        id === fight ? (
          <bdi key={id} aria-current="location">
            {view.fights[id]?.name}
          </bdi>
        ) : (
          <span key={id}>
            <button type="button" disabled={!onFight} onClick={() => onFight?.(id)}>
              <bdi>{view.fights[id]?.name}</bdi>
            </button>
            <ChevronRight size="1em" aria-hidden="true" />
          </span>
        ),
      )}
    </nav>
  );
}

interface HostProps {
  view: View;
  unit: UnitView;
  /** The craft as a target, for an attack from inside. */
  option: Option | undefined;
  onPick: BattleMapProps["onPickOption"];
}

/** The state of the craft that the fight is aboard. */
export function Host({ view, unit, option, onPick }: HostProps) {
  return (
    <div class="map-host map-panel">
      <UnitSymbol
        symbol={unit.symbol}
        side={sideIndex(view, unit.side)}
        status={unit.status}
        size={38}
      />
      <div class="map-facts">
        <strong>
          Aboard <bdi>{unit.name}</bdi>
        </strong>
        <Health view={view} unit={unit} />
      </div>
      {option && !option.refusal && (
        <button type="button" class="map-pill" onClick={() => onPick?.(option)}>
          Target {chanceText(option)}
        </button>
      )}
    </div>
  );
}

interface TipProps {
  view: View;
  spot: Spot;
  option: Option | undefined;
  room: { width: number; height: number };
}

/** What the pointer or the keyboard rests on. Its button's name tells screen readers the same. */
export function Tip({ view, spot, option, room }: TipProps) {
  const { id, unit, side, riders } = spot.slot.piece;
  const [x, y] = spot.at;
  const clear = spot.slot.radius + 22;
  const style = {
    width: `${TIP_WIDTH}px`,
    left: `${clamp(x - TIP_WIDTH / 2, 6, room.width - TIP_WIDTH - 6)}px`,
    ...(y < room.height / 2
      ? { top: `${y + clear}px` }
      : { bottom: `${room.height - y + clear}px` }),
  };
  const kind = [view.head.sides[side]?.name, view.cards[id]?.kind, riders && `${riders} aboard`];
  const aim = [chanceText(option), option?.preview?.band, option?.preview?.effect]
    .filter(Boolean)
    .join(" · ");
  const plan = option?.refusal || aim || view.orders[id]?.summary;
  return (
    <div class="map-tip map-panel map-facts" style={style} aria-hidden="true">
      <strong dir="auto">{unit.name}</strong>
      <span class="map-kind">{kind.filter(Boolean).join(" · ")}</span>
      <Health view={view} unit={unit} />
      {plan && <span class={option?.refusal ? "map-states" : "map-plan"}>{plan}</span>}
    </div>
  );
}
