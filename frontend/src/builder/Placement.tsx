import { LayoutGrid, MapIcon } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import type { Terrain } from "../api/types";
import { BattleMap } from "../map/BattleMap";
import { planPictureUrl } from "../plans/holder";
import { campaign } from "../shell/session";
import { Button, Empty } from "../ui";
import type { Point } from "../view/space";
import { changeFight, type Draft, type DraftUnit, UNPLACED } from "./draft";
import { edit } from "./store";
import type { Staged } from "./usePreview";

interface PlacementProps {
  draft: Draft;
  staged?: Staged;
  /** The key of the fight on the map. */
  shown: string;
  onShow: (fight: string) => void;
  onEditPlan: () => void;
}

/** Keeps a unit where it is shown. */
function pinned(unit: DraftUnit, { view, idsOf }: Staged, fight: string): DraftUnit {
  const copies = (idsOf.get(unit.key) ?? []).flatMap((id) => view.units[id] ?? []);
  const here = copies.filter((copy) => copy.fight === fight).slice(0, unit.count ?? 1);
  if (here.length === 0) return unit;
  const places = here.map(({ x, y }): Point => [x, y]);
  const where = places.length > 1 ? { places } : { at: places[0] };
  return { ...unit, ...UNPLACED, ...where, facing: here[0]?.facing as DraftUnit["facing"] };
}

export function Placement({ draft, staged: confirmed, shown, onShow, onEditPlan }: PlacementProps) {
  const [selected, setSelected] = useState<string[]>([]);
  const [moved, setMoved] = useState<{ from: Staged; to: Staged } | null>(null);
  // A dropped unit stays where it fell while the server is asked.
  const staged = moved && moved.from === confirmed ? moved.to : confirmed;
  const fight = staged?.idsOf.get(shown)?.[0];
  const units = useMemo(() => draft.units.filter((unit) => unit.within === shown), [draft, shown]);
  const plan = staged?.view.plans?.[fight ?? ""]?.plan;
  if (!confirmed || !staged || !fight || (units.length === 0 && !plan)) {
    return (
      <div class="placement">
        <div class="placement-map">
          <Empty icon={MapIcon} title="The map appears here">
            Units form up by themselves, within reach of the enemy. Drag any that you want
            elsewhere.
          </Empty>
        </div>
      </div>
    );
  }
  const changeAll = (change: (unit: DraftUnit) => DraftUnit) =>
    edit((old) => ({ ...old, units: old.units.map((u) => (u.within === shown ? change(u) : u)) }));

  const move = (id: string, [x, y]: Point) => {
    const { view } = staged;
    const unit = view.units[id];
    if (!unit) return;
    const to = { ...staged, view: { ...view, units: { ...view.units, [id]: { ...unit, x, y } } } };
    setMoved({ from: confirmed, to });
    // In the open, the server's places depend on each other. On a deck, the rest keep to their rooms.
    const follows = ({ key }: DraftUnit) => !plan?.square || key === staged.keyOf.get(id);
    changeAll((each) => (follows(each) ? pinned(each, to, fight) : each));
  };
  const draw = (pieces: Terrain[]) => {
    const terrain = pieces.map(({ kind, start, end }) => ({ kind, from: start, to: end }));
    edit((old) => changeFight(old, shown, { terrain }));
  };
  return (
    <div class="placement">
      <div class="placement-map">
        <BattleMap
          view={staged.view}
          fight={fight}
          onFight={(id) => onShow(staged.keyOf.get(id) ?? shown)}
          selected={selected}
          onSelect={setSelected}
          onMove={move}
          onTerrain={draw}
          onEditPlan={onEditPlan}
          planPicture={(id) => planPictureUrl(campaign.value?.id ?? "", id)}
        />
      </div>
      <div class="row">
        <p class="muted grow">
          Drag units to place them.{plan?.square && " The rest arrive in their rooms."}
        </p>
        <Button
          small
          icon={LayoutGrid}
          disabled={!units.some((unit) => unit.at || unit.places || unit.room || unit.zone != null)}
          onClick={() => changeAll((unit) => ({ ...unit, ...UNPLACED }))}
        >
          Form up again
        </Button>
      </div>
    </div>
  );
}
