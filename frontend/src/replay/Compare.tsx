import { GitFork, Play } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import { api } from "../api/client";
import type { Branch, Replay } from "../api/types";
import { useLoad } from "../api/useLoad";
import { useSettled } from "../forms/useSettled";
import { BattleMap } from "../map/BattleMap";
import { FightBrief } from "../panels/FightBrief";
import { SidesTable } from "../report/Tables";
import { navigate, type ScreenProps } from "../shell/router";
import { Await, Empty, Field, LinkButton, Page, SelectField } from "../ui";
import { OddsOverTime } from "./OddsOverTime";
import { positionIn } from "./playhead";
import { ServerSource } from "./serverSource";
import { planPicturesOf } from "./usePictures";
import "./compare.css";

interface Timeline {
  battle: string;
  opened: Replay;
  name: string;
}

async function load(battle: string): Promise<Timeline> {
  const opened = await api.get("/api/battles/{battle}/replay", { battle });
  return { battle, opened, name: opened.reel.view.head.name };
}

export default function Compare({ params, query }: ScreenProps) {
  const battle = params.battle ?? "";
  const loaded = useLoad(async () => {
    const branches = await api.get("/api/battles/{battle}/forks", { battle });
    const other = branches.find((each) => each.battle.id === query.get("with")) ?? branches.at(-1);
    const pair = other ? await Promise.all([battle, other.battle.id].map(load)) : [];
    return { branches, other, pair };
  }, [query]);
  return (
    <Page wide title="Compare branches">
      <Await loaded={loaded}>
        {({ branches, other, pair }) =>
          other ? (
            <Pair key={other.battle.id} branches={branches} other={other} pair={pair} />
          ) : (
            <Empty
              icon={GitFork}
              title="This battle has no forks yet"
              action={<LinkButton href={`/battles/${battle}/replay`}>Open the replay</LinkButton>}
            >
              Pick a moment in the replay and press Fork to try another plan.
            </Empty>
          )
        }
      </Await>
    </Page>
  );
}

function Pair({ branches, other, pair }: { branches: Branch[]; other: Branch; pair: Timeline[] }) {
  const first = Math.max(...pair.map(({ opened }) => opened.rounds[0] as number));
  const last = Math.max(...pair.map(({ opened }) => opened.rounds.at(-1) as number));
  const fights = new Map(pair.flatMap(({ opened }) => Object.entries(opened.reel.view.fights)));
  const [round, setRound] = useState(last);
  const [fight, setFight] = useState([...fights.keys()][0] ?? "");
  return (
    <>
      <div class="panel compare-controls">
        <SelectField
          label={`Compared with (they part in round ${other.parted_in})`}
          value={other.battle.id}
          options={branches.map(({ battle }) => [battle.id, battle.name] as const)}
          onValue={(id) => navigate(`?with=${id}`, { replace: true })}
        />
        <SelectField
          label="Fight on show"
          value={fight}
          options={[...fights].map(([id, { name }]) => [id, name] as const)}
          onValue={setFight}
        />
        <Field label={`After round ${round}`}>
          {(control) => (
            <input
              {...control}
              type="range"
              min={first}
              max={last}
              value={round}
              onInput={(event) => setRound(event.currentTarget.valueAsNumber)}
            />
          )}
        </Field>
      </div>
      <div class="compare">
        {pair.map((each, index) => (
          <Column
            key={each.battle}
            {...each}
            beside={(pair[1 - index] as Timeline).battle}
            first={first}
            round={round}
            fight={fight}
            onFight={setFight}
          />
        ))}
      </div>
    </>
  );
}

interface ColumnProps extends Timeline {
  /** The other branch, and the round from which the two are compared. */
  beside: string;
  first: number;
  round: number;
  fight: string;
  onFight: (id: string) => void;
}

function Column(props: ColumnProps) {
  const { battle, opened, name, beside, first, fight, onFight } = props;
  const source = useMemo(() => new ServerSource(battle, {}, opened), [opened]);
  const planPictures = useMemo(() => planPicturesOf({ battle }), [battle]);
  const round = opened.rounds.findLast((each) => each <= props.round) ?? opened.reel.round;
  const shown = useLoad(
    async () => positionIn(await source.reel(round), Infinity),
    [source, round],
  );
  const through = useSettled(props.round);
  const report = useLoad(
    () => api.get("/api/battles/{battle}/report", { battle, beside, through }),
    [battle, beside, through],
  );
  const link = (number: number) =>
    `/battles/${battle}/replay?at=${opened.starts[opened.rounds.indexOf(number)]}`;
  return (
    <section class="panel compare-column" aria-label={name}>
      <div class="share-row">
        <div class="grow">
          <h2 dir="auto">{name}</h2>
          <p class="muted">
            {opened.ended ? "Ended" : "Under way"} in round {opened.rounds.at(-1)}
          </p>
        </div>
        <LinkButton icon={Play} href={link(round)}>
          Replay
        </LinkButton>
      </div>
      <div class="stack">
        <Await loaded={shown}>
          {(position) => (
            <>
              <div class="compare-map">
                <BattleMap
                  view={position.view}
                  fight={fight}
                  onFight={onFight}
                  still
                  planPicture={planPictures(position)}
                />
              </div>
              <FightBrief view={position.view} fight={fight} />
            </>
          )}
        </Await>
      </div>
      <div class="stack">
        <h3>
          Since they parted in round {first}, to the end of round {through}
        </h3>
        <Await loaded={report}>{(sums) => <SidesTable report={sums} />}</Await>
      </div>
      <OddsOverTime battle={battle} opened={opened} onRound={(number) => navigate(link(number))} />
    </section>
  );
}
