import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { api } from "../api/client";
import type { Ability, RulesetInfo } from "../api/types";
import { useLoad } from "../api/useLoad";
import { AbilitiesForm } from "../forms/AbilitiesForm";
import { Notice } from "../forms/Notice";
import { SheetForm } from "../forms/SheetForm";
import type { Sheet } from "../forms/schema";
import { TracksForm } from "../forms/TracksForm";
import { useSettled } from "../forms/useSettled";
import { gameScope } from "../shell/session";
import { attempt, Button, Dialog, Tabs, TextField } from "../ui";
import { UnitFigures, UnitLine, Wear } from "./UnitLine";

interface Editable {
  name: string;
  sheet: Sheet;
  tracks?: Record<string, number>;
  abilities?: Ability[];
}

type Tab = "details" | "stats" | "wounds" | "abilities";

interface UnitEditorProps<T> {
  title: string;
  game: RulesetInfo;
  unit: T;
  /** The fields of a further tab, for a unit that is kept. Such a unit has abilities too. */
  details?: (unit: T, change: (changes: Partial<T>) => void) => ComponentChildren;
  opensAt?: Tab;
  /** The dialog stays open, with the reason, if this fails. */
  onSave: (unit: T) => unknown;
  onClose: () => void;
}

/** Edits a unit's name, stats and wounds, which the server checks as they change. */
export function UnitEditor<T extends Editable>(props: UnitEditorProps<T>) {
  const { game, details, onClose } = props;
  const [opened] = useState(props.unit);
  const [unit, setUnit] = useState(opened);
  const [tab, setTab] = useState<Tab>(props.opensAt ?? "stats");
  const change = (changes: Partial<T> | Partial<Editable>) =>
    setUnit((old) => ({ ...old, ...changes }));
  const asked = useSettled(useMemo(() => unit, [unit.sheet, unit.tracks]));
  const { data: checked, error } = useLoad(() => check(game.key, asked), [asked]);

  async function save() {
    const { tracks } = await check(game.key, unit);
    await props.onSave({ ...unit, name: unit.name.trim(), tracks });
    onClose();
  }

  const tabs: { id: Tab; label: string }[] = [
    ...(details ? [{ id: "details" as const, label: "Details" }] : []),
    { id: "stats", label: "Stats" },
    { id: "wounds", label: "Wounds" },
    ...(details ? [{ id: "abilities" as const, label: "Abilities" }] : []),
  ];
  const actions = (
    <>
      <div class="editor-verdict">
        {error && <Notice fault>{error.message}</Notice>}
        {checked && <UnitLine name={unit.name} likeness={checked.likeness} />}
      </div>
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="primary" type="submit">
        Save
      </Button>
    </>
  );
  return (
    <Dialog
      wide
      title={props.title}
      onClose={onClose}
      onSubmit={() => attempt(save())}
      actions={actions}
      unsaved={unit !== opened}
    >
      <TextField
        label="Name"
        value={unit.name}
        onValue={(name) => change({ name })}
        maxLength={120}
        required
        autofocus
      />
      <div>
        <Tabs label="Parts of the unit" tabs={tabs} value={tab} onValue={setTab} />
      </div>
      {tab === "details" && <div class="form-grid">{details?.(unit, change)}</div>}
      {tab === "stats" && (
        <SheetForm
          schema={game.stats_schema}
          value={unit.sheet}
          onValue={(sheet) => change({ sheet })}
        />
      )}
      {tab === "stats" && checked && <UnitFigures likeness={checked.likeness} />}
      {tab === "wounds" && (
        <>
          <p class="muted">What it starts a battle with. An empty field is as good as new.</p>
          <TracksForm
            ruleset={game.key}
            sheet={unit.sheet}
            value={unit.tracks ?? {}}
            onValue={(tracks) => change({ tracks })}
          />
          {checked && <Wear likeness={checked.likeness} />}
        </>
      )}
      {tab === "abilities" && (
        <AbilitiesForm
          scales={game.damage_scales}
          value={unit.abilities ?? []}
          onValue={(all) => change({ abilities: all.length > 0 ? all : undefined })}
        />
      )}
    </Dialog>
  );
}

/** Drops the counters that the stats no longer have, such as a removed weapon's ammunition. */
async function check(game: string, { sheet, tracks: given = {} }: Editable) {
  const look = (tracks = {}) =>
    api.post(
      "/api/rulesets/{ruleset}/likeness",
      { ruleset: game, ...gameScope() },
      { sheet, tracks },
    );
  const unhurt = await look();
  const kept = Object.entries(given).filter(([name]) => name in unhurt.fresh);
  const tracks = Object.fromEntries(kept);
  return { tracks, likeness: kept.length ? await look(tracks) : unhurt };
}
