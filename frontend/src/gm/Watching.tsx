import { Armchair } from "lucide-preact";
import type { View } from "../api/types";
import { useTable } from "../live";
import { Button, Dialog } from "../ui";
import { LongList } from "../ui/LongList";
import { fightOf, isStanding, ownedBy } from "../view/reading";
import { close, open } from "./dialogs";

/** The players with nothing left to play, each with the GM's units of their side. */
function watching(view: View) {
  if (view.clock.phase === "setup" || view.clock.phase === "ended") return [];
  const plays = (player: string) =>
    ownedBy(view, player).some(([, unit]) => isStanding(unit) || unit.status === "away");
  const spareOn = (side: string) =>
    Object.entries(view.units).filter(
      ([id, unit]) =>
        unit.side === side &&
        !unit.player &&
        isStanding(unit) &&
        view.fights[fightOf(view, id) ?? ""]?.status === "open",
    );
  return view.head.players
    .filter(({ id, stand_in }) => !stand_in && !plays(id))
    .map((player) => ({ player, spare: spareOn(player.side) }))
    .filter(({ spare }) => spare.length > 0);
}

export function Watching() {
  const count = watching(useTable().view).length;
  if (count === 0) return null;
  return (
    <Button
      class="gm-pending"
      label={`${count} only watching`}
      icon={Armchair}
      onClick={() => open(<HandOverDialog />)}
    >
      <span class="gm-word">{count} only watching</span>
    </Button>
  );
}

function HandOverDialog() {
  const { view, send } = useTable();
  const idle = watching(view);
  async function hand(unit: string, player: string) {
    const done = await send({ type: "edit_units", units: [unit], player, group: null });
    if (done && idle.length === 1) close();
  }
  return (
    <Dialog title="Hand over a unit" onClose={close} unsaved={false}>
      {idle.length === 0 && <p class="muted">Nobody is only watching.</p>}
      {idle.map(({ player, spare }) => (
        <section key={player.id} aria-label={player.name}>
          <h3 class="eyebrow">
            For <bdi>{player.name}</bdi>
          </h3>
          <LongList of={spare} class="row gm-spare">
            {([id, unit]) => (
              <li key={id}>
                <Button onClick={() => hand(id, player.id)}>
                  <bdi class="truncate">{unit.name}</bdi>
                </Button>
              </li>
            )}
          </LongList>
        </section>
      ))}
    </Dialog>
  );
}
