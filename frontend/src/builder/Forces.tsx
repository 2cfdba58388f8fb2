import {
  Copy,
  DoorOpen,
  MapIcon,
  Pencil,
  Plus,
  Sheet,
  Swords,
  Target,
  Trash2,
} from "lucide-preact";
import { METHODS } from "../forms/FightFields";
import { LateInput } from "../forms/LateInput";
import { UnitSymbol } from "../map/UnitSymbol";
import { Badge, Button, cx, DropMenu } from "../ui";
import { LongList } from "../ui/LongList";
import {
  changeUnit,
  copyUnit,
  type Draft,
  type DraftFight,
  type DraftUnit,
  fightName,
  newKey,
  remove,
} from "./draft";
import { NEAREST } from "./plans";
import { edit } from "./store";
import { type Staged, stagedUnit } from "./usePreview";
import "../library/library.css";

/** A dialog to open, for the unit or fight with this key. */
export interface Task {
  kind: "add" | "import" | "edit" | "battle" | "plan";
  key: string;
  /** These two are for the plan editor. */
  file?: File;
  drawing?: boolean;
}

interface ForcesProps {
  draft: Draft;
  staged?: Staged;
  shown: string;
  faulty?: string;
  onShow: (fight: string) => void;
  onTask: (task: Task) => void;
}

/** The order of battle: fights, their units, and whatever is aboard those. */
export function Forces(props: ForcesProps) {
  const players = new Set(props.draft.units.flatMap(({ player }) => player ?? []));
  return (
    <>
      {props.draft.fights
        .filter((fight) => !fight.aboard)
        .map((fight) => (
          <Fight key={fight.key} {...props} fight={fight} />
        ))}
      <datalist id="players">
        {[...players].map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </>
  );
}

function planItem(key: string, onTask: (task: Task) => void) {
  return { label: "Deck plan", icon: MapIcon, onSelect: () => onTask({ kind: "plan", key }) };
}

function Fight({ fight, ...props }: ForcesProps & { fight: DraftFight }) {
  const { draft, staged, onTask } = props;
  const { key } = fight;
  const name = fightName(draft, fight);
  const id = staged?.idsOf.get(key)?.[0] ?? "";
  const seen = staged?.view.fights[id];
  const called = Object.entries(fight.aboard ? (staged?.view.units ?? {}) : {}).filter(
    ([unit, { fight: its }]) => its === id && !staged?.keyOf.has(unit),
  );
  const empty = !draft.units.some((unit) => unit.within === key);
  const last = !fight.aboard && draft.fights.filter((each) => !each.aboard).length === 1;
  return (
    <section
      class={cx("draft-fight", key === props.shown && "shown", key === props.faulty && "faulty")}
      aria-label={name}
      data-plan-of={key}
    >
      <div class="draft-fight-head">
        <button
          type="button"
          class="grow"
          aria-pressed={key === props.shown}
          onClick={() => props.onShow(key)}
        >
          <Swords size={16} aria-hidden="true" />
          <bdi class="truncate">{name}</bdi>
          {seen && !empty && <Badge>{METHODS[seen.method]}</Badge>}
        </button>
        <Button small variant="ghost" icon={Target} onClick={() => onTask({ kind: "edit", key })}>
          Goals
        </Button>
        <DropMenu
          small
          label={`Actions for ${name}`}
          items={[
            {
              label: "Add from the library",
              icon: Plus,
              onSelect: () => onTask({ kind: "add", key }),
            },
            {
              label: "Import a spreadsheet",
              icon: Sheet,
              onSelect: () => onTask({ kind: "import", key }),
            },
            { label: "Edit", icon: Pencil, onSelect: () => onTask({ kind: "edit", key }) },
            planItem(key, onTask),
            !last && {
              label: "Remove",
              icon: Trash2,
              danger: true,
              onSelect: () => edit((old) => remove(old, key)),
            },
          ]}
        />
      </div>
      {empty ? (
        <p class="muted draft-empty">Nobody is here yet.</p>
      ) : (
        <Units {...props} within={key} />
      )}
      {called.length > 0 && (
        <p class="muted draft-empty">The craft sends {called.length} of its crew to meet them.</p>
      )}
    </section>
  );
}

function Units({ within, ...props }: ForcesProps & { within: string }) {
  const units = props.draft.units.filter((unit) => unit.within === within);
  if (units.length === 0) return null;
  return (
    <LongList of={units} class="draft-units">
      {(unit) => {
        const fight = props.draft.fights.find(({ aboard }) => aboard === unit.key);
        return (
          <li key={unit.key}>
            <UnitRow {...props} unit={unit} boarded={Boolean(fight)} />
            <Units {...props} within={unit.key} />
            {fight && <Fight {...props} fight={fight} />}
          </li>
        );
      }}
    </LongList>
  );
}

function UnitRow({ unit, boarded, ...props }: ForcesProps & { unit: DraftUnit; boarded: boolean }) {
  const { draft, staged, onTask } = props;
  const { key, name } = unit;
  const seen = stagedUnit(staged, key);
  const craft = seen?.form === "craft" || Boolean(unit.plan);
  const change = (changes: Partial<DraftUnit>) => edit((old) => changeUnit(old, key, changes));
  const kind = staged?.view.cards[staged.idsOf.get(key)?.[0] ?? ""]?.kind;

  function startFightAboard() {
    const fight = { key: newKey(), aboard: key, plan: NEAREST };
    edit((old) => ({ ...old, fights: [...old.fights, fight] }));
    props.onShow(fight.key);
    onTask({ kind: "add", key: fight.key });
  }

  return (
    <div
      class={cx("draft-unit", key === props.faulty && "faulty")}
      data-plan-of={craft ? key : undefined}
    >
      <button type="button" class="unit-line" onClick={() => onTask({ kind: "edit", key })}>
        <UnitSymbol
          symbol={seen?.symbol ?? "infantry"}
          side={draft.sides.findIndex((side) => side.name === unit.side)}
          hidden={unit.hidden}
        />
        <span class="grow">
          <span class="unit-line-name">
            <bdi class="truncate">{name}</bdi>
            {unit.post && <Badge tone="info">{unit.post}</Badge>}
            {unit.plan && <Badge>Deck plan</Badge>}
            {unit.arrives && <Badge tone="warn">Round {unit.arrives}</Badge>}
            {unit.origin && <Badge tone="accent">Veteran</Badge>}
          </span>
          <span class="unit-line-kind truncate">
            {[unit.group, kind].filter(Boolean).join(" · ")}
          </span>
        </span>
      </button>
      <div class="draft-controls">
        <LateInput
          type="number"
          min={1}
          aria-label={`How many of ${name}`}
          title="How many"
          disabled={Boolean(unit.origin)}
          value={unit.count ?? 1}
          onValue={(text) => change({ count: countFrom(text) })}
        />
        <select
          aria-label={`Side of ${name}`}
          value={unit.side}
          onChange={({ currentTarget }) => change({ side: currentTarget.value })}
        >
          {draft.sides.map((side) => (
            <option key={side.name} value={side.name}>
              {side.name}
            </option>
          ))}
        </select>
        <LateInput
          list="players"
          aria-label={`Player of ${name}`}
          placeholder="Player"
          maxLength={120}
          value={unit.player ?? ""}
          onValue={(text) => change({ player: text || undefined })}
        />
        <DropMenu
          label={`Actions for ${name}`}
          items={[
            { label: "Edit", icon: Pencil, onSelect: () => onTask({ kind: "edit", key }) },
            craft && {
              label: "Add crew or passengers",
              icon: Plus,
              onSelect: () => onTask({ kind: "add", key }),
            },
            craft && planItem(key, onTask),
            craft &&
              !boarded && {
                label: "Start a fight aboard",
                icon: DoorOpen,
                onSelect: startFightAboard,
              },
            { label: "Copy", icon: Copy, onSelect: () => edit((old) => copyUnit(old, key)) },
            {
              label: "Remove",
              icon: Trash2,
              danger: true,
              onSelect: () => edit((old) => remove(old, key)),
            },
          ]}
        />
      </div>
    </div>
  );
}

function countFrom(text: string): number {
  return Math.min(10_000, Math.max(1, Math.round(Number(text))));
}
