import { Plus, Trash2 } from "lucide-preact";
import type { Condition, RuleOn } from "../api/types";
import { Button, DropMenu, SelectField, TextField } from "../ui";
import { ConditionFields } from "./ConditionFields";
import { type Blow, BlowFields, harmCommand } from "./Harm";
import type { Options } from "./options";

const KINDS = {
  damage: "Damage",
  heal: "Healing",
  condition: "A condition",
  status: "A change of status",
  note: "A note in the log",
};
const STATUSES = [
  ["down", "Goes down"],
  ["dead", "Dies or is destroyed"],
  ["surrendered", "Surrenders"],
  ["withdrawn", "Withdraws"],
  ["active", "Is revived"],
] as const;
const MOST = 10;

/** One consequence of a ruling, as its form holds it. */
export interface Effect extends Partial<Blow> {
  kind: keyof typeof KINDS;
  unit: string;
  condition?: Condition;
  status?: (typeof STATUSES)[number][0];
  text?: string;
}

export function effectCommands(effects: Effect[], blowOf: Props["blowOf"]): RuleOn["success"] {
  return effects.map((effect) => {
    const { kind, condition = { name: "" }, status = "down", text = "" } = effect;
    const units = [effect.unit];
    if (kind === "note") return { type: "note", text };
    if (kind === "status") return { type: "set_status", units, status };
    if (kind === "condition") return { type: "set_condition", units, condition };
    return harmCommand(units, blowOf(effect), kind === "heal" ? -1 : 1);
  });
}

interface Props {
  title: string;
  /** Those who may be affected. A new effect falls on the first. */
  targets: Options;
  scales: Record<string, number>;
  blowOf: (effect: Effect) => Blow;
  value: Effect[];
  onValue: (value: Effect[]) => void;
}

export function Effects({ title, targets, scales, blowOf, value, onValue }: Props) {
  const additions = (Object.keys(KINDS) as Effect["kind"][]).map((kind) => ({
    label: KINDS[kind],
    onSelect: () => onValue([...value, { kind, unit: targets[0]?.[0] ?? "" }]),
  }));
  return (
    <fieldset class="form-items">
      <legend class="eyebrow">{title}</legend>
      {value.map((effect, index) => {
        const { kind } = effect;
        const change = (changes: Partial<Effect>) =>
          onValue(value.with(index, { ...effect, ...changes }));
        return (
          <div key={index} class="form-item gm-effect">
            <p class="row">
              <strong class="grow">{KINDS[kind]}</strong>
              <Button
                variant="ghost"
                small
                icon={Trash2}
                label="Remove this effect"
                onClick={() => onValue(value.toSpliced(index, 1))}
              />
            </p>
            <div class="gm-fields">
              {kind === "note" ? (
                <TextField
                  label="Note"
                  required
                  maxLength={2000}
                  value={effect.text ?? ""}
                  onValue={(text) => change({ text })}
                />
              ) : (
                <div class="whole">
                  <SelectField
                    label="To"
                    value={effect.unit}
                    options={targets}
                    onValue={(unit) => change({ unit })}
                  />
                </div>
              )}
              {(kind === "damage" || kind === "heal") && (
                <BlowFields scales={scales} value={blowOf(effect)} onValue={change} />
              )}
              {kind === "condition" && (
                <ConditionFields
                  value={effect.condition ?? { name: "" }}
                  onValue={(condition) => change({ condition })}
                />
              )}
              {kind === "status" && (
                <SelectField
                  label="Status"
                  value={effect.status ?? "down"}
                  options={STATUSES}
                  onValue={(status) => change({ status })}
                />
              )}
            </div>
          </div>
        );
      })}
      <DropMenu variant="plain" small icon={Plus} items={additions} disabled={value.length >= MOST}>
        Add an effect
      </DropMenu>
    </fieldset>
  );
}
