import { Minus, Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import type { LibraryEntry } from "../api/types";
import { matching, useUnits } from "../library/games";
import { Some } from "../library/Some";
import { Standing, UnitLine } from "../library/UnitLine";
import { Await, Button, Dialog, plural, SelectField, TextField } from "../ui";
import { type DraftDialogProps, named, SaveOrCancel } from "./dialogs";
import { addUnits, type Recruit } from "./draft";
import { edit } from "./store";

const MOST = 10_000;

/** Chooses how many of which units join a fight or a craft. */
export function UnitPicker({
  draft,
  game,
  within,
  onClose,
}: DraftDialogProps & { within: string }) {
  const loaded = useUnits(game.key);
  const names = draft.sides.map(({ name }) => name);
  const present = new Set(draft.units.filter((u) => u.within === within).map(({ side }) => side));
  const craft = draft.units.find(({ key }) => key === within);
  const host = draft.fights.find(({ key }) => key === within)?.aboard;
  const defender = present.size ? undefined : draft.units.find(({ key }) => key === host);
  const [side, setSide] = useState(
    (craft ?? defender)?.side ?? names.find((n) => !present.has(n)) ?? names[0] ?? "",
  );
  const [search, setSearch] = useState("");
  const [counts, setCounts] = useState(new Map<LibraryEntry, number>());
  const fielded = new Set(draft.units.map(({ origin }) => origin));
  const own = loaded.data?.own.filter((each) => !each.fallen && !fielded.has(each.id)) ?? [];
  const total = [...counts.values()].reduce((sum, count) => sum + count, 0);

  function setCount(entry: LibraryEntry, wanted: number) {
    const count = Math.min(entry.veteran ? 1 : MOST, Math.max(0, Math.round(wanted)));
    setCounts(new Map(counts).set(entry, count));
  }
  function add() {
    const recruits = [...counts]
      .filter(([, count]) => count)
      .map(([entry, count]): Recruit => {
        const source = own.includes(entry) ? {} : { template: entry.id };
        return {
          ...entry.unit,
          ...source,
          count,
          side,
          origin: entry.veteran ? entry.id : undefined,
        };
      });
    edit((old) => addUnits(old, recruits, within));
    onClose();
  }

  const verb = total ? `Add ${plural(total, "unit")}` : "Add";
  const actions = <SaveOrCancel onClose={onClose} verb={verb} disabled={!total} />;
  const title = craft ? `Add aboard ${craft.name}` : "Add units";
  return (
    <Dialog wide title={title} onClose={onClose} onSubmit={add} actions={actions}>
      <div class="picker-head">
        <TextField label="Search" type="search" value={search} onValue={setSearch} autofocus />
        <SelectField label="Side" value={side} options={named(names)} onValue={setSide} />
      </div>
      <Await loaded={loaded}>
        {({ ready }) => (
          <Some of={matching([...own, ...ready], search)} class="unit-rows">
            {(entry) => {
              const { name, count: usual = 1 } = entry.unit;
              const count = counts.get(entry) ?? 0;
              return (
                <li key={entry.id}>
                  <UnitLine name={name} likeness={entry.likeness} side={names.indexOf(side)}>
                    <Standing entry={entry} />
                  </UnitLine>
                  <span class="stepper">
                    <Button
                      icon={Minus}
                      label={`Fewer of ${name}`}
                      disabled={!count}
                      onClick={() => setCount(entry, count - 1)}
                    />
                    <input
                      type="number"
                      min={0}
                      aria-label={`How many of ${name}`}
                      placeholder="0"
                      value={count || ""}
                      onInput={(event) => setCount(entry, Number(event.currentTarget.value))}
                    />
                    <Button
                      icon={Plus}
                      label={`More of ${name}`}
                      onClick={() => setCount(entry, count ? count + 1 : usual)}
                    />
                  </span>
                </li>
              );
            }}
          </Some>
        )}
      </Await>
    </Dialog>
  );
}
