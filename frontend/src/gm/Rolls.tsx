import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { Entry } from "../api/types";
import { useLoad } from "../api/useLoad";
import { useTable } from "../live";
import { Await, SelectField, TextField } from "../ui";
import { CommandDialog, open } from "./dialogs";
import { facesOf, nameOf, type Selection } from "./options";

export function ForceDialog({ units }: Selection) {
  const { view } = useTable();
  const [typed, setTyped] = useState(view.orders[units[0] ?? ""]?.forced?.join(" ") ?? "");
  return (
    <CommandDialog
      title={`Force the next roll of ${nameOf(view, units)}`}
      verb="Force"
      commands={() => units.map((unit) => ({ type: "force_roll", unit, faces: facesOf(typed) }))}
    >
      <TextField
        label="Faces"
        hint="One for each die, such as 20, or 4 6. The first roll that they fit takes them, and its working says that you set it."
        required
        autofocus
        value={typed}
        onValue={setTyped}
      />
    </CommandDialog>
  );
}

export function changeRoll(entry: Entry) {
  open(<ChangeDialog entry={entry} />);
}

function ChangeDialog({ entry }: { entry: Entry }) {
  const { live } = useTable();
  const place = live.log.places.get(entry) ?? { at: "", line: 0 };
  const rolls = useLoad(
    () => api.get("/api/battles/{battle}/rolls", { battle: live.battle, ...place }),
    [],
  );
  const [picked, setPicked] = useState<number>();
  const [typed, setTyped] = useState("");
  const own = rolls.data?.findIndex(
    ({ text, working }) => text === entry.text && working === entry.working,
  );
  const roll = picked ?? Math.max(0, own ?? 0);
  const chosen = rolls.data?.[roll];
  return (
    <CommandDialog
      title="Change a roll"
      verb="Change and play on"
      commands={() => [{ type: "change_roll", ...place, roll, faces: facesOf(typed) }]}
      disabled={!chosen}
    >
      <Await loaded={rolls}>
        {(all) => (
          <>
            {all.length > 1 ? (
              <SelectField
                label="Roll"
                value={`${roll}`}
                options={all.map(({ text, dice }, index) => [`${index}`, `${text} (${dice})`])}
                onValue={(index) => setPicked(Number(index))}
              />
            ) : (
              <p dir="auto">{chosen?.text ?? "No dice were rolled in that turn."}</p>
            )}
            {chosen && <p class="working">{chosen.working}</p>}
          </>
        )}
      </Await>
      <TextField
        label={chosen ? `New faces for ${chosen.dice}` : "New faces"}
        placeholder={chosen?.faces.join(" ")}
        hint="The turn's other dice stand. All that came after it is taken back, and the rest of that round is rolled afresh. Undo puts it all back."
        required
        autofocus
        value={typed}
        onValue={setTyped}
      />
    </CommandDialog>
  );
}
