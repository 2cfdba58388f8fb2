import { Minus, Plus } from "lucide-preact";
import type { Gauge } from "../api/types";
import { Button, cx } from "../ui";

const FIGURES = new Intl.NumberFormat("en", { maximumFractionDigits: 1 });

export function gaugeText({ text, value, maximum }: Gauge): string {
  return text || `${FIGURES.format(value)} / ${FIGURES.format(maximum)}`;
}

export function Bar({ gauge: { value, maximum, kind } }: { gauge: Gauge }) {
  const share = maximum > 0 ? Math.min(1, Math.max(0, value / maximum)) : 0;
  const harm = kind === "vital" && (share <= 0.25 ? "grave" : share <= 0.5 && "hurt");
  return <span class={cx("bar", kind, harm)} style={{ "--share": share }} />;
}

/** Takes from one of a sheet's own counters. A negative amount gives back. */
export type Spend = (counter: string, amount: number) => unknown;

export function Gauges({ gauges, onSpend }: { gauges: readonly Gauge[]; onSpend?: Spend }) {
  if (gauges.length === 0) return null;
  return (
    <ul class="gauges">
      {gauges.map((gauge) => (
        <li key={gauge.label}>
          <span class="muted truncate">{gauge.label}</span>
          <span class="number">{gaugeText(gauge)}</span>
          <Bar gauge={gauge} />
          {gauge.spendable && onSpend && (
            <span class="spending">
              <Button
                small
                icon={Minus}
                data-repeats
                label={`Spend 1 ${gauge.label}`}
                disabled={gauge.value <= 0}
                onClick={() => onSpend(gauge.label, 1)}
              />
              <Button
                small
                icon={Plus}
                data-repeats
                label={`Regain 1 ${gauge.label}`}
                disabled={gauge.value >= gauge.maximum}
                onClick={() => onSpend(gauge.label, -1)}
              />
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}
