import { ArrowLeftRight, Crosshair, SlidersHorizontal } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import { api } from "../api/client";
import type { Attack, Contender, LibraryEntry, RulesetInfo } from "../api/types";
import { useLoad } from "../api/useLoad";
import { Notice } from "../forms/Notice";
import { useSettled } from "../forms/useSettled";
import { ByGame, useUnits } from "../library/games";
import { UnitEditor } from "../library/UnitEditor";
import { UnitSymbol } from "../map/UnitSymbol";
import { campaign, gameScope } from "../shell/session";
import { Await, Button, Checkbox, cx, Empty, Page, SelectField, TextField } from "../ui";
import "./calculator.css";

const ROLES = ["attacker", "target"] as const;
const MOST_STEPS = 10_000;

/** An entry of the library, with whatever the GM has adjusted. */
interface Pick {
  id: string;
  unit: Contender;
}

function pickOf({ id, unit: { name, sheet, tracks } }: LibraryEntry): Pick {
  return { id, unit: { name, sheet, tracks } };
}

export default function Calculator() {
  return (
    <Page
      title="Scale calculator"
      lead="For tables that play on paper: the chance to hit and the damage, with the working, by the rules that run a battle."
    >
      <ByGame>{(game) => <ForGame game={game} />}</ByGame>
    </Page>
  );
}

type Pair = [attacker: Pick, target: Pick];

function ForGame({ game }: { game: RulesetInfo }) {
  return (
    <Await loaded={useUnits(game.key)}>
      {({ own, ready }) => {
        const entries = [...ready, ...own.filter((each) => !each.fallen)];
        const attacker = entries.find((each) => each.likeness.card.weapons) ?? entries[0];
        if (!attacker) return <Empty title="This game has no units yet" />;
        const larger = entries.find((each) => each.likeness.scale !== attacker.likeness.scale);
        const opening: Pair = [pickOf(attacker), pickOf(larger ?? attacker)];
        return <Range game={game} entries={entries} opening={opening} />;
      }}
    </Await>
  );
}

function Range(props: { game: RulesetInfo; entries: LibraryEntry[]; opening: Pair }) {
  const { game, entries } = props;
  const [picks, setPicks] = useState(props.opening);
  const [typedSteps, setTypedSteps] = useState("0");
  const [cover, setCover] = useState(false);
  const [weapon, setWeapon] = useState("");
  const [adjusting, setAdjusting] = useState<number | null>(null);
  const steps = Math.min(MOST_STEPS, Math.max(0, Number(typedSteps)));
  const house = campaign.value?.house?.[game.key];
  const question = useSettled(
    useMemo(
      () => ({ attacker: picks[0].unit, target: picks[1].unit, steps, cover, house }),
      [picks, steps, cover, house],
    ),
  );
  const { data, error, pending } = useLoad(
    () =>
      api.post(
        "/api/rulesets/{ruleset}/calculation",
        { ruleset: game.key, ...gameScope() },
        question,
      ),
    [question],
  );
  const grid = data?.view.fights.range?.grid;
  const weapons = data?.view.cards.attacker?.weapons ?? [];
  const attacks = data?.attacks.filter((each) => !weapon || `${each.weapon}` === weapon);
  const adjusted = adjusting === null ? undefined : picks[adjusting];

  function choose(next: Pick[]) {
    if (next[0] !== picks[0]) setWeapon("");
    setPicks(next as Pair);
  }

  return (
    <div class="calculator">
      <section class="panel stack" aria-label="The shot">
        {ROLES.map((role, index) => (
          <div key={role} class="contender">
            <UnitSymbol
              symbol={data?.view.units[role]?.symbol ?? "infantry"}
              side={index}
              size={44}
            />
            <SelectField
              label={index ? "Target" : "Attacker"}
              hint={data?.view.cards[role]?.kind}
              value={picks[index]?.id ?? ""}
              options={entries.map(({ id, unit }) => [
                id,
                id === picks[index]?.id ? picks[index].unit.name : unit.name,
              ])}
              onValue={(id) => {
                const entry = entries.find((each) => each.id === id);
                if (entry) choose(picks.with(index, pickOf(entry)));
              }}
            />
            <Button
              icon={SlidersHorizontal}
              label={`Adjust the ${role}`}
              onClick={() => setAdjusting(index)}
            />
          </div>
        ))}
        <Button icon={ArrowLeftRight} onClick={() => choose(picks.toReversed())}>
          Swap them
        </Button>
        <SelectField
          label="Weapon"
          value={weapon}
          options={[
            ["", "Every weapon"],
            ...weapons.map(({ name }, at) => [`${at}`, name] as const),
          ]}
          onValue={setWeapon}
        />
        <TextField
          label={grid?.layout === "zones" ? "Zones apart" : "Squares apart"}
          hint={
            grid?.layout === "zones" ? grid.label : `${grid?.label ?? ""}; a part of one counts too`
          }
          type="number"
          min={0}
          max={MOST_STEPS}
          value={typedSteps}
          onValue={setTypedSteps}
        />
        <Checkbox
          label="The target is behind cover"
          hint={steps ? undefined : "Cover needs some distance between them."}
          checked={cover && steps > 0}
          disabled={!steps}
          onValue={setCover}
        />
      </section>
      <section class="stack" aria-label="Attacks" aria-live="polite" aria-busy={pending}>
        {error && <Notice fault>{error.message}</Notice>}
        {attacks?.length === 0 && (
          <Empty icon={Crosshair} title="It has no attack on that target" />
        )}
        {attacks?.flatMap(byRoller).map((attack, index) => (
          <AttackCard key={index} attack={attack} about={weapons[attack.weapon ?? -1]?.text} />
        ))}
      </section>
      {adjusting !== null && adjusted && (
        <UnitEditor
          title={`Adjust the ${ROLES[adjusting]}`}
          game={game}
          unit={adjusted.unit}
          onSave={(unit) => choose(picks.with(adjusting, { ...adjusted, unit }))}
          onClose={() => setAdjusting(null)}
        />
      )}
    </div>
  );
}

/** Where a player's unit rolls by another rule than the GM's, each has a card. */
function byRoller(attack: Attack): Attack[] {
  const { label, for_a_player: preview } = attack;
  if (!preview) return [attack];
  return [
    { ...attack, preview, label: `${label}, by a player` },
    { ...attack, label: `${label}, by the GM` },
  ];
}

function AttackCard({ attack, about }: { attack: Attack; about?: string }) {
  const { label, first, preview, refusal } = attack;
  const percent = preview?.chance == null ? null : Math.round(preview.chance * 1000) / 10;
  return (
    <article class={cx("panel attack-card", refusal && "refused")} aria-label={label}>
      <div class="attack-chance" style={{ "--share": `${percent ?? 0}%` }}>
        <strong class="number">{percent === null ? "–" : `${percent}%`}</strong>
      </div>
      <div class="attack-facts">
        <h2>
          <bdi>{label}</bdi>
        </h2>
        {about && <p class="muted">{about}</p>}
        <dl>
          {Object.entries({
            "Not possible": refusal,
            First: first,
            "To hit": preview?.working,
            Damage: preview?.effect,
          }).map(
            ([term, text]) =>
              text && (
                <div key={term}>
                  <dt class="eyebrow">{term}</dt>
                  <dd>{text}</dd>
                </div>
              ),
          )}
        </dl>
      </div>
    </article>
  );
}
