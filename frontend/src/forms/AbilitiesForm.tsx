/** A unit's abilities, as the table, the builder and the library all edit them. */
import { ChevronRight, Plus, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Ability, Effect } from "../api/types";
import { Button, SelectField, TextField } from "../ui";
import { CheckFields } from "./CheckFields";
import { ConditionFields } from "./ConditionFields";
import { EffectList } from "./EffectList";
import { NumberField } from "./NumberField";
import { ScaleField } from "./ScaleField";
import "./forms.css";

const MOST = 30;
const TARGETS = [
  ["self", "Itself"],
  ["craft", "Its craft"],
  ["friend", "A friend"],
  ["enemy", "An enemy"],
  ["area", "An area"],
] as const;
const WHOM = [
  ["target", "The target"],
  ["user", "Its user"],
] as const;
const KINDS: [string, Effect][] = [
  ["Damage", { damage: "" }],
  ["Healing", { heal: "" }],
  ["A condition", { condition: { name: "" } }],
  ["A change to a counter", { counter: "" }],
];

const isAimed = (target: Ability["target"]) => target !== "self" && target !== "craft";

interface Terms {
  scales: Record<string, number>;
  skills?: readonly string[];
}

interface Props extends Terms {
  value: readonly Ability[];
  onValue: (value: Ability[]) => void;
}

export function AbilitiesForm({ value, onValue, ...terms }: Props) {
  const [opened, setOpened] = useState(value.findIndex(({ name }) => !name));
  return (
    <div class="form-items">
      {value.map((ability, index) => (
        <div key={index} class="form-item">
          <div class="form-item-head">
            <button
              type="button"
              class="grow"
              aria-expanded={index === opened}
              onClick={() => setOpened(index === opened ? -1 : index)}
            >
              <ChevronRight size={16} aria-hidden="true" />
              <bdi class="truncate">{ability.name || "New ability"}</bdi>
            </button>
            <Button
              variant="ghost"
              small
              icon={Trash2}
              label={`Remove ${ability.name || "this ability"}`}
              onClick={() => [onValue(value.toSpliced(index, 1)), setOpened(-1)]}
            />
          </div>
          {index === opened && (
            <AbilityFields
              {...terms}
              ability={ability}
              change={(changes) => onValue(value.with(index, { ...ability, ...changes }))}
            />
          )}
        </div>
      ))}
      <Button
        small
        icon={Plus}
        disabled={value.length >= MOST}
        onClick={() => [onValue([...value, { name: "" }]), setOpened(value.length)]}
      >
        Add an ability
      </Button>
    </div>
  );
}

interface FieldsProps extends Terms {
  ability: Ability;
  change: (changes: Partial<Ability>) => void;
}

function AbilityFields({ ability, change, scales, skills }: FieldsProps) {
  const { target = "enemy", success = [], failure = [] } = ability;
  const checks = (of: Partial<Ability>) => of.skill != null || of.dice != null;
  const length = (field: "range" | "area") => ({
    min: 1,
    step: "any" as const,
    required: true,
    value: ability[field],
    onValue: (metres?: number) => change({ [field]: metres }),
  });
  return (
    <div class="form-grid">
      <TextField
        label="Ability"
        placeholder="Grenade"
        maxLength={120}
        required
        value={ability.name}
        onValue={(name) => change({ name })}
      />
      <SelectField
        label="Used on"
        value={target}
        options={TARGETS}
        onValue={(next) =>
          change({
            target: next,
            area: undefined,
            range: isAimed(next) ? ability.range : undefined,
          })
        }
      />
      {isAimed(target) && (
        <NumberField label="Range (m)" hint="A zone counts as 20." {...length("range")} />
      )}
      {target === "area" && <NumberField label="Area (m across)" {...length("area")} />}
      <CheckFields
        optional
        skills={skills}
        value={ability}
        onValue={(check) => change({ ...check, failure: checks(check) ? failure : undefined })}
      />
      <NumberField
        label="Uses in a battle"
        placeholder="No limit"
        min={1}
        max={100}
        value={ability.uses}
        onValue={(uses) => change({ uses })}
      />
      <TextField
        label="Paid from"
        hint="One of its counters."
        placeholder="Nothing"
        maxLength={120}
        value={ability.counter ?? ""}
        onValue={(counter) => change({ counter: counter || undefined })}
      />
      {ability.counter && (
        <NumberField
          label="Cost"
          placeholder="1"
          min={1}
          value={ability.cost}
          onValue={(cost) => change({ cost })}
        />
      )}
      <div class="whole form-outcomes">
        <Effects
          title="On a success"
          scales={scales}
          value={success}
          onValue={(effects) => change({ success: effects })}
        />
        {checks(ability) && (
          <Effects
            title="On a failure"
            scales={scales}
            value={failure}
            onValue={(effects) => change({ failure: effects })}
          />
        )}
      </div>
    </div>
  );
}

interface EffectsProps extends Terms {
  title: string;
  value: Effect[];
  onValue: (value: Effect[]) => void;
}

function labelOf(effect: Effect): string {
  const given = (field: string) => effect[field as keyof Effect] != null;
  return KINDS.find(([, start]) => Object.keys(start).some(given))?.[0] ?? "";
}

function Effects({ scales, ...list }: EffectsProps) {
  return (
    <EffectList {...list} additions={KINDS} labelOf={labelOf}>
      {(effect, change) => {
        const rolled = (["damage", "heal"] as const).find((field) => effect[field] != null);
        return (
          <>
            <SelectField
              label="To"
              value={effect.on ?? "target"}
              options={WHOM}
              onValue={(on) => change({ on })}
            />
            {rolled && (
              <>
                <TextField
                  label="Amount"
                  placeholder="2d6+1, or 8"
                  maxLength={80}
                  required
                  value={effect[rolled] ?? ""}
                  onValue={(text) => change({ [rolled]: text })}
                />
                <ScaleField
                  scales={scales}
                  value={effect.scale ?? Object.keys(scales)[0] ?? ""}
                  onValue={(scale) => change({ scale })}
                />
              </>
            )}
            {effect.condition && (
              <ConditionFields
                value={effect.condition}
                onValue={(condition) => change({ condition })}
              />
            )}
            {effect.counter != null && (
              <>
                <TextField
                  label="Counter"
                  maxLength={120}
                  required
                  value={effect.counter}
                  onValue={(counter) => change({ counter })}
                />
                <NumberField
                  label="Change"
                  placeholder="5, or -5"
                  required
                  value={effect.change}
                  onValue={(by) => change({ change: by })}
                />
              </>
            )}
          </>
        );
      }}
    </EffectList>
  );
}
