import { Swords } from "lucide-preact";
import type { Option } from "../api/types";
import { roomAt } from "../view/decks";
import type { Point } from "../view/space";
import { clamp } from "../view/space";
import type { Spot } from "./draw/frame";
import type { BattleMapProps } from "./props";
import { chanceText, gaugeOf, gaugeText, statesOf } from "./scene";

function placed([x, y]: Point) {
  return { left: `${clamp(x, -999, 9999)}px`, top: `${clamp(y, -999, 9999)}px` };
}

function describe(
  { view, fight }: BattleMapProps,
  { slot }: Spot,
  option: Option | undefined,
): string {
  const { unit, side, inner } = slot.piece;
  const vital = gaugeOf(unit, "vital");
  const parts = [
    unit.name,
    view.head.sides[side]?.name,
    vital && `${vital.label} ${gaugeText(vital)}`,
    ...statesOf(view, unit),
    roomAt(view.plans?.[fight], slot.piece.at)?.label,
    inner && "fight aboard",
    option?.refusal || chanceText(option),
  ];
  return parts.filter(Boolean).join(", ");
}

interface UnitButtonsProps {
  map: BattleMapProps;
  spots: Spot[];
  targets: Map<string, Option>;
  onFocus: (spot: Spot | undefined) => void;
}

/** An unseen button over each symbol. They are one tab stop, and the arrows move among them. */
export function UnitButtons({ map, spots, targets, onFocus }: UnitButtonsProps) {
  const selected = new Set(map.selected);
  const stop = spots.find(({ slot }) => selected.has(slot.piece.id)) ?? spots[0];
  return (
    <div class="map-units">
      {spots.map((spot) => {
        const { id } = spot.slot.piece;
        const size = `${Math.max(spot.slot.radius * 2 + 2, 24)}px`;
        return (
          <button
            key={id}
            type="button"
            class="map-unit"
            data-unit={id}
            tabIndex={spot === stop ? 0 : -1}
            aria-label={describe(map, spot, targets.get(id))}
            aria-pressed={map.onSelect ? selected.has(id) : undefined}
            style={{ ...placed(spot.at), width: size, height: size }}
            onFocus={(event) => !event.currentTarget.matches(":hover") && onFocus(spot)}
            onBlur={() => onFocus(undefined)}
          />
        );
      })}
    </div>
  );
}

/** The way into each craft that has a fight inside it. */
export function InnerFightButtons({ map, spots, targets }: Omit<UnitButtonsProps, "onFocus">) {
  return (
    <div class="map-inner-fights">
      {spots.map((spot) => {
        const { id, inner, unit } = spot.slot.piece;
        if (!inner) return null;
        const [x, y] = spot.at;
        return (
          <button
            key={id}
            type="button"
            class="map-inner-fight"
            style={placed([
              x,
              y - spot.slot.radius * 1.5 - (chanceText(targets.get(id)) ? 24 : 13),
            ])}
            disabled={!map.onFight}
            aria-label={`Fight aboard ${unit.name}`}
            onClick={(event) => {
              event.stopPropagation();
              map.onFight?.(inner);
            }}
          >
            <Swords size="1.1em" aria-hidden="true" />
            <span class="map-spare">Fight aboard</span>
          </button>
        );
      })}
    </div>
  );
}
