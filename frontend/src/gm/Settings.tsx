import { Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { newId } from "../api/ids";
import type { Options, Part, Side } from "../api/types";
import { TimerField } from "../forms/TimerField";
import { useTable } from "../live";
import { SideMark } from "../map/UnitSymbol";
import { Button, Checkbox, SelectField, TextField } from "../ui";
import { type Change, CommandDialog } from "./dialogs";

const SWITCHES = [
  ["autopilot", "Autopilot", "The computer declares for your units."],
  ["secret_rolls", "Secret rolls", "Only you see the working of your units."],
  ["allow_real_dice", "Allow real dice", "Any seat may type in what it rolled."],
] as const;
const DETAILS = [
  ["exact", "Exactly"],
  ["rough", "Roughly"],
  ["none", "Not at all"],
] as const;

/** A list with some fields changed, or items added. The rest follow the battle as it goes on. */
function useEdits<T extends { id: string }>(
  items: readonly T[],
  part: "side" | "player",
  adding: (item: T) => Change,
) {
  const [edits, setEdits] = useState(new Map<string, Partial<T>>());
  const known = new Map(items.map((item) => [item.id, item]));
  const whole = (id: string) => ({ ...known.get(id), ...edits.get(id), id }) as T;
  return {
    all: [...new Set([...known.keys(), ...edits.keys()])].map(whole),
    commands: [...edits].map(
      ([id, fields]): Change =>
        known.has(id) ? { type: "amend", part, id, fields } : adding(whole(id)),
    ),
    set: (id: string, fields: Partial<T>) =>
      setEdits(new Map(edits).set(id, { ...edits.get(id), ...fields })),
  };
}

export function SettingsDialog() {
  const { head } = useTable().view;
  const [name, setName] = useState<string>();
  const [changes, setChanges] = useState<Options>({});
  const options = { ...head.options, ...changes };
  const sides = useEdits<Side>(head.sides, "side", (side) => ({ type: "set_side", side }));
  const players = useEdits<Part>(head.players, "player", (player) => ({
    type: "set_player",
    player,
  }));

  const commands = (): (Change | false)[] => [
    ...sides.commands,
    ...players.commands,
    name !== undefined && { type: "configure", name },
    Object.keys(changes).length > 0 && { type: "amend", part: "options", fields: { ...changes } },
  ];
  const addSide = () => sides.set(newId(), { name: `Side ${sides.all.length + 1}` });
  function addPlayer() {
    const side = (players.all[0]?.side ?? sides.all[0]?.id) as string;
    players.set(newId(), { name: `Player ${players.all.length + 1}`, side });
  }

  return (
    <CommandDialog wide title="Battle settings" verb="Save" commands={commands}>
      <div class="gm-fields">
        <TextField
          label="Battle's name"
          required
          maxLength={120}
          value={name ?? head.name}
          onValue={setName}
        />
        <TimerField value={options.timer} onValue={(timer) => setChanges({ ...changes, timer })} />
      </div>
      <div class="gm-fields">
        {SWITCHES.filter(
          ([option]) => option !== "autopilot" || !head.manual || head.options.autopilot,
        ).map(([option, label, hint]) => (
          <Checkbox
            key={option}
            label={label}
            hint={hint}
            checked={Boolean(options[option])}
            onValue={(on) => setChanges({ ...changes, [option]: on })}
          />
        ))}
      </div>
      <fieldset class="form-items">
        <legend class="eyebrow">Sides</legend>
        {sides.all.map((side, index) => (
          <fieldset key={side.id} class="gm-line" aria-label={side.name}>
            <SideMark side={index} size={14} />
            <TextField
              label="Side"
              required
              maxLength={120}
              value={side.name}
              onValue={(name) => sides.set(side.id, { name })}
            />
            <SelectField
              label="Others see its stats"
              value={side.shown ?? "exact"}
              options={DETAILS}
              onValue={(shown) => sides.set(side.id, { shown })}
            />
          </fieldset>
        ))}
        <Button small icon={Plus} onClick={addSide}>
          Add a side
        </Button>
      </fieldset>
      <fieldset class="form-items">
        <legend class="eyebrow">Players</legend>
        {players.all.map((player) => (
          <fieldset key={player.id} class="gm-line" aria-label={player.name}>
            <TextField
              label="Part"
              required
              maxLength={120}
              value={player.name}
              onValue={(name) => players.set(player.id, { name })}
            />
            <SelectField
              label="Plays for"
              value={player.side}
              options={sides.all.map(({ id, name }) => [id, name])}
              onValue={(side) => players.set(player.id, { side })}
            />
            {!head.manual && (
              <Checkbox
                label="The computer stands in"
                checked={Boolean(player.stand_in)}
                onValue={(stand_in) => players.set(player.id, { stand_in })}
              />
            )}
          </fieldset>
        ))}
        <Button small icon={Plus} onClick={addPlayer}>
          Add a player
        </Button>
        <p class="field-hint">Give a player a unit by editing the unit, then invite them.</p>
      </fieldset>
    </CommandDialog>
  );
}
