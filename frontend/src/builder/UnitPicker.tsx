import { useState } from "preact/hooks";
import { plansOf, useUnits } from "../library/games";
import { type Counts, totalOf, UnitCounts } from "../library/UnitCounts";
import { campaign } from "../shell/session";
import { Await, attempt, Dialog, plural, SelectField, TextField } from "../ui";
import { type DraftDialogProps, named, SaveOrCancel } from "./dialogs";
import { sameName } from "./draft";
import { addUnits, type NewUnit } from "./newUnits";
import { edit } from "./store";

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
  const [counts, setCounts] = useState<Counts>(new Map());
  const fielded = new Set(draft.units.map(({ origin }) => origin));
  const own = loaded.data?.own.filter((each) => !each.fallen && !fielded.has(each.id)) ?? [];
  const total = totalOf(counts);

  async function add() {
    const picked = [...counts].filter(([, count]) => count);
    // Crew take their places in their own side's craft, unless they were sent aboard another.
    const ours = craft || host ? [] : draft.units.filter((unit) => unit.side === side);
    const berths = [...ours, ...picked.map(([entry]) => entry.unit)].map(({ name }) => name);
    const newUnits = picked.map(([entry, count]): NewUnit => {
      const { aboard, fight, ...unit } = entry.unit;
      return {
        ...unit,
        count,
        side,
        aboard: berths.find((name) => aboard && sameName(name, aboard)),
        template: own.includes(entry) ? undefined : entry.id,
        origin: entry.veteran ? entry.id : undefined,
        isCraft: entry.likeness.form === "craft",
      };
    });
    const plans = await plansOf(campaign.value?.id ?? "", newUnits);
    edit((old) => addUnits({ ...old, plans: { ...old.plans, ...plans } }, newUnits, within));
    onClose();
  }

  const verb = total ? `Add ${plural(total, "unit")}` : "Add";
  const actions = <SaveOrCancel onClose={onClose} verb={verb} disabled={!total} />;
  const title = craft ? `Add aboard ${craft.name}` : "Add units";
  return (
    <Dialog
      wide
      title={title}
      onClose={onClose}
      onSubmit={() => attempt(add())}
      actions={actions}
      unsaved={total > 0}
    >
      <div class="picker-head">
        <TextField label="Search" type="search" value={search} onValue={setSearch} autofocus />
        <SelectField label="Side" value={side} options={named(names)} onValue={setSide} />
      </div>
      <Await loaded={loaded}>
        {({ ready }) => (
          <UnitCounts
            entries={[...own, ...ready]}
            search={search}
            side={names.indexOf(side)}
            counts={counts}
            onCounts={setCounts}
          />
        )}
      </Await>
    </Dialog>
  );
}
