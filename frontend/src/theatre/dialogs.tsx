import { useId, useState } from "preact/hooks";
import { newId } from "../api/ids";
import type { ForceView, Options } from "../api/types";
import { NumberField } from "../forms/NumberField";
import { TimerField } from "../forms/TimerField";
import { Checkbox, Field, SelectField, TextField } from "../ui";
import { WarDialog } from "./commands";
import { useDesk } from "./desk";
import { type Place, placeName, routesFrom, SERVICES } from "./reading";
import "../forms/forms.css";

interface SideFieldProps {
  value: string;
  onValue: (side: string) => void;
  label: string;
  hint?: string;
  required?: boolean;
}

/** A side that the war has, or a new one. */
function SideField({ label, hint, onValue, ...input }: SideFieldProps) {
  const list = useId();
  const sides = useDesk().view.gm?.sides ?? [];
  return (
    <Field label={label} hint={hint}>
      {(control) => (
        <>
          <input
            {...control}
            {...input}
            list={list}
            maxLength={120}
            autocomplete="off"
            onInput={({ currentTarget }) => onValue(currentTarget.value)}
          />
          <datalist id={list}>
            {sides.map((side) => (
              <option key={side} value={side} />
            ))}
          </datalist>
        </>
      )}
    </Field>
  );
}

/** Edits the place with that `id`, or makes one `at` a point. */
export function PlaceDialog(props: { id?: string; at?: { x: number; y: number } }) {
  const { view, send, open, select } = useDesk();
  const [id] = useState(props.id ?? newId);
  // Only what is typed here is laid over the place, which another tab may have changed.
  const [typed, setTyped] = useState<Partial<Place>>({});
  const place = {
    id,
    name: "",
    ...props.at,
    ...view.places.find((each) => each.id === id),
    ...typed,
  };
  const change = (fields: Partial<Place>) => setTyped({ ...typed, ...fields });
  async function save() {
    await send({
      type: "set_place",
      place: { ...place, name: place.name.trim(), side: place.side?.trim() || null },
    });
    select({ kind: "place", id });
  }
  return (
    <WarDialog
      title={props.id ? "Edit the place" : "New place"}
      onSave={save}
      onClose={() => open()}
    >
      <TextField
        label="Name"
        value={place.name}
        onValue={(name) => change({ name })}
        maxLength={120}
        required
        autofocus
      />
      <SideField
        label="Held by"
        hint="It serves only that side, and tells it who is there. Empty for anyone."
        value={place.side ?? ""}
        onValue={(side) => change({ side })}
      />
      <div class="row">
        {Object.entries(SERVICES).map(([key, label]) => (
          <Checkbox
            key={key}
            label={label}
            checked={Boolean(place[key as keyof Place])}
            onValue={(on) => change({ [key]: on })}
          />
        ))}
      </div>
      <Field label="Notes" hint="For you alone.">
        {(control) => (
          <textarea
            {...control}
            rows={3}
            maxLength={2000}
            value={place.notes ?? ""}
            onInput={({ currentTarget }) => change({ notes: currentTarget.value })}
          />
        )}
      </Field>
    </WarDialog>
  );
}

export function RouteDialog({ ends }: { ends: [string, string] }) {
  const { view, send, open } = useDesk();
  const [days, setDays] = useState<number | undefined>(
    routesFrom(view, ends[0]).find(({ to }) => to === ends[1])?.days ?? 1,
  );
  return (
    <WarDialog
      title={ends.map((end) => placeName(view, end)).join(" to ")}
      onSave={() => send({ type: "set_route", route: { ends, days } })}
      onClose={() => open()}
    >
      <NumberField
        label="Days of travel"
        min={1}
        value={days}
        onValue={setDays}
        required
        autofocus
      />
    </WarDialog>
  );
}

export function ForceDialog(props: { id?: string; place: string }) {
  const { view, send, open, select } = useDesk();
  const [id] = useState(props.id ?? newId);
  const known = view.forces.find((force) => force.id === id);
  const place = known?.place ?? props.place;
  const [name, setName] = useState(known?.name ?? "");
  const [side, setSide] = useState(
    known?.side ?? view.places.find((each) => each.id === place)?.side ?? "",
  );
  async function save() {
    await send({ type: "set_force", force: id, name: name.trim(), side: side.trim(), place });
    select({ kind: "force", id });
  }
  return (
    <WarDialog
      title={props.id ? "Edit the force" : `New force at ${placeName(view, place)}`}
      onSave={save}
      onClose={() => open()}
    >
      <TextField label="Name" value={name} onValue={setName} maxLength={120} required autofocus />
      <SideField label="Side" value={side} onValue={setSide} required />
    </WarDialog>
  );
}

export function SendDialog({ force }: { force: ForceView }) {
  const { view, send, open } = useDesk();
  const battles = view.battles.filter(({ place, ended }) => place && !ended);
  const [battle, setBattle] = useState((battles.find(({ live }) => live) ?? battles[0])?.id ?? "");
  const [round, setRound] = useState<number>();
  return (
    <WarDialog
      title={`Send ${force.name} to a battle`}
      verb="Send"
      onSave={() => send({ type: "send_to_battle", force: force.id, battle, round })}
      onClose={() => open()}
    >
      <SelectField
        label="Battle"
        value={battle}
        options={battles.map(({ id, name }) => [id, name] as const)}
        onValue={setBattle}
      />
      <NumberField
        label="Arrives in round"
        placeholder="By how far off it is"
        min={1}
        value={round}
        onValue={setRound}
      />
    </WarDialog>
  );
}

export function SettingsDialog() {
  const { view, send, open } = useDesk();
  const [typed, setTyped] = useState<Record<string, number | null>>({});
  const [options, setOptions] = useState<Options>({});
  const { timer, autopilot = false } = { ...view.gm?.settings.options, ...options };
  return (
    <WarDialog
      wide
      title="Settings of the war"
      onSave={() => send({ type: "configure", changes: { house: typed, options } })}
      onClose={() => open()}
    >
      <h3 class="eyebrow">New live battles</h3>
      <div class="form-grid">
        <TimerField value={timer} onValue={(timer) => setOptions({ ...options, timer })} />
      </div>
      <Checkbox
        label="The computer declares for my units"
        checked={autopilot}
        onValue={(autopilot) => setOptions({ ...options, autopilot })}
      />
      <h3 class="eyebrow">House rules</h3>
      {view.gm?.house_rules.map(({ key, title, ruling, default: usual, minimum = 0, maximum }) =>
        usual == null ? (
          <div key={key}>
            <h3>{title}</h3>
            <p class="muted">{ruling}</p>
          </div>
        ) : (
          <NumberField
            key={key}
            label={title}
            hint={ruling}
            placeholder={`${usual}`}
            min={minimum}
            max={maximum}
            value={key in typed ? typed[key] : view.gm?.house[key]}
            onValue={(value) => setTyped({ ...typed, [key]: value ?? null })}
          />
        ),
      )}
    </WarDialog>
  );
}
