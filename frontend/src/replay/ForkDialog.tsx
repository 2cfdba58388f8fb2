import { ChartColumn, GitFork } from "lucide-preact";
import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { NewFork } from "../api/types";
import { navigate } from "../shell/router";
import { attempt, Button, Checkbox, Dialog, TextField } from "../ui";
import { roundName } from "../view/reading";
import type { Position } from "./playhead";

interface Props {
  battle: string;
  position: Position;
  onOdds: () => void;
  onClose: () => void;
}

export function ForkDialog({ battle, position, onOdds, onClose }: Props) {
  const { round, step, reel } = position;
  const [name, setName] = useState("");
  const [keepSeats, setKeepSeats] = useState(false);
  const [busy, setBusy] = useState(false);

  async function fork() {
    const at = reel.frames[step]?.at ?? "";
    const body: NewFork = { at, name: name.trim() || null, keep_seats: keepSeats };
    setBusy(true);
    const made = await attempt(api.post("/api/battles/{battle}/forks", { battle }, body));
    setBusy(false);
    if (made) navigate(`/battles/${made.id}`);
  }

  const actions = (
    <>
      <Button icon={ChartColumn} onClick={onOdds}>
        Just the odds
      </Button>
      <Button type="submit" variant="primary" icon={GitFork} disabled={busy}>
        Play from here
      </Button>
    </>
  );
  const where = step ? `action ${step + 1}` : "its start";
  return (
    <Dialog
      title={`Fork: ${roundName(round)}, at ${where}`}
      onClose={onClose}
      onSubmit={fork}
      actions={actions}
    >
      <p class="muted">
        A new battle goes on from this moment, with fresh dice. This one stays as it is.
        {step > 0 && " Orders given for this round still stand: to try others, fork at its start."}
      </p>
      <TextField
        label="Name"
        value={name}
        onValue={setName}
        maxLength={120}
        placeholder="Another plan"
      />
      <Checkbox
        label="Bring the players along"
        hint="They keep their parts, and find the fork among their battles."
        checked={keepSeats}
        onValue={setKeepSeats}
      />
    </Dialog>
  );
}
