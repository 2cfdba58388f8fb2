/** Where units can be put: in a fight, or riding a craft. */

import type { View } from "../api/types";
import { SelectField } from "../ui";
import type { Point } from "../view/space";
import { boxAround, centreOf, snap } from "../view/space";
import { craftOptions, squareOf } from "./options";

export type Destination =
  { fight: string; aboard?: undefined } | { aboard: string; fight?: undefined };

const RANK = 7;
const STEPS_FROM_STRANGERS = 4;

interface Props {
  view: View;
  value: Destination;
  onValue: (value: Destination) => void;
  /** Craft that are not on offer. */
  except?: readonly string[];
}

export function DestinationField({ view, value, onValue, except = [] }: Props) {
  const option = (place: Destination, name: string) => [JSON.stringify(place), name] as const;
  const fights = Object.entries(view.fights).filter(([, { status }]) => status !== "away");
  const craft = craftOptions(view).filter(([id]) => !except.includes(id));
  return (
    <SelectField
      label="Where"
      value={JSON.stringify(value)}
      options={[
        ...fights.map(([fight, { name }]) => option({ fight }, name)),
        ...craft.map(([aboard, name]) => option({ aboard }, `Riding ${name}`)),
      ]}
      onValue={(text) => onValue(JSON.parse(text))}
    />
  );
}

/**
 * Free squares without end, in ranks: among a side's own units, or else off to one side. The server
 * moves a unit out of any wall.
 */
export function* freePlaces(view: View, fight: string, side: string): Generator<Point, never> {
  const { grid } = view.fights[fight] ?? {};
  const [layout, increment] = [grid?.layout, squareOf(grid)];
  const present = Object.values(view.units).filter((unit) => unit.fight === fight);
  const places = present.map(({ x, y }): Point => [x, y]);
  const own = places.filter((_, index) => present[index]?.side === side);
  let centre: Point = [0, 0];
  if (own.length > 0) centre = centreOf(boxAround(own));
  else if (places.length > 0) {
    const box = boxAround(places);
    const steps = layout === "zones" ? 1 : STEPS_FROM_STRANGERS;
    centre = [box.right + steps * increment, centreOf(box)[1]];
  }
  const [x, y] = snap(centre, increment);
  const taken = new Set(places.map((place) => `${snap(place, increment)}`));
  for (let index = 0; ; index++) {
    const place: Point = [
      x + outward(Math.floor(index / RANK)) * increment,
      y + outward(index % RANK) * increment,
    ];
    if (layout === "zones") yield [x, 0];
    else if (!taken.has(`${place}`)) yield place;
  }
}

/** 0, 1, -1, 2, -2 and so on. */
function outward(index: number): number {
  return index % 2 ? (index + 1) / 2 : -index / 2 || 0;
}
