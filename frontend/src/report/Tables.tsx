import type { ComponentChildren } from "preact";
import type { Report, SideReport, Tallies, UnitReport } from "../api/types";
import { SideMark, UnitSymbol } from "../map/UnitSymbol";
import { Badge } from "../ui";
import "./report.css";

const FIGURES = ["Hits", "Dealt", "Taken", "Kills"];

function figure(value = 0): string {
  return value ? value.toLocaleString("en") : "–";
}

/** As the log counts it: where a battle mixes scales, a sum for each. */
function Damage({ report, sums = {} }: { report: Report; sums?: Record<string, number> }) {
  const used = Object.keys(report.scales).filter((scale) => sums[scale]);
  const named = Object.keys(report.scales).length > 1;
  return (
    <td class="figure">
      {used.length === 0 && "–"}
      {used.map((scale) => (
        <div key={scale}>
          {figure(sums[scale])} {named && <span class="muted ledger-scale">{scale}</span>}
        </div>
      ))}
    </td>
  );
}

function Figures({ report, of }: { report: Report; of: Tallies }) {
  const { hits = 0, misses = 0 } = of;
  return (
    <>
      <td class="figure">
        {hits + misses ? `${figure(hits).replace("–", "0")} of ${figure(hits + misses)}` : "–"}
      </td>
      <Damage report={report} sums={of.dealt_by_scale} />
      <Damage report={report} sums={of.taken_by_scale} />
      <td class="figure">{figure(of.kills)}</td>
    </>
  );
}

/** What belongs to none of the rows above it, so that the columns add up. */
function Rest({ report, of, name }: { report: Report; of: Tallies; name: string }) {
  if (!(of.hits || of.misses || of.dealt || of.taken || of.kills)) return null;
  return (
    <tr>
      <th scope="row" colSpan={2} class="muted">
        {name}
      </th>
      <Figures report={report} of={of} />
    </tr>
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
              <Figures report={report} of={side} />
            </tr>
          ),
      )}
      <Rest report={report} of={report.other} name="The GM and other causes" />
    </Ledger>
  );
}

/** One side's units, those that dealt most first. */
export function UnitsTable({ report, side }: { report: Report; side: number }) {
  const { id, name, unassigned } = report.sides[side] as SideReport;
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
              {unit.prize && <span class="muted ledger-note">from another side</span>}
            </span>
          </th>
          <td>
            <Fate {...unit} />
          </td>
          <Figures report={report} of={unit} />
        </tr>
      ))}
      <Rest report={report} of={unassigned} name="Captures and ordnance" />
    </Ledger>
  );
}

const GRAVE = ["down", "dead", "destroyed", "surrendered", "captured"];

/** Each thing that befell it, with its own round. */
function Fate({ status = "active", fates = [], lost_before }: UnitReport) {
  if (fates.length === 0) {
    return <span class="muted">{lost_before ? `${status} from the start` : "standing"}</span>;
  }
  return fates.map(({ what, round, by }, index) => (
    <div key={index}>
      <Badge tone={GRAVE.includes(what) ? "danger" : undefined}>
        {what === "active" ? "back in the fight" : what}
      </Badge>{" "}
      <span class="muted ledger-note">
        round {round}
        {by && (
          <>
            , by <bdi>{by}</bdi>
          </>
        )}
      </span>
    </div>
  ));
}
