import { useState } from "preact/hooks";
import { NumberField } from "../forms/NumberField";
import { useTable } from "../live";
import { namesOf, wavesOf } from "../panels/Coming";
import { Checkbox } from "../ui";
import { type Change, CommandDialog } from "./dialogs";

/** Changes the round of each wave that is on its way, or calls it off. */
export function ReinforcementsDialog({ fight }: { fight: string }) {
  const { view } = useTable();
  const [waves, setWaves] = useState(() =>
    wavesOf(view, fight).map((wave) => ({
      wave,
      round: wave.round as number | undefined,
      off: false,
    })),
  );
  const change = (at: number, fields: object) =>
    setWaves(waves.map((each, index) => (index === at ? { ...each, ...fields } : each)));
  const commands = () =>
    waves.map(({ wave, round = wave.round, off }): Change | false => {
      const units = wave.units.map(({ id }) => id);
      if (off) return { type: "set_status", units, status: "removed" };
      return round !== wave.round && { type: "set_arrival", units, round };
    });
  return (
    <CommandDialog title="Reinforcements" verb="Save" commands={commands}>
      {waves.map(({ wave, round, off }, index) => (
        <div key={wave.units[0]?.id}>
          <NumberField
            label={`Round for ${namesOf(wave)}`}
            hint={`With ${Math.max(1, view.clock.round)}, they come at once.`}
            min={1}
            value={round}
            onValue={(round) => change(index, { round })}
          />
          <Checkbox label="Call them off" checked={off} onValue={(off) => change(index, { off })} />
        </div>
      ))}
    </CommandDialog>
  );
}
