import { useState } from "preact/hooks";
import type { UnitView } from "../api/types";
import { NumberField } from "../forms/NumberField";
import { useTable } from "../live";
import { SelectField } from "../ui";
import { fightOf } from "../view/reading";
import type { Point } from "../view/space";
import { type Change, CommandDialog } from "./dialogs";
import { LengthField } from "./LengthField";
import { nameOf, postOptions, type Selection, useGame } from "./options";
import { type Destination, DestinationField, freePlaces } from "./places";

const FACINGS = "North North-east East South-east South South-west West North-west"
  .split(" ")
  .map((name, eighth) => [`${eighth * 45}`, name] as const);

export function MoveDialog({ units }: Selection) {
  const { view, showFight } = useTable();
  const posts = useGame()?.posts ?? [];
  const [lead] = useState(view.units[units[0] as string] as UnitView);
  const [where, setWhere] = useState<Destination>(
    lead.fight ? { fight: lead.fight } : { aboard: lead.aboard as string },
  );
  const [[x, y], setAt] = useState<Partial<Point>>([lead.x, lead.y]);
  const [facing, setFacing] = useState("");
  const [post, setPost] = useState(lead.post ?? "");
  const alone = units.length === 1;
  const grid = view.fights[where.fight ?? ""]?.grid;
  const { increment = 1, layout } = grid ?? {};

  function choose(next: Destination) {
    setWhere(next);
    if (next.fight === lead.fight) setAt([lead.x, lead.y]);
    else if (next.fight) setAt(freePlaces(view, next.fight, lead.side).next().value);
  }

  function commands(): (Change | false)[] {
    const { fight, aboard } = where;
    if (fight === undefined) {
      const boarding = units.filter(
        (id) => view.units[id]?.fight || view.units[id]?.aboard !== aboard,
      );
      return [
        ...boarding.map((unit): Change => ({ type: "place_unit", unit, aboard })),
        alone &&
          (post !== "" || boarding.length === 0) && {
            type: "edit_units",
            units,
            post: post || null,
          },
      ];
    }
    const places = freePlaces(view, fight, lead.side);
    return units.map((unit) => {
      const stays = view.units[unit]?.fight === fight;
      const to: Point | null = alone ? [x ?? 0, y ?? 0] : stays ? null : places.next().value;
      return { type: "place_unit", unit, fight, to, facing: facing ? Number(facing) : null };
    });
  }

  return (
    <CommandDialog
      title={`Move ${nameOf(view, units)}`}
      verb="Move"
      commands={commands}
      onDone={() => showFight(where.fight ?? fightOf(view, where.aboard) ?? "")}
    >
      <DestinationField view={view} value={where} onValue={choose} except={units} />
      <div class="gm-fields">
        {where.fight && alone && layout === "zones" && (
          <NumberField
            label="Zone"
            required
            value={x === undefined ? x : Math.round(x / increment)}
            onValue={(zone) => setAt([zone === undefined ? zone : zone * increment, y])}
          />
        )}
        {where.fight && alone && layout !== "zones" && (
          <>
            <LengthField
              grid={grid}
              label="East"
              required
              value={x}
              onValue={(x) => setAt([x, y])}
            />
            <LengthField
              grid={grid}
              label="South"
              required
              value={y}
              onValue={(y) => setAt([x, y])}
            />
          </>
        )}
        {where.fight && (
          <SelectField
            label="Facing"
            value={facing}
            options={[["", "As now"], ...FACINGS]}
            onValue={setFacing}
          />
        )}
        {where.aboard && alone && lead.form === "person" && (
          <SelectField label="Post" value={post} options={postOptions(posts)} onValue={setPost} />
        )}
      </div>
      <p class="field-hint">
        To drag units about, choose “Dragging places freely” in the table's menu.
      </p>
    </CommandDialog>
  );
}
