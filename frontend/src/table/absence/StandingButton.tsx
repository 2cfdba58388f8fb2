import { CalendarClock } from "lucide-preact";
import { useState } from "preact/hooks";
import { useTable } from "../../live";
import { Button } from "../../ui";
import { lazy } from "../../ui/lazy";

export const StandingDialog = lazy(async () => (await import("./StandingDialog")).StandingDialog);

/** Under a player's orders, once the round could go on without them. */
export function StandingButton({ unit }: { unit: string }) {
  const { view, screen } = useTable();
  const [open, setOpen] = useState(false);
  const away = view.head.players.some(({ id, stand_in }) => stand_in && id === screen.you.player);
  const set = view.orders[unit]?.standing;
  const offered = (away || set || view.head.options.timer) && view.clock.phase !== "ended";
  return (
    <>
      {offered && (
        <Button icon={CalendarClock} onClick={() => setOpen(true)}>
          Standing orders: {away ? "you are away" : set ? "set" : "none"}
        </Button>
      )}
      {open && <StandingDialog onClose={() => setOpen(false)} />}
    </>
  );
}
