/** How the computer plays a side or a unit, as the builder and the table both edit it. */
import type { Conduct } from "../api/types";
import { SelectField } from "../ui";
import { MIXED, type Options, sharedValue, withMixed } from "./mixed";
import { words } from "./schema";

type Stance = NonNullable<Conduct["stance"]>;

const SKILLS = {
  green: "Shoots at the nearest, and ignores cover.",
  regular: "Focuses fire, keeps its range, takes cover.",
  ace: "Fights as a regular, and looks ahead.",
};
const STANCES: Record<Stance, string> = {
  advance: "Closes to its best range.",
  hold: "Stays put, and fires at what comes in reach.",
  guard: "Stays by a friend, and goes for what threatens it.",
  hunt: "Goes for one enemy first.",
  flee: "Gets away, and withdraws.",
};
/** The stances that name a unit: the field's label, and what naming none means. */
const NAMING: Partial<Record<Stance, [label: string, none: string]>> = {
  guard: ["Guards", "The unit that its goal protects. With none, it holds."],
  hunt: ["Hunts", "Its goal's quarry, or else the strongest enemy."],
};

interface Props {
  /** A side has no other to fall back on. */
  of: "side" | "unit";
  /** Those of all who are edited together. */
  values: Conduct[];
  /** The units on its own side, or on the others, and the words for each. */
  candidates: (friends: boolean) => Options;
  /** Only what was chosen. A stance comes with its unit. */
  onChange: (changes: Conduct) => void;
}

const listed = (all: object): Options => Object.keys(all).map((key) => [key, words(key)]);
const inherited = (of: Props["of"]): Options => (of === "unit" ? [["", "As its side"]] : []);

export function ConductFields(props: Props) {
  const { of, values, onChange } = props;
  const chosen = sharedValue(values.map((each) => each.skill));
  const skill = (chosen || (of === "side" ? "regular" : "")) as keyof typeof SKILLS;
  return (
    <>
      <SelectField
        label="Skill"
        hint={SKILLS[skill]}
        {...withMixed(skill, [...inherited(of), ...listed(SKILLS)])}
        onValue={(skill) => onChange({ skill: (skill || null) as Conduct["skill"] })}
      />
      <StanceFields {...props} />
    </>
  );
}

export function StanceFields({ of, values, candidates, onChange }: Props) {
  const stance = sharedValue(values.map((each) => each.stance)) as Stance;
  const unit = sharedValue(values.map((each) => each.unit));
  const naming = NAMING[stance];
  const named = naming ? candidates(stance === "guard") : [];
  const gone = unit && unit !== MIXED && !named.some(([id]) => id === unit);
  return (
    <>
      <SelectField
        label="Stance"
        hint={STANCES[stance]}
        {...withMixed(stance, [inherited(of)[0] ?? ["", "By its goal"], ...listed(STANCES)])}
        onValue={(stance) => onChange({ stance: (stance || null) as Stance, unit: null })}
      />
      {naming && (
        <SelectField
          label={naming[0]}
          hint={unit ? undefined : naming[1]}
          {...withMixed(unit, [
            ["", "By its goal"],
            ...(gone ? [[unit, "A unit that has gone"] as const] : []),
            ...named,
          ])}
          onValue={(unit) => onChange({ stance, unit: unit || null })}
        />
      )}
    </>
  );
}
