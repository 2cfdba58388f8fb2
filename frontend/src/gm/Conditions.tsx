import { X } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Condition } from "../api/types";
import { ConditionFields } from "../forms/ConditionFields";
import { useTable } from "../live";
import { Button } from "../ui";
import { stored } from "../ui/stored";
import { CommandDialog } from "./dialogs";
import { nameOf, type Selection } from "./options";

const MOST_REMEMBERED = 6;
const recent = stored<Condition[]>("conditions", [{ name: "stunned", rounds: 1, helpless: true }]);

export function ConditionDialog({ units }: Selection) {
  const { view, send } = useTable();
  const [condition, setCondition] = useState<Condition>({ name: "" });
  const bearers = new Map<string, string[]>();
  for (const unit of units) {
    for (const { name } of view.units[unit]?.conditions ?? []) {
      bearers.set(name, [...(bearers.get(name) ?? []), unit]);
    }
  }
  function remember() {
    const others = recent.value.filter(({ name }) => name !== condition.name);
    recent.value = [condition, ...others].slice(0, MOST_REMEMBERED);
  }
  return (
    <CommandDialog
      title={`Conditions of ${nameOf(view, units)}`}
      verb="Apply"
      commands={() => [{ type: "set_condition", units, condition }]}
      onDone={remember}
    >
      {bearers.size > 0 && (
        <div class="row">
          {[...bearers].map(([name, units]) => (
            <Button
              key={name}
              small
              icon={X}
              onClick={() => send({ type: "lift_condition", units, name })}
            >
              Lift <bdi>{name}</bdi>
            </Button>
          ))}
        </div>
      )}
      <div class="gm-fields">
        <ConditionFields value={condition} onValue={setCondition} autofocus />
      </div>
      <div class="row">
        <span class="eyebrow">Use again</span>
        {recent.value.map((each) => (
          <Button key={each.name} small onClick={() => setCondition(each)}>
            <bdi>{each.name}</bdi>
          </Button>
        ))}
      </div>
    </CommandDialog>
  );
}
