import type { ComponentChildren } from "preact";
import type { Report, SideReport, UnitReport } from "../api/types";
import { SideMark, UnitSymbol } from "../map/UnitSymbol";
import { Badge } from "../ui";
import "./report.css";

const FIGURES = ["Hits", "Dealt", "Taken", "Kills"];

function figure(value = 0): string {
  return value ? value.toLocaleString("en") : "–";
}

function Figures({ of }: { of: SideReport | UnitReport }) {
  const { hits = 0, misses = 0 } = of;
  return (
    <>
      <td class="figure">
        {hits + misses ? `${figure(hits).replace("–", "0")} of ${figure(hits + misses)}` : "–"}
      </td>
      <td class="figure">{figure(of.dealt)}</td>
      <td class="figure">{figure(of.taken)}</td>
      <td class="figure">{figure(of.kills)}</td>
    </>
  );
}

function Ledger(props: { label: string; headings: string[]; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="ledger" aria-label={props.label} tabIndex={0}>
      <table class="data-table">
        <thead>
          <tr>
            {[...props.headings, ...FIGURES].map((heading) => (
              <th key={heading} scope="col" class={FIGURES.includes(heading) ? "figure" : ""}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{props.children}</tbody>
      </table>
    </section>
  );
}

export function SidesTable({ report }: { report: Report }) {
  return (
    <Ledger label={`The sides of ${report.name}`} headings={["Side", "Lost"]}>
      {report.sides.map(
        (side, index) =>
          side.units > 0 && (
            <tr key={side.id}>
              <th scope="row">
                <span class="ledger-name">
                  <SideMark side={index} /> <bdi>{side.name}</bdi>
                </span>
              </th>
              <td class="ledger-count">
                {side.lost} of {side.units}
              </td>
              <Figures of={side} />
            </tr>
          ),
      )}
    </Ledger>
  );
}

/** One side's units, those that dealt most first. */
export function UnitsTable({ report, side }: { report: Report; side: number }) {
  const { id, name } = report.sides[side] as SideReport;
  const units = report.units
    .filter((unit) => unit.side === id)
    .toSorted((one, other) => (other.dealt ?? 0) - (one.dealt ?? 0));
  return (
    <Ledger label={`The units of ${name}`} headings={["Unit", "Fate"]}>
      {units.map((unit, index) => (
        <tr key={index}>
          <th scope="row">
            <span class="ledger-name">
              <UnitSymbol symbol={unit.symbol} side={side} size={22} status={unit.status} />
              <bdi>{unit.name}</bdi>
            </span>
          </th>
          <td>
            <Fate {...unit} />
          </td>
          <Figures of={unit} />
        </tr>
      ))}
    </Ledger>
  );
}

function Fate({ status = "active", captured, lost_in, lost_to }: UnitReport) {
  if (status === "active")
    return captured ? <Badge tone="warn">captured</Badge> : <span class="muted">standing</span>;
  return (
    <>
      <Badge tone={lost_in == null ? undefined : "danger"}>{status}</Badge>{" "}
      <span class="muted ledger-note">
        {lost_in != null && `round ${lost_in}`}
        {lost_to && (
          <>
            , by <bdi>{lost_to}</bdi>
          </>
        )}
      </span>
    </>
  );
}
