import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { RecordView } from "../api/types";
import { useLoad } from "../api/useLoad";
import { ByGame, useUnits } from "../library/games";
import { type Counts, totalOf, UnitCounts } from "../library/UnitCounts";
import { Await, plural, TextField } from "../ui";
import { type Send, together, WarDialog } from "./commands";

interface Props {
  campaign: string;
  /** Unless it is still to be chosen. */
  game?: string | null;
  force?: string;
  side?: string;
  send: Send;
  onClose: () => void;
}

/** Makes records from the library's and the game's units. A force can take in spare records too. */
export function EnlistDialog({ campaign, game, force, side, send, onClose }: Props) {
  const [picked, setPicked] = useState({ ruleset: "", counts: new Map() as Counts });
  const { ruleset, counts } = picked;
  const total = totalOf(counts);
  // Those of other forces are left out: one that bears its template's name would be taken for it.
  const spare = useLoad(async () => {
    const all = force
      ? await api.get("/api/campaigns/{campaign}/records", { campaign, force: "" })
      : [];
    return all
      .filter(({ status }) => status === "active" || status === "down")
      .map((record) => ({ ...record, veteran: true as const }));
  }, []);
  function save() {
    const entries = [...counts].filter(([, count]) => count);
    const records = entries.filter(([entry]) => entry.veteran).map(([entry]) => entry.id);
    const units = entries
      .filter(([entry]) => !entry.veteran)
      .map(([{ unit }, count]) => ({ ...unit, count, side: side ?? unit.side }));
    return send(
      together(
        records.length > 0 && { type: "assign", records, force: force ?? null },
        units.length > 0 && { type: "enlist", ruleset, units, force },
      ),
    );
  }
  const choices = (key: string) => (
    <Choices
      game={key}
      spare={spare.data ?? []}
      counts={key === ruleset ? counts : new Map()}
      onCounts={(counts) => setPicked({ ruleset: key, counts })}
    />
  );
  return (
    <WarDialog
      wide
      title="Add units"
      verb={total ? `Add ${plural(total, "unit")}` : "Add"}
      disabled={!total}
      onSave={save}
      onClose={onClose}
    >
      <Await loaded={spare}>
        {() => (game ? choices(game) : <ByGame>{({ key }) => choices(key)}</ByGame>)}
      </Await>
    </WarDialog>
  );
}

interface ChoicesProps {
  game: string;
  spare: (RecordView & { veteran: true })[];
  counts: Counts;
  onCounts: (counts: Counts) => void;
}

function Choices({ game, spare, ...chosen }: ChoicesProps) {
  const [search, setSearch] = useState("");
  return (
    <>
      <TextField label="Search" type="search" value={search} onValue={setSearch} autofocus />
      <Await loaded={useUnits(game, undefined, false)}>
        {({ own, ready }) => {
          const templates = [...own, ...ready].filter(
            ({ likeness }) => likeness.form !== "ordnance",
          );
          const records = spare.filter(({ ruleset }) => ruleset === game);
          return (
            <UnitCounts entries={[...records, ...templates]} search={search} side={0} {...chosen} />
          );
        }}
      </Await>
    </>
  );
}
