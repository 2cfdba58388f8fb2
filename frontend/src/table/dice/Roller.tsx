import { useState } from "preact/hooks";
import type { Entry } from "../../api/types";
import { NOT_FACES, readFaces } from "../../forms/faces";
import { useTable } from "../../live";
import { Button, Checkbox, Dialog, TextField } from "../../ui";
import { stored } from "../../ui/stored";

const COMMON = ["d%", "d20", "2d20kh1", "d10", "d6", "2d6"];
const lastDice = stored("dice", "d%");

/** The free roller, and the switch for real dice. */
export function Roller({ onClose }: { onClose: () => void }) {
  const { live, screen, view, gm, send, submit } = useTable();
  const { options, players } = view.head;
  const [secret, setSecret] = useState(false);
  const [typed, setTyped] = useState("");
  const [error, setError] = useState("");
  const [result, setResult] = useState<Entry>();
  const faces = readFaces(typed);
  const real = gm
    ? options.gm_real_dice
    : players.find(({ id }) => id === screen.you.player)?.real_dice;

  function roll(dice: string) {
    if (!faces) return;
    lastDice.value = dice;
    return submit({ type: "roll_dice", dice, secret, faces }).then(
      () => {
        setResult(live.log.fresh.value.findLast(({ kind }) => kind === "note"));
        setTyped("");
        setError("");
      },
      (refusal) => setError(refusal.message),
    );
  }

  const actions = (
    <Button variant="primary" type="submit">
      Roll
    </Button>
  );
  return (
    <Dialog
      title="Roll dice"
      onClose={onClose}
      unsaved={false}
      onSubmit={() => roll(lastDice.value)}
      actions={actions}
    >
      <div class="row">
        {COMMON.map((dice) => (
          <Button key={dice} small onClick={() => roll(dice)}>
            {dice}
          </Button>
        ))}
      </div>
      <TextField
        label="Dice"
        hint="Such as 2d6+3, d%, 2d20kh, 4d6dl1 or 3d6!"
        error={error}
        value={lastDice.value}
        onValue={(dice) => {
          lastDice.value = dice;
        }}
        required
        autofocus
      />
      {gm && <Checkbox label="Roll in secret" checked={secret} onValue={setSecret} />}
      {options.allow_real_dice && (
        <>
          <TypedFaces value={typed} onValue={setTyped} />
          <Checkbox
            label="I roll real dice for my units"
            checked={Boolean(real)}
            onValue={(on) => send({ type: "use_real_dice", on })}
          />
        </>
      )}
      <RollResult entry={result} />
    </Dialog>
  );
}

export function TypedFaces(props: { value: string; onValue: (text: string) => void }) {
  return (
    <TextField
      label="Faces that you rolled"
      hint="Leave empty, and Echelon rolls."
      error={readFaces(props.value) ? "" : NOT_FACES}
      {...props}
    />
  );
}

export function RollResult({ entry }: { entry?: Entry }) {
  return (
    <div role="status" class="roll-status">
      {entry && (
        <p class="roll-result">
          <strong>{entry.text}</strong> <span class="muted">{entry.working}</span>
        </p>
      )}
    </div>
  );
}
