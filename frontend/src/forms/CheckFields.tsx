/** The check of a ruling or an ability: one of the unit's skills, or dice and a number. */
import type { Ability } from "../api/types";
import { SelectField, TextField } from "../ui";
import { NumberField } from "./NumberField";

export type Check = Pick<Ability, "skill" | "modifier" | "dice" | "needs" | "passes">;

const PASSES = [
  ["at_or_above", "At or above"],
  ["at_or_below", "At or below"],
] as const;
const NO_CHECK: Check = {
  skill: undefined,
  modifier: undefined,
  dice: undefined,
  needs: undefined,
  passes: undefined,
};
export const PLAIN_DICE: Check = { dice: "d20", needs: 11, passes: "at_or_above" };

interface Props {
  value: Check;
  onValue: (value: Check) => void;
  /** Those of a unit in a battle. Elsewhere a skill's name is typed. */
  skills?: readonly string[];
  /** Whether it may have no check. */
  optional?: boolean;
  /** What "Other dice" starts from. */
  dice?: Check;
}

export function CheckFields({ value, onValue, skills, optional, dice = PLAIN_DICE }: Props) {
  const change = (changes: Check) => onValue({ ...value, ...changes });
  const way = value.skill != null ? "skill" : value.dice != null ? "dice" : "none";
  const ways = [
    ...(optional ? [["none", "None: it succeeds"] as const] : []),
    ...(skills?.length === 0 ? [] : [["skill", "A skill"] as const]),
    ["dice", "Other dice"] as const,
  ];
  const starts = { none: {}, skill: { skill: skills?.[0] ?? "" }, dice };
  const skill = {
    label: "Skill",
    value: value.skill ?? "",
    onValue: (name: string) => change({ skill: name }),
  };
  return (
    <>
      <SelectField
        label="Check"
        value={way}
        options={ways}
        onValue={(next) => onValue({ ...NO_CHECK, ...starts[next] })}
      />
      {way === "skill" && (
        <>
          {skills ? (
            <SelectField
              {...skill}
              options={[...new Set([...skills, skill.value])].map((name) => [name, name] as const)}
            />
          ) : (
            <TextField {...skill} required maxLength={120} />
          )}
          <NumberField
            label="Modifier"
            hint="Above 0 is easier."
            placeholder="0"
            value={value.modifier}
            onValue={(modifier) => change({ modifier })}
          />
        </>
      )}
      {way === "dice" && (
        <>
          <TextField
            label="Dice"
            required
            value={value.dice ?? ""}
            onValue={(text) => change({ dice: text })}
          />
          <SelectField
            label="Passes"
            value={value.passes ?? "at_or_above"}
            options={PASSES}
            onValue={(passes) => change({ passes })}
          />
          <NumberField
            label="Target number"
            required
            value={value.needs}
            onValue={(needs) => change({ needs })}
          />
        </>
      )}
    </>
  );
}
