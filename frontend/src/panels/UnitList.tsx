import { Check, ChevronRight, EyeOff } from "lucide-preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { OrdersView, UnitView, View } from "../api/types";
import { gaugeOf } from "../map/scene";
import { UnitSymbol } from "../map/UnitSymbol";
import { cx } from "../ui";
import { rove } from "../ui/roving";
import {
  crewOf,
  isActive,
  isStanding,
  rangeText,
  sideIndex,
  sideName,
  tailText,
  unitsOf,
} from "../view/reading";
import { Bar, gaugeText } from "./Gauges";
import "./lists.css";

/** A group of more units than this starts folded. */
const LARGEST_OPEN_GROUP = 6;
const SINGLE_SEATERS = ["fighter", "jet"];

interface Props {
  view: View;
  fight: string;
  selected: readonly string[];
  onSelect: (units: string[]) => void;
  /** Shows each unit's range from the first selected one, for play with no map. */
  ranges?: boolean;
  /** A plain tap adds to the selection, for fingers, which have no shift key. */
  adding?: boolean;
}

/** A fight's units in the order of acting. Ctrl adds to the selection, and shift takes a run. */
export function UnitList({ view, fight, selected, onSelect, ranges, adding }: Props) {
  const [toggled, setToggled] = useState<Record<string, boolean>>({});
  const bands = useMemo(() => inGroups(view, fight), [view.units, view.fights, fight]);
  const totals = new Map(view.fights[fight]?.initiative);
  const chosen = new Set(selected);

  // Rows are drawn again only when they change, so they reach the latest selection through this.
  const pick = useRef<(units: string[], event: MouseEvent) => void>(() => {});
  pick.current = (units, event) => {
    const listed = bands.flatMap((band) => band.units);
    const ends = [listed.indexOf(selected[0] ?? ""), listed.indexOf(units.at(-1) ?? "")];
    if (event.shiftKey && !ends.includes(-1)) {
      const run = listed.slice(Math.min(...ends), Math.max(...ends) + 1);
      onSelect([...new Set([...selected, ...run])]);
    } else if (!(event.ctrlKey || event.metaKey || adding)) onSelect(units);
    else if (units.every((id) => chosen.has(id)))
      onSelect(selected.filter((id) => !units.includes(id)));
    else onSelect([...new Set([...selected, ...units])]);
  };

  const row = (id: string) => {
    const unit = view.units[id] as UnitView;
    const body = (unit.post && unit.aboard) || id;
    const pilot = lonePilot(view, body);
    if (pilot && pilot !== id) return null;
    const craft = pilot ? view.units[body] : undefined;
    return (
      <Row
        key={id}
        unit={unit}
        craft={craft}
        side={sideIndex(view, unit.side)}
        sideName={sideName(view, unit.side)}
        note={craft ? (tailText(view, craft) ?? craft.name) : noteOn(view, id, unit)}
        orders={view.orders[id]}
        total={unit.post && !craft ? undefined : totals.get(body)}
        range={ranges ? rangeText(view, selected[0] ?? "", id) : undefined}
        chosen={chosen.has(id) || Boolean(craft && chosen.has(body))}
        acting={Boolean(view.clock.turn?.includes(id))}
        onPick={(event) => pick.current([id], event)}
      />
    );
  };

  return (
    <ol class="roster" aria-label="Initiative order" onKeyDown={(event) => rove(event, "button")}>
      {bands.map(({ key, group, units }) => {
        if (!group) return units.map(row);
        const open = toggled[key] ?? units.length <= LARGEST_OPEN_GROUP;
        const standing = units.filter((id) => isStanding(view.units[id] as UnitView)).length;
        return (
          <li key={key} class="band">
            <div class="band-head">
              <button
                type="button"
                class="band-fold"
                aria-label={`Members of ${group}`}
                aria-expanded={open}
                onClick={() => setToggled({ ...toggled, [key]: !open })}
              >
                <ChevronRight size={14} />
              </button>
              <button
                type="button"
                class="band-name"
                aria-pressed={units.every((id) => chosen.has(id))}
                onClick={(event) => pick.current(units, event)}
              >
                <bdi class="truncate">{group}</bdi>
                <span class="number">
                  {standing} of {units.length}
                </span>
              </button>
            </div>
            {open && <ol>{units.map(row)}</ol>}
          </li>
        );
      })}
    </ol>
  );
}

function inGroups(view: View, fight: string) {
  const bands = new Map<string, { key: string; group?: string | null; units: string[] }>();
  for (const id of unitsOf(view, fight)) {
    // A craft heads its crew, who share its place in the order.
    const { post, aboard } = view.units[id] as UnitView;
    const body = (post && aboard) || id;
    const { group, side } = view.units[body] as UnitView;
    const key = JSON.stringify(group ? [side, group] : body);
    const band = bands.get(key) ?? { key, group, units: [] };
    const crew = band.units.findIndex((each) => view.units[each]?.aboard === id);
    band.units.splice(crew < 0 ? band.units.length : crew, 0, id);
    bands.set(key, band);
  }
  return [...bands.values()];
}

/** The player alone in a fighter, who shares one row with it. */
function lonePilot(view: View, id: string): string | undefined {
  const craft = view.units[id];
  if (!craft || craft.player || !SINGLE_SEATERS.includes(craft.symbol)) return undefined;
  const [first, second] = crewOf(view, id);
  const alone = first?.[1].player && !second && isActive(first[1]) && !view.orders[id]?.awaited;
  return alone && isActive(craft) ? first[0] : undefined;
}

function noteOn(view: View, id: string, unit: UnitView): string {
  if (!isActive(unit)) return unit.status ?? "";
  const impact = view.courses[id]?.rounds_to_impact;
  if (impact != null) return impact <= 1 ? "impact" : `impact in ${impact}`;
  const player = view.head.players.find((each) => each.id === unit.player)?.name;
  const place = unit.fight ? tailText(view, unit) : (unit.post ?? (!player && "riding"));
  return [player?.toLowerCase() !== place && player, place].filter(Boolean).join(" · ");
}

interface RowProps {
  unit: UnitView;
  /** What it flies alone, whose symbol and gauge stand for both. */
  craft?: UnitView;
  side: number;
  sideName: string;
  note: string;
  orders?: OrdersView;
  total?: number;
  range?: string;
  chosen: boolean;
  acting: boolean;
  onPick: (event: MouseEvent) => void;
}

function Row({ onPick, ...shown }: RowProps) {
  const { unit, craft, side, sideName, note, orders, total, range, chosen, acting } = shown;
  const vital = gaugeOf(craft ?? unit, "vital");
  return useMemo(
    () => (
      <li>
        <button
          type="button"
          class={cx(
            "unit-row",
            !isActive(unit) && "out",
            unit.post && !craft && "crew",
            acting && "acting",
          )}
          aria-pressed={chosen}
          onClick={onPick}
        >
          <UnitSymbol
            symbol={(craft ?? unit).symbol}
            side={side}
            size={28}
            status={unit.status}
            hidden={unit.hidden}
          />
          <span class="grow">
            <span class="unit-line">
              <bdi class="truncate">{unit.name}</bdi>
              <span class="visually-hidden">
                , {sideName}
                {vital && `, ${vital.label} ${gaugeText(vital)}`},
              </span>
              {unit.hidden && <EyeOff size={12} role="img" aria-label="hidden" />}
              <span class="unit-note truncate">{note}</span>
            </span>
            {vital && <Bar gauge={vital} />}
          </span>
          {range && <span class="unit-range number">{range}</span>}
          <span class="unit-ready">
            {orders?.actions && <Check size={14} role="img" aria-label="has orders" />}
            {orders?.awaited && <span class="dot" role="img" aria-label="needs orders" />}
          </span>
          <span class="unit-total number" title="Initiative">
            {total}
          </span>
        </button>
      </li>
    ),
    Object.values(shown),
  );
}
