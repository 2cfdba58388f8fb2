import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { Ability } from "../api/types";
import { useLoad } from "../api/useLoad";
import { AbilitiesForm } from "../forms/AbilitiesForm";
import { useTable } from "../live";
import { useChecks } from "../panels/checks";
import { Await } from "../ui";
import { CommandDialog } from "./dialogs";
import { nameOf, useGame } from "./options";

/** A unit's abilities. A `ruling` that has just been made is added as a new one. */
export function AbilitiesDialog({ unit, ruling }: { unit: string; ruling?: Ability }) {
  const { live, view } = useTable();
  const scales = useGame()?.damage_scales ?? {};
  const skills = useChecks(unit, 0)?.map(({ name }) => name);
  const record = useLoad(
    () => api.get("/api/battles/{battle}/record", { battle: live.battle, unit }),
    [],
  );
  const [edited, setEdited] = useState<Ability[]>();
  const abilities = edited ?? [...(record.data?.abilities ?? []), ...(ruling ? [ruling] : [])];
  return (
    <CommandDialog
      wide
      title={`Abilities of ${nameOf(view, [unit])}`}
      verb="Save"
      commands={() => [{ type: "edit_units", units: [unit], abilities }]}
      disabled={!record.data}
    >
      <p class="muted">Each is a button in the unit's orders, and takes an action.</p>
      <Await loaded={record}>
        {() => <AbilitiesForm {...{ scales, skills }} value={abilities} onValue={setEdited} />}
      </Await>
    </CommandDialog>
  );
}
