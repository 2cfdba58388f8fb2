import { useState } from "preact/hooks";
import { newId } from "../api/ids";
import type { Part, UnitSpec } from "../api/types";
import { NumberField } from "../forms/NumberField";
import { plansOf, useUnits } from "../library/games";
import { type Counts, totalOf, UnitCounts } from "../library/UnitCounts";
import { type Command, useTable } from "../live";
import { Await, Checkbox, plural, SelectField, TextField } from "../ui";
import { sideIndex } from "../view/reading";
import { CommandDialog } from "./dialogs";
import { playerOptions, sideOptions, useGameScope } from "./options";
import { type Destination, DestinationField, freePlaces } from "./places";

/** From the campaign's library or the game's ready-made units. `part` is who will play them. */
export function AddUnitsDialog({ to, part }: { to: Destination; part?: Part }) {
  const { view, screen } = useTable();
  const loaded = useUnits(view.head.ruleset, useGameScope());
  const [where, setWhere] = useState(to);
  const [side, setSide] = useState(
    part?.side ?? view.units[to.aboard ?? ""]?.side ?? view.head.sides.at(-1)?.id ?? "",
  );
  const [player, setPlayer] = useState(part?.id ?? "");
  const [group, setGroup] = useState("");
  const [hidden, setHidden] = useState(false);
  const [round, setRound] = useState<number>();
  const canWait = view.fights[where.fight ?? ""]?.status === "open";
  const [search, setSearch] = useState("");
  const [counts, setCounts] = useState<Counts>(new Map());
  const total = totalOf(counts);

  function newUnits(): UnitSpec[] {
    const names = new Set(Object.values(view.units).map(({ name }) => name));
    const places = freePlaces(view, where.fight ?? "", side);
    const arrives = canWait ? round : undefined;
    const common = {
      ...where,
      side,
      hidden,
      arrives,
      player: player || null,
      group: group.trim() || null,
    };
    return [...counts].flatMap(([{ id, unit, veteran }, count]) => {
      let number = 0;
      return Array.from({ length: count }, () => {
        let name = unit.name;
        while (names.has(name) || (count > 1 && name === unit.name)) {
          name = `${unit.name} ${++number}`;
        }
        names.add(name);
        const [x, y] = places.next().value;
        const { sheet, tracks, plan, abilities } = unit;
        const origin = veteran ? id : null;
        return { ...common, id: newId(), name, sheet, tracks, plan, abilities, x, y, origin };
      });
    });
  }

  async function commands(): Promise<[Command]> {
    const units = newUnits();
    return [{ type: "add_units", units, plans: await plansOf(screen.campaign, units) }];
  }

  return (
    <CommandDialog
      wide
      title="Add units"
      verb={total ? `Add ${plural(total, "unit")}` : "Add"}
      commands={commands}
      disabled={!total}
    >
      <div class="form-grid">
        <DestinationField view={view} value={where} onValue={setWhere} />
        <SelectField
          label="Side"
          value={side}
          options={sideOptions(view)}
          onValue={(next) => [setSide(next), setPlayer("")]}
        />
        <SelectField
          label="Played by"
          value={player}
          options={playerOptions(view, side)}
          onValue={setPlayer}
        />
        <TextField
          label="Group"
          placeholder="None"
          maxLength={120}
          value={group}
          onValue={setGroup}
        />
        {canWait && (
          <NumberField
            label="Arrives in round"
            placeholder="Now"
            min={1}
            value={round}
            onValue={setRound}
          />
        )}
      </div>
      <Checkbox label="Hidden from the other sides" checked={hidden} onValue={setHidden} />
      <TextField label="Search" type="search" value={search} onValue={setSearch} autofocus />
      <Await loaded={loaded}>
        {({ own, ready }) => (
          <UnitCounts
            entries={[...own, ...ready].filter(
              ({ fallen, likeness }) => !fallen && likeness.form !== "ordnance",
            )}
            search={search}
            side={sideIndex(view, side)}
            counts={counts}
            onCounts={setCounts}
          />
        )}
      </Await>
    </CommandDialog>
  );
}
