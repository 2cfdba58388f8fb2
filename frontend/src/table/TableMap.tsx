import type { Terrain } from "../api/types";
import { useTable } from "../live";
import { BattleMap } from "../map/BattleMap";
import type { Point } from "../view/space";
import { mapExtras } from "./extensions";
import type { Draft } from "./orders/useDraft";
import { placing } from "./preferences";

/** The map of the fight on show, wired to the selection and the orders. */
export function TableMap({ draft }: { draft: Draft }) {
  const table = useTable();
  const { live, screen, view, gm, send, fight, selected } = table;
  const { setup, status, terrain = [] } = view.fights[fight] ?? {};
  const over = status === "ended";
  const extras = Object.assign({}, ...mapExtras.map((extra) => extra(table)));

  function move(unit: string, to: Point) {
    if (gm && (placing.value || !view.orders[unit]?.open)) send({ type: "place_unit", unit, to });
    else draft.moveTo(unit, to);
  }

  /** Only the difference is sent, since the terrain on show may be behind the server's. */
  function redraw(drawn: Terrain[]) {
    const add = drawn.filter((piece) => !terrain.includes(piece));
    const remove = terrain.filter((piece) => !drawn.includes(piece));
    send({ type: "change_terrain", fight, add, remove });
  }

  return (
    <div class="field-map">
      <BattleMap
        view={view}
        fight={fight}
        onFight={table.showFight}
        selected={selected}
        onSelect={table.select}
        player={screen.you.player}
        menu={over ? null : draft.menu}
        aiming={over || draft.aiming?.needs === "text" ? null : draft.aiming}
        templates={draft.templates}
        onPickOption={draft.pick}
        onPickPoint={draft.pickPoint}
        onGround={over ? undefined : draft.goTo}
        routeTo={gm && placing.value && !draft.aiming?.routed ? undefined : draft.routeTo}
        doorOptions={draft.doorOptions}
        doorOptionsFrom={draft.doorOptionsFrom}
        canMove={(unit) => gm || Boolean(view.orders[unit]?.open)}
        onMove={move}
        onTerrain={setup ? redraw : undefined}
        fresh={live.log.fresh.value}
        {...extras}
      />
    </div>
  );
}
