import { useState } from "preact/hooks";
import type { StandingOrders } from "../../api/types";
import { StanceFields } from "../../forms/ConductFields";
import { useTable } from "../../live";
import { Button, Checkbox, Dialog, SelectField } from "../../ui";
import { isActive, ownedBy } from "../../view/reading";

const DEEDS = {
  "": ["No standing orders", "It holds when the timer ends. If you are away, it fights."],
  fight: ["Fight", "The computer plays it, in the stance that you choose."],
  repeat: ["Repeat its last orders", "If it cannot, the computer plays it in this stance."],
  nothing: ["Do nothing", "It neither moves nor fires."],
} as const;

/** What a player's units do without them. Only what is changed here is sent. */
export function StandingDialog({ onClose }: { onClose: () => void }) {
  const { view, screen, send } = useTable();
  const [orders, setOrders] = useState<Record<string, StandingOrders | null>>({});
  const [away, setAway] = useState<boolean>();
  const part = view.head.players.find(({ id }) => id === screen.you.player);
  const standing = Object.entries(view.units).filter(
    ([, unit]) => isActive(unit) && unit.form !== "ordnance",
  );
  const own = ownedBy(view, part?.id).filter(([id]) => standing.some(([key]) => key === id));
  const save = async () => (await send({ type: "leave_orders", orders, away })) && onClose();
  const actions = (
    <Button variant="primary" type="submit">
      Save
    </Button>
  );
  return (
    <Dialog title="Standing orders" onClose={onClose} onSubmit={save} actions={actions}>
      <p class="muted">What your units do when a round goes on before you have declared.</p>
      {own.map(([id, { name, side }]) => {
        const now = id in orders ? orders[id] : view.orders[id]?.standing;
        const does = now ? (now.does ?? "fight") : "";
        const set = (value: StandingOrders | null) => setOrders({ ...orders, [id]: value });
        const candidates = (friends: boolean) =>
          standing
            .filter(([key, unit]) => key !== id && (unit.side === side) === friends)
            .map(([key, unit]) => [key, unit.name] as const);
        return (
          <fieldset key={id} class="standing" aria-label={name}>
            <SelectField
              label={name}
              hint={DEEDS[does][1]}
              value={does}
              options={Object.entries(DEEDS).map(([key, [text]]) => [key as typeof does, text])}
              onValue={(does) => set(does ? { ...(does !== "nothing" && now), does } : null)}
            />
            {now && does !== "nothing" && (
              <StanceFields
                of="unit"
                values={[now]}
                candidates={candidates}
                onChange={({ stance, unit }) => set({ ...now, stance, unit })}
              />
            )}
          </fieldset>
        );
      })}
      <Checkbox
        label="I am away"
        hint="No round waits for you, until you clear this."
        checked={away ?? Boolean(part?.stand_in)}
        onValue={setAway}
      />
    </Dialog>
  );
}
