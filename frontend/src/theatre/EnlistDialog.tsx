import { useState } from "preact/hooks";
import { ByGame, useUnits } from "../library/games";
import { type Counts, totalOf, UnitCounts } from "../library/UnitCounts";
import { Await, plural, TextField } from "../ui";
import { type Send, together, WarDialog } from "./commands";

interface Props {
  /** Unless it is still to be chosen. */
  game?: string | null;
  force?: string;
  side?: string;
  send: Send;
  onClose: () => void;
}

/** Makes records from the library's and the game's units. A force can take in records too. */
export function EnlistDialog({ game, force, side, send, onClose }: Props) {
  const [picked, setPicked] = useState({ ruleset: "", counts: new Map() as Counts });
  const { ruleset, counts } = picked;
  const total = totalOf(counts);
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
      withRecords={Boolean(force)}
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
      {game ? choices(game) : <ByGame>{({ key }) => choices(key)}</ByGame>}
    </WarDialog>
  );
}

interface ChoicesProps {
  game: string;
  withRecords: boolean;
  counts: Counts;
  onCounts: (counts: Counts) => void;
}

function Choices({ game, withRecords, ...chosen }: ChoicesProps) {
  const [search, setSearch] = useState("");
  return (
    <>
      <TextField label="Search" type="search" value={search} onValue={setSearch} autofocus />
      <Await loaded={useUnits(game, undefined, withRecords)}>
        {({ own, ready }) => {
          const templates = [...own, ...ready].filter(
            ({ veteran, likeness }) => !veteran && likeness.form !== "ordnance",
          );
          const records = own.filter(
            ({ veteran, fallen, battle }) => veteran && !fallen && !battle,
          );
          return (
            <UnitCounts entries={[...templates, ...records]} search={search} side={0} {...chosen} />
          );
        }}
      </Await>
    </>
  );
}
