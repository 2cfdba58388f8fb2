import { useState } from "preact/hooks";
import type { Harm, UnitView } from "../api/types";
import { NumberField } from "../forms/NumberField";
import { ScaleField } from "../forms/ScaleField";
import { useTable } from "../live";
import { CommandDialog } from "./dialogs";
import { nameOf, type Selection, useGame } from "./options";

export interface Blow {
  amount?: number;
  scale: string;
}

/** The scale on offer until one is chosen: the game's smallest, or for a craft the next. */
export function usualScale(scales: object, unit: UnitView | undefined): string {
  const [smallest = "", next = smallest] = Object.keys(scales);
  return unit?.form === "craft" ? next : smallest;
}

export function harmCommand(units: string[], { amount = 0, scale }: Blow, sign: 1 | -1): Harm {
  return { type: "harm", units, amount: sign * amount, scale };
}

interface FieldsProps {
  scales: Record<string, number>;
  value: Blow;
  onValue: (value: Blow) => void;
  autofocus?: boolean;
}

export function BlowFields({ scales, value, onValue, autofocus }: FieldsProps) {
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
      <ScaleField
        scales={scales}
        value={value.scale}
        onValue={(scale) => onValue({ ...value, scale })}
      />
    </>
  );
}

export function HarmDialog({ units }: Selection) {
  const { view } = useTable();
  const scales = useGame()?.damage_scales;
  const [typed, setBlow] = useState<Partial<Blow>>({});
  const blow = {
    ...typed,
    scale: typed.scale || usualScale(scales ?? {}, view.units[units[0] ?? ""]),
  };
  const commands = (sign: 1 | -1) => () => [harmCommand(units, blow, sign)];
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
