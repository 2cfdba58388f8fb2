import { Plus, X } from "lucide-preact";
import { Fragment } from "preact";
import type { Condition } from "../api/types";
import { ConditionFields } from "../forms/ConditionFields";
import { Button } from "../ui";

interface Props {
  value: Condition[];
  onValue: (value: Condition[]) => void;
}

/** The conditions that a unit starts the battle with, as cells of a form's grid. */
export function UnitConditions({ value, onValue }: Props) {
  return (
    <>
      {value.map((condition, index) => (
        <Fragment key={index}>
          <ConditionFields
            value={condition}
            onValue={(edited) => onValue(value.with(index, edited))}
          />
          <Button variant="ghost" small icon={X} onClick={() => onValue(value.toSpliced(index, 1))}>
            Remove the condition
          </Button>
        </Fragment>
      ))}
      <div class="whole">
        <Button small icon={Plus} onClick={() => onValue([...value, { name: "" }])}>
          Add a condition
        </Button>
      </div>
    </>
  );
}
