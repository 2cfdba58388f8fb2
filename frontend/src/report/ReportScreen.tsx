import { ArrowLeft, Download, Film, Printer } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { api, fileUrl, withQuery } from "../api/client";
import type { FightReport, Report, RoundReport } from "../api/types";
import { useLoad } from "../api/useLoad";
import { viewpointOf } from "../api/viewpoint";
import { SideMark } from "../map/UnitSymbol";
import type { ScreenProps } from "../shell/router";
import { Await, Badge, Button, LinkButton, Page, plural, sideColour } from "../ui";
import { roundName } from "../view/reading";
import { LineChart } from "./LineChart";
import { SidesTable, UnitsTable } from "./Tables";

const FORMATS = [
  ["md", "Markdown"],
  ["csv", "CSV"],
] as const;

export default function ReportScreen({ params, query }: ScreenProps) {
  const battle = params.battle ?? "";
  const viewpoint = viewpointOf(query);
  const loaded = useLoad(
    () => api.get("/api/battles/{battle}/report", { battle, ...viewpoint }),
    [query],
  );
  const link = (page: string, at?: string) =>
    withQuery(`/battles/${battle}${page}`, { ...viewpoint, at });
  usePaperColours();
  const actions = (
    <>
      <LinkButton icon={ArrowLeft} href={link("")}>
        Table
      </LinkButton>
      <LinkButton icon={Film} href={link("/replay")}>
        Replay
      </LinkButton>
      {FORMATS.map(([format, name]) => (
        <LinkButton
          key={format}
          icon={Download}
          href={fileUrl("/api/battles/{battle}/report/file", { battle, ...viewpoint, format })}
          download=""
        >
          {name}
        </LinkButton>
      ))}
      <Button icon={Printer} onClick={() => print()}>
        Print
      </Button>
    </>
  );
  return (
    <Await loaded={loaded}>
      {(report) => (
        <div class="report">
          <Page title={report.name} lead={leadOf(report)} actions={actions}>
            <section class="stack">
              <h2>Outcome and goals</h2>
              <div class="report-fights">
                {report.fights.map((fight, index) => (
                  <Fight key={index} report={report} fight={fight} />
                ))}
              </div>
            </section>
            <Losses report={report} />
            <section class="stack">
              <h2>The story</h2>
              <ol>
                {report.rounds.map((round) => (
                  <Round
                    key={round.round}
                    round={round}
                    placed={report.fights.length > 1}
                    href={link("/replay", round.at)}
                  />
                ))}
              </ol>
            </section>
          </Page>
        </div>
      )}
    </Await>
  );
}

function leadOf({ phase, rounds }: Report): string {
  const standing = phase === "ended" ? "Ended" : "Still under way";
  return `After-action report · ${standing} in round ${rounds.at(-1)?.round}`;
}

function usePaperColours() {
  useEffect(() => {
    const { dataset } = document.documentElement;
    const leaving = new AbortController();
    let onScreen = dataset.theme;
    const lighten = () => {
      [onScreen, dataset.theme] = [dataset.theme, "light"];
    };
    const restore = () => {
      dataset.theme = onScreen;
    };
    addEventListener("beforeprint", lighten, leaving);
    addEventListener("afterprint", restore, leaving);
    return () => leaving.abort();
  }, []);
}

function Fight({ report, fight }: { report: Report; fight: FightReport }) {
  const indexOf = (side?: string | null) => report.sides.findIndex(({ id }) => id === side);
  const nameOf = (side: string) => report.sides[indexOf(side)]?.name ?? side;
  const series = Object.entries(fight.strength).map(([side, values]) => ({
    name: nameOf(side),
    colour: sideColour(indexOf(side)),
    values,
  }));
  const most = Math.max(1, ...series.map(({ values }) => Math.max(...values)));
  const tone = fight.winner ? sideColour(indexOf(fight.winner)) : "var(--line-strong)";
  return (
    <article class="panel report-fight" style={{ "--tone": tone }}>
      <div>
        <h3 dir="auto">
          {fight.name}
          {fight.aboard && <span class="muted">, aboard {fight.aboard}</span>}
        </h3>
        <p class="report-result">{fight.result || "Not decided"}</p>
      </div>
      <ul class="report-goals">
        {fight.goals.map(({ side, text, met }) => (
          <li key={side}>
            <SideMark side={indexOf(side)} />
            <span class="grow">
              <bdi>{nameOf(side)}</bdi> <span class="muted">{text}</span>
            </span>
            {met != null && <Badge tone={met ? "good" : "danger"}>{met ? "met" : "failed"}</Badge>}
          </li>
        ))}
      </ul>
      <LineChart
        title="Strength after each round"
        labels={["Start", ...report.rounds.map(({ round }) => `${round}`)]}
        series={series}
        top={2 * Math.ceil(most / 2)}
        format={(value) => value.toLocaleString("en", { maximumFractionDigits: 1 })}
      />
    </article>
  );
}

function Losses({ report }: { report: Report }) {
  return (
    <section class="stack">
      <h2>Losses and damage</h2>
      <SidesTable report={report} />
      <p class="muted report-note">
        Damage is what was lost, in the scale of the unit that lost it, as in the log. Ordnance
        counts for the unit that launched it. Strength is the units standing, each by its share of
        health.
        {report.unmeasured > 0 &&
          ` The sums leave out ${plural(report.unmeasured, "wound")} of unknown size.`}
      </p>
      {report.sides.map(
        (side, index) =>
          side.units > 0 && (
            <div key={side.id} class="report-side">
              <h3 dir="auto" style={{ color: sideColour(index) }}>
                {side.name}
              </h3>
              <UnitsTable report={report} side={index} />
            </div>
          ),
      )}
    </section>
  );
}

function Round({ round, placed, href }: { round: RoundReport; placed: boolean; href: string }) {
  return (
    <li class="report-round">
      <div>
        <h3>
          <a href={href}>{roundName(round.round)}</a>
        </h3>
        {round.hits + round.misses > 0 && (
          <p class="muted number">
            {plural(round.hits, "hit")}, {plural(round.misses, "miss", "misses")}
          </p>
        )}
      </div>
      <ul>
        {round.lines.map(({ text, kind, fight, by }, index) => (
          <li key={index} class={`is-${kind}`}>
            <bdi>{text}</bdi>
            {by && (
              <span class="muted">
                , by <bdi>{by}</bdi>
              </span>
            )}
            {placed && kind !== "fight" && <bdi class="report-place">{fight}</bdi>}
          </li>
        ))}
        {round.lines.length === 0 && <li class="muted">Nothing decisive.</li>}
      </ul>
    </li>
  );
}
