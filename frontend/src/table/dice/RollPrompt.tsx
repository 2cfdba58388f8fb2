import { useState } from "preact/hooks";
import type { RollPrompt as Prompt } from "../../api/types";
import { useTable } from "../../live";
import { Button, Dialog, TextField } from "../../ui";

/** Asks for real dice. The GM is asked for players' rolls too, but only by the round bar. */
export function RollPrompt() {
  const { view, gm } = useTable();
  const { roll } = view.clock;
  if (!roll || (gm && view.units[roll.unit]?.player)) return null;
  return <Ask key={view.clock.step} roll={roll} />;
}

function Ask({ roll }: { roll: Prompt }) {
  const { view, send } = useTable();
  const blank = roll.each.map(() => "");
  const [faces, setFaces] = useState(blank);
  const [aside, setAside] = useState(false);
  const answer = async (typed: number[]) =>
    (await send({ type: "type_roll", faces: typed })) && setFaces(blank);
  const title = `Roll ${roll.dice}`;
  if (aside) {
    return (
      <Button variant="primary" class="roll-reminder" onClick={() => setAside(false)}>
        {title}
      </Button>
    );
  }
  const actions = (
    <>
      <Button onClick={() => answer([])}>Roll for me</Button>
      <Button variant="primary" type="submit">
        That is what I rolled
      </Button>
    </>
  );
  return (
    <Dialog
      title={title}
      onClose={() => setAside(true)}
      unsaved={false}
      onSubmit={() => answer(faces.map(Number))}
      actions={actions}
    >
      <p class="muted">
        <bdi>{view.units[roll.unit]?.name}</bdi>: {roll.purpose}
        {/[!w]/.test(roll.dice) &&
          ". For a die that rolls again, type the sum. A wild die goes last."}
      </p>
      <div class="faces">
        {roll.each.map(([lowest, sides], index) => (
          <TextField
            key={index}
            label={`Die ${index + 1}`}
            hint={`${lowest} to ${lowest + sides - 1}`}
            type="number"
            inputMode="numeric"
            min={lowest}
            max={lowest + sides - 1}
            value={faces[index] ?? ""}
            onValue={(face) => setFaces(faces.with(index, face))}
            autofocus={index === 0}
            required
          />
        ))}
      </div>
    </Dialog>
  );
}
