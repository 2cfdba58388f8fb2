import { NumberField } from "../forms/NumberField";
import { words } from "../forms/schema";
import { UnitEditor } from "../library/UnitEditor";
import { Checkbox, SelectField, TextField } from "../ui";
import { type DraftDialogProps, named } from "./dialogs";
import { changeUnit, contents, type DraftUnit, fightName, UNPLACED } from "./draft";
import { EntryConduct } from "./EntryConduct";
import { templateOf } from "./outline";
import { edit } from "./store";
import { UnitConditions } from "./UnitConditions";
import { stagedUnit } from "./usePreview";

const COMPASS = [
  "north",
  "northeast",
  "east",
  "southeast",
  "south",
  "southwest",
  "west",
  "northwest",
];

type Props = DraftDialogProps & { unit: DraftUnit };

export function UnitDialog(props: Props) {
  const { game, unit } = props;
  const opening = { ...unit, sheet: { ...templateOf(game, unit.template)?.sheet, ...unit.stats } };
  function save({ sheet, ...changes }: typeof opening) {
    const stats = sheet === opening.sheet ? {} : { stats: sheet, template: undefined };
    edit((old) => changeUnit(old, unit.key, { ...changes, ...stats }));
  }
  return (
    <UnitEditor
      title="Edit unit"
      game={game}
      unit={opening}
      opensAt="details"
      details={(edited, change) => <Details {...props} unit={edited} change={change} />}
      onSave={save}
      onClose={props.onClose}
    />
  );
}

function Details(props: Props & { change: (changes: Partial<DraftUnit>) => void }) {
  const { draft, game, staged, unit, change } = props;
  const itself = contents(draft, unit.key);
  const outside = <T extends { key: string }>(all: T[]) =>
    all.filter(({ key }) => !itself.has(key));
  const craft = outside(draft.units).filter(
    ({ key }) => key === unit.within || stagedUnit(staged, key)?.form === "craft",
  );
  const wheres = [
    ...outside(draft.fights).map((each) => [each.key, `In ${fightName(draft, each)}`] as const),
    ...craft.map(({ key, name }) => [key, `Riding ${name}`] as const),
  ];
  const riding = craft.some(({ key }) => key === unit.within);
  const enemies = draft.units
    .filter((other) => other.within === unit.within && other.side !== unit.side)
    .flatMap(({ key }) => staged?.idsOf.get(key) ?? [])
    .flatMap((id) => staged?.view.units[id]?.name ?? []);
  const plan = staged?.view.plans?.[staged.idsOf.get(unit.within)?.[0] ?? ""];
  const rooms = [
    ...(plan?.rooms ?? []).flatMap(({ label }) => label || []),
    ...(unit.room ? [unit.room] : []),
  ];
  const facing = typeof unit.facing === "number" ? COMPASS[unit.facing / 45] : unit.facing;
  return (
    <>
      <SelectField
        label="Side"
        value={unit.side}
        options={named(draft.sides.map(({ name }) => name))}
        onValue={(side) => change({ side })}
      />
      <TextField
        label="Player"
        hint="Empty for the GM's own."
        maxLength={120}
        value={unit.player ?? ""}
        onValue={(text) => change({ player: text || undefined })}
      />
      <TextField
        label="Group"
        hint="A group acts and rolls together."
        maxLength={120}
        value={unit.group ?? ""}
        onValue={(text) => change({ group: text || undefined })}
      />
      <SelectField
        label="Where"
        value={unit.within}
        options={wheres}
        onValue={(within) => change({ within, arrives: undefined })}
      />
      {riding ? (
        <SelectField
          label="Post"
          value={unit.post ?? ""}
          options={[["", "Passenger"], ...game.posts.map((post) => [post, words(post)] as const)]}
          onValue={(post) => change({ post: post || undefined })}
        />
      ) : (
        <>
          {rooms.length > 0 && (
            <SelectField
              label="Room"
              value={unit.room ?? ""}
              options={[
                ["", unit.at || unit.places ? "Where it was put" : "Where its side arrives"],
                ...named(rooms),
              ]}
              onValue={(room) =>
                change({ ...UNPLACED, facing: unit.facing, room: room || undefined })
              }
            />
          )}
          <NumberField
            label="Arrives in round"
            placeholder="From the start"
            min={1}
            value={unit.arrives}
            onValue={(arrives) => change({ arrives })}
          />
          <SelectField
            label="Facing"
            value={facing ?? ""}
            options={[["", "The enemy"], ...COMPASS.map((point) => [point, words(point)] as const)]}
            onValue={(point) => change({ facing: (point || undefined) as DraftUnit["facing"] })}
          />
          <SelectField
            label="Target"
            hint="Its lock, or what it flies at."
            value={unit.target ?? ""}
            options={[["", "None"], ...named([...enemies, ...(unit.target ? [unit.target] : [])])]}
            onValue={(target) => change({ target: target || undefined })}
          />
        </>
      )}
      {!(riding && unit.post) && (
        <EntryConduct
          staged={staged}
          side={unit.side}
          unit={unit.key}
          entry={unit}
          onChange={change}
        />
      )}
      <div class="whole">
        <Checkbox
          label="Hidden"
          hint="Other sides do not see it until it attacks."
          checked={Boolean(unit.hidden)}
          onValue={(hidden) => change({ hidden })}
        />
      </div>
      <UnitConditions
        value={unit.conditions ?? []}
        onValue={(all) => change({ conditions: all.length > 0 ? all : undefined })}
      />
    </>
  );
}
