import type { Ability, Condition, RuleOn, View } from "../api/types";
import { ConditionFields } from "../forms/ConditionFields";
import { EffectList } from "../forms/EffectList";
import { SelectField, TextField } from "../ui";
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

/** The target and the effects of an ability that does as this ruling did. It takes no status or note. */
export function asAbility(
  view: View,
  user: string,
  outcomes: Record<"success" | "failure", Effect[]>,
  blowOf: Props["blowOf"],
): Pick<Ability, "target" | "success" | "failure"> {
  const kept = (effects: Effect[]) =>
    effects.filter(({ kind }) => kind !== "status" && kind !== "note");
  const other = kept([...outcomes.success, ...outcomes.failure]).find(
    ({ unit }) => unit !== user,
  )?.unit;
  const saved = (effect: Effect) => {
    const { amount = 0, scale } = blowOf(effect);
    const on = other && effect.unit === user ? ("user" as const) : undefined;
    return effect.kind === "condition"
      ? { on, condition: effect.condition }
      : { on, scale, [effect.kind]: `${amount}` };
  };
  const { side, aboard } = view.units[user] ?? {};
  const friendly = other === aboard ? "craft" : "friend";
  return {
    target: !other ? "self" : view.units[other]?.side === side ? friendly : "enemy",
    success: kept(outcomes.success).map(saved),
    failure: kept(outcomes.failure).map(saved),
  };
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

export function Effects({ targets, scales, blowOf, ...list }: Props) {
  const additions = (Object.keys(KINDS) as Effect["kind"][]).map((kind): [string, Effect] => [
    KINDS[kind],
    { kind, unit: targets[0]?.[0] ?? "" },
  ]);
  return (
    <EffectList {...list} additions={additions} labelOf={({ kind }) => KINDS[kind]}>
      {(effect, change) => (
        <>
          <div class="whole">
            {effect.kind === "note" ? (
              <TextField
                label="Note"
                required
                maxLength={2000}
                value={effect.text ?? ""}
                onValue={(text) => change({ text })}
              />
            ) : (
              <SelectField
                label="To"
                value={effect.unit}
                options={targets}
                onValue={(unit) => change({ unit })}
              />
            )}
          </div>
          {(effect.kind === "damage" || effect.kind === "heal") && (
            <BlowFields scales={scales} value={blowOf(effect)} onValue={change} />
          )}
          {effect.kind === "condition" && (
            <ConditionFields
              value={effect.condition ?? { name: "" }}
              onValue={(condition) => change({ condition })}
            />
          )}
          {effect.kind === "status" && (
            <SelectField
              label="Status"
              value={effect.status ?? "down"}
              options={STATUSES}
              onValue={(status) => change({ status })}
            />
          )}
        </>
      )}
    </EffectList>
  );
}
