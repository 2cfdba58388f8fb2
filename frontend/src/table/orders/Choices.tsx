import { ChevronLeft } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Choice, Option } from "../../api/types";
import { useTable } from "../../live";
import { UnitSymbol } from "../../map/UnitSymbol";
import { Button, cx, plural, TextField } from "../../ui";
import { rove } from "../../ui/roving";
import { rangeText, sideIndex } from "../../view/reading";
import { withMap } from "../preferences";
import { type Draft, isBarred } from "./useDraft";

const SHOWN_AT_FIRST = 30;

/** Never rounds a doubt up to certainty, or a hope down to none. */
function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return "<1%";
  return chance < 1 && chance >= 0.995 ? ">99%" : `${Math.round(chance * 100)}%`;
}

/** The option of a choice that needs no more asking, such as "Evade". */
function onlyOption({ needs = "option", options = [] }: Choice): Option | undefined {
  const [first] = options;
  const plain = needs === "option" && options.length === 1 && !first?.action.target;
  return plain && !first?.refusal ? first : undefined;
}

function bestChance({ options = [] }: Choice): number | undefined {
  const chances = options.flatMap(({ preview, refusal }) =>
    refusal ? [] : (preview?.chance ?? []),
  );
  return chances.length > 0 ? Math.max(...chances) : undefined;
}

/** Whether a choice's hint tells of this option's effect already. */
function isSaid({ preview }: Option, hint = ""): boolean {
  return Boolean(preview?.effect && hint.startsWith(preview.effect));
}

/** A post's own actions come first, and those that cannot be taken last. */
function placeOf(choice: Choice): number {
  const rank = ["station", "usual", "rare"].indexOf(choice.rank ?? "usual");
  return rank + (isBarred(choice) ? 3 : 0);
}

/** What the unit may do next, and the targets or places of the choice that is open. */
export function Choices({ draft, choices }: { draft: Draft; choices: Choice[] }) {
  const { aiming } = draft;
  const [more, setMore] = useState(false);
  const shown = choices.filter(({ rank }) => more || rank !== "rare");
  const atControls = choices.some(({ rank }) => rank === "station");
  // A post's own actions say what they do, until one is opened.
  const isCard = (choice: Choice) => !aiming && choice.rank === "station" && !isBarred(choice);
  const row = useRef<HTMLFieldSetElement>(null);
  // On a phone the row scrolls. `scrollIntoView` would move the page as well.
  useLayoutEffect(() => {
    const chip = row.current?.querySelector("[aria-pressed=true]")?.getBoundingClientRect();
    if (!row.current || !chip) return;
    const { left, right } = row.current.getBoundingClientRect();
    if (chip.left < left || chip.right > right)
      row.current.scrollLeft += (chip.left + chip.right - left - right) / 2;
  }, [aiming?.label]);
  function choose(choice: Choice) {
    const option = onlyOption(choice);
    if (option) draft.pick(option);
    else draft.aim(choice);
  }
  return (
    <>
      <fieldset
        ref={row}
        class={cx("choices", aiming && "aiming")}
        aria-label="Actions"
        onKeyDown={(event) => rove(event, "button")}
      >
        {atControls && aiming && (
          <Button class="all-choices" icon={ChevronLeft} small onClick={() => draft.aim(null)}>
            All
          </Button>
        )}
        {shown
          .toSorted((one, other) => placeOf(one) - placeOf(other))
          .map((choice, index) => (
            <button
              key={index}
              type="button"
              class={cx("choice", isBarred(choice) && "barred", isCard(choice) && "own")}
              aria-pressed={choice === aiming}
              title={choice.hint}
              onClick={() => choose(choice)}
            >
              {choice.label}
              {isCard(choice) && (
                <span class="choice-note" aria-hidden="true">
                  <Chance chance={bestChance(choice)} />
                  <span class="option-note">{choice.hint}</span>
                </span>
              )}
            </button>
          ))}
        {shown.length < choices.length && (
          <button type="button" class="choice" onClick={() => setMore(true)}>
            More…
          </button>
        )}
      </fieldset>
      {aiming?.needs === "text" && <Attempt draft={draft} choice={aiming} />}
      {aiming && aiming.needs !== "text" && (
        <Options key={aiming.label} draft={draft} choice={aiming} />
      )}
    </>
  );
}

function Options({ draft, choice }: { draft: Draft; choice: Choice }) {
  const [all, setAll] = useState(false);
  const { view, fight } = useTable();
  // The craft around the fight is the easiest thing to hit, and seldom the one meant.
  const host = view.fights[fight]?.aboard ?? "";
  const chance = ({ action, preview, refusal }: Option) =>
    refusal ? -1 : action.target === host ? 0 : (preview?.chance ?? 0);
  const options = (choice.options ?? []).toSorted((one, other) => chance(other) - chance(one));
  const placing = choice.needs === "point" && withMap.value;
  // What every option does is said once, above them.
  const shared = options.some((option) => isSaid(option, choice.hint));
  const hint = !placing && choice.hint && <p class="field-hint">{choice.hint}</p>;
  return (
    <>
      {shared && hint}
      {placing && (
        <p class="field-hint">
          <strong>Pick a place on the map. </strong>
          {choice.hint}
        </p>
      )}
      <ul
        class="options"
        aria-label={`${choice.label}: options`}
        onKeyDown={(event) => rove(event, "button:enabled")}
      >
        {options.slice(0, all ? undefined : SHOWN_AT_FIRST).map((option, index) => (
          <li key={index}>
            <OptionButton option={option} draft={draft} said={choice.hint} />
          </li>
        ))}
      </ul>
      {!all && options.length > SHOWN_AT_FIRST && (
        <Button small onClick={() => setAll(true)}>
          Show {plural(options.length - SHOWN_AT_FIRST, "more option")}
        </Button>
      )}
      {Boolean(choice.left_out) && (all || options.length <= SHOWN_AT_FIRST) && (
        <p class="field-hint">And {choice.left_out} more that cannot be picked now.</p>
      )}
      {!shared && hint}
    </>
  );
}

function OptionButton({ option, draft, said }: { option: Option; draft: Draft; said?: string }) {
  const { view } = useTable();
  const { action, label, preview, refusal } = option;
  const target = view.units[action.target ?? ""];
  const range = rangeText(view, draft.menu?.unit ?? "", action.target ?? "", draft.menu?.at);
  return (
    <button
      type="button"
      class="option"
      disabled={Boolean(refusal)}
      title={preview?.working}
      onClick={() => draft.pick(option)}
    >
      {target && (
        <UnitSymbol
          symbol={target.symbol}
          side={sideIndex(view, target.side)}
          size={28}
          status={target.status}
        />
      )}
      <span class="grow">
        <bdi>{label}</bdi>
        <span class="option-note">
          {refusal ||
            [range, preview?.band, !isSaid(option, said) && preview?.effect]
              .filter(Boolean)
              .join(" · ")}
        </span>
      </span>
      <Chance chance={preview?.chance} />
    </button>
  );
}

export function Chance({ chance }: { chance?: number | null }) {
  if (chance == null) return null;
  const odds = chance >= 0.6 ? "likely" : chance >= 0.3 ? "even" : "unlikely";
  return <span class={`chance number ${odds}`}>{percent(chance)}</span>;
}

function Attempt({ draft, choice }: { draft: Draft; choice: Choice }) {
  const [text, setText] = useState("");
  function add(event: Event) {
    event.preventDefault();
    draft.pick({ label: `“${text}”`, action: { ...choice.action, text } });
  }
  return (
    <form class="stack" onSubmit={add}>
      <TextField
        label="What do you try?"
        hint={choice.hint}
        value={text}
        onValue={setText}
        maxLength={2000}
        required
      />
      <Button type="submit">Add to the orders</Button>
    </form>
  );
}
