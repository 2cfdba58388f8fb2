import { useState } from "preact/hooks";
import type { Harm } from "../api/types";
import { words } from "../forms/schema";
import { useTable } from "../table/live";
import { SelectField } from "../ui";
import { CommandDialog } from "./dialogs";
import { NumberField } from "./NumberField";
import { nameOf, type Selection, useGame } from "./reading";

export interface Blow {
  amount?: number;
  scale?: string;
}

/** With no scale chosen, the game's smallest. */
export function harmCommand(units: string[], blow: Blow, scales: object, sign: 1 | -1): Harm {
  const scale = blow.scale ?? (Object.keys(scales)[0] as string);
  return { type: "harm", units, amount: sign * (blow.amount ?? 0), scale };
}

interface FieldsProps {
  scales: Record<string, number>;
  value: Blow;
  onValue: (value: Blow) => void;
  autofocus?: boolean;
}

export function BlowFields({ scales, value, onValue, autofocus }: FieldsProps) {
  const options = Object.entries(scales).map(
    ([scale, worth]) => [scale, `${words(scale)} (×${worth.toLocaleString("en")})`] as const,
  );
  return (
    <>
      <NumberField
        label="Amount"
        min={1}
        required
        autofocus={autofocus}
        value={value.amount}
        onValue={(amount) => onValue({ ...value, amount })}
      />
      {options.length > 1 && (
        <SelectField
          label="Scale"
          value={value.scale ?? options[0]?.[0] ?? ""}
          options={options}
          onValue={(scale) => onValue({ ...value, scale })}
        />
      )}
    </>
  );
}

export function HarmDialog({ units }: Selection) {
  const { view } = useTable();
  const scales = useGame(view)?.damage_scales;
  const [blow, setBlow] = useState<Blow>({});
  const commands = (sign: 1 | -1) => () => [harmCommand(units, blow, scales ?? {}, sign)];
  return (
    <CommandDialog
      title={`Damage or heal ${nameOf(view, units)}`}
      verb="Damage"
      commands={commands(1)}
      other={["Heal", commands(-1)]}
      disabled={!scales || !blow.amount || blow.amount < 0}
    >
      <div class="gm-fields">
        <BlowFields scales={scales ?? {}} value={blow} onValue={setBlow} autofocus />
      </div>
    </CommandDialog>
  );
}
