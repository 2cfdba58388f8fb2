import { Dices } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Entry } from "../../api/types";
import { readFaces } from "../../forms/faces";
import { NumberField } from "../../forms/NumberField";
import { useTable } from "../../live";
import { useChecks } from "../../panels/checks";
import { Button, Dialog, Loading } from "../../ui";
import { Chance } from "../orders/Choices";
import { RollResult, TypedFaces } from "./Roller";

export function CheckButton({ unit }: { unit: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button small icon={Dices} onClick={() => setOpen(true)}>
        Roll a check
      </Button>
      {open && <Checks unit={unit} onClose={() => setOpen(false)} />}
    </>
  );
}

/** A unit's attributes and skills, each rolled by one tap. */
function Checks({ unit, onClose }: { unit: string; onClose: () => void }) {
  const { live, view, send } = useTable();
  const [modifier, setModifier] = useState<number>();
  const [typed, setTyped] = useState("");
  const [result, setResult] = useState<Entry>();
  const whole = Math.trunc(modifier ?? 0);
  const checks = useChecks(unit, whole);
  const faces = readFaces(typed);

  async function roll(skill: string) {
    if (faces && (await send({ type: "roll_check", unit, skill, modifier: whole, faces }))) {
      setResult(live.log.fresh.value.findLast(({ actor }) => actor === unit));
      setTyped("");
    }
  }

  return (
    <Dialog
      title={`A check for ${view.units[unit]?.name}`}
      onClose={onClose}
      unsaved={false}
      actions={<RollResult entry={result} />}
    >
      <NumberField
        label="Modifier"
        hint="Above 0 makes it easier."
        placeholder="0"
        value={modifier}
        onValue={setModifier}
      />
      {view.head.options.allow_real_dice && <TypedFaces value={typed} onValue={setTyped} />}
      {!checks && <Loading label="Reading the sheet" />}
      {checks?.length === 0 && <p class="muted">Its sheet has no skills. The GM can add some.</p>}
      <div class="checks">
        {checks?.map(({ name, dice, working, chance }) => (
          <Button key={name} title={`${dice}: ${working}`} onClick={() => roll(name)}>
            <bdi class="truncate">{name}</bdi> <Chance chance={chance} />
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
