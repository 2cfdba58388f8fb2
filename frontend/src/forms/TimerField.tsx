import { useState } from "preact/hooks";
import { SelectField } from "../ui";
import { NumberField } from "./NumberField";

const UNITS = { days: 86_400, hours: 3600, minutes: 60, seconds: 1 };
const SECONDS = { least: 5, most: 14 * UNITS.days };
type Unit = keyof typeof UNITS;

interface Props {
  /** In seconds. */
  value: number | null | undefined;
  onValue: (seconds: number | null) => void;
}

/** A battle's timer, as a number and its unit. */
export function TimerField({ value, onValue }: Props) {
  const names = Object.keys(UNITS) as Unit[];
  const [unit, setUnit] = useState(
    names.find((name) => value && value % UNITS[name] === 0) ?? "seconds",
  );
  const count = value ? value / UNITS[unit] : undefined;
  const set = (count: number | undefined, unit: Unit) =>
    onValue(count ? count * UNITS[unit] : null);
  return (
    <>
      <NumberField
        label="Time to declare"
        placeholder="No timer"
        min={Math.ceil(SECONDS.least / UNITS[unit])}
        max={SECONDS.most / UNITS[unit]}
        value={count}
        onValue={(count) => set(count, unit)}
      />
      <SelectField
        label="Counted in"
        value={unit}
        options={names.toReversed().map((name) => [name, name])}
        onValue={(unit) => [setUnit(unit), set(count, unit)]}
      />
    </>
  );
}
