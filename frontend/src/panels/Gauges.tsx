import type { Gauge } from "../api/types";
import { cx } from "../ui";

const FIGURES = new Intl.NumberFormat("en", { maximumFractionDigits: 1 });

export function gaugeText({ text, value, maximum }: Gauge): string {
  return text || `${FIGURES.format(value)} / ${FIGURES.format(maximum)}`;
}

export function Bar({ gauge: { value, maximum, kind } }: { gauge: Gauge }) {
  const share = maximum > 0 ? Math.min(1, Math.max(0, value / maximum)) : 0;
  const harm = kind === "vital" && (share <= 0.25 ? "grave" : share <= 0.5 && "hurt");
  return <span class={cx("bar", kind, harm)} style={{ "--share": share }} />;
}

export function Gauges({ gauges }: { gauges: readonly Gauge[] }) {
  return (
    <ul class="gauges">
      {gauges.map((gauge) => (
        <li key={gauge.label}>
          <span class="muted truncate">{gauge.label}</span>
          <span class="number">{gaugeText(gauge)}</span>
          <Bar gauge={gauge} />
        </li>
      ))}
    </ul>
  );
}
