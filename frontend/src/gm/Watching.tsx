import { Armchair, Plus } from "lucide-preact";
import type { View } from "../api/types";
import { useTable } from "../live";
import { Button, Dialog } from "../ui";
import { LongList } from "../ui/LongList";
import { fightOf, ownedBy, takesPart } from "../view/reading";
import { AddUnitsDialog } from "./AddUnits";
import { close, open } from "./dialogs";

/** The players with nothing left to play, each with the GM's units of their side. */
function watching(view: View) {
  if (view.clock.phase === "setup" || view.clock.phase === "ended") return [];
  const units = Object.entries(view.units);
  const flown = new Set(units.map(([, unit]) => unit.player && unit.post && unit.aboard));
  const isOpen = (fight?: string) => view.fights[fight ?? ""]?.status === "open";
  return view.head.players.flatMap((player) => {
    const own = ownedBy(view, player.id);
    const plays = own.some(([, unit]) => takesPart(unit) || unit.status === "away");
    if (plays || player.stand_in) return [];
    const spare = units.filter(
      ([id, unit]) =>
        unit.side === player.side &&
        !unit.player &&
        !flown.has(id) &&
        takesPart(unit) &&
        isOpen(fightOf(view, id)),
    );
    const fight = own.map(([id]) => fightOf(view, id)).find(isOpen);
    return spare.length > 0 || fight ? [{ player, spare, fight }] : [];
  });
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
      {idle.map(({ player, spare, fight }) => (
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
          {fight && (
            <Button
              variant="ghost"
              icon={Plus}
              onClick={() => open(<AddUnitsDialog to={{ fight }} part={player} />)}
            >
              Add a new unit
            </Button>
          )}
        </section>
      ))}
    </Dialog>
  );
}
