import type { View } from "../api/types";
import { SideMark } from "../map/UnitSymbol";
import { Badge, sideColour } from "../ui";
import { roomAt, roomsHeld } from "../view/decks";
import { gridText, strengths } from "../view/reading";
import { Coming } from "./Coming";
import { fightNote } from "./FightTree";
import { Bar } from "./Gauges";
import "./card.css";

/** Who is in a fight, what each side wants, and how it ended. */
export function FightBrief({ view, fight: id }: { view: View; fight: string }) {
  const fight = view.fights[id];
  if (!fight) return null;
  const marks = Object.values(view.decks?.[id]?.last_seen ?? {})
    .filter(({ status = "active" }) => status === "active")
    .map(({ name, x, y }) => {
      const room = roomAt(view.plans?.[id], [x, y])?.label;
      return room ? `${name} (${room})` : name;
    });
  return (
    <article class="fight-brief" aria-label={fight.name}>
      <div class="row brief-head">
        <h2 dir="auto">{fight.name}</h2>
        <p class="muted">
          {fight.result || [fightNote(view, fight), gridText(view, id)].filter(Boolean).join(" · ")}
        </p>
      </div>
      {strengths(view, id).map(({ side, index, standing, total }) => {
        const goal = fight.goals?.find((each) => each.side === side.id);
        const held = roomsHeld(view, id, side.id);
        return (
          <div key={side.id} class="brief-side" style={{ "--side": sideColour(index) }}>
            <p class="row">
              <SideMark side={index} size={14} />
              <bdi class="card-side grow">{side.name}</bdi>
              {goal?.met != null && (
                <Badge tone={goal.met ? "good" : "danger"}>
                  {goal.met ? "goal met" : "goal failed"}
                </Badge>
              )}
              <span class="muted number">
                {standing} of {total} standing
              </span>
            </p>
            <Bar gauge={{ label: side.name, value: standing, maximum: total }} />
            {goal && <p class="muted">Goal: {goal.text}</p>}
            {held.length > 0 && <p class="muted">Holds: {held.join(", ")}</p>}
          </div>
        );
      })}
      <Coming view={view} fight={id} />
      {marks.length > 0 && !fight.result && (
        <p class="muted" dir="auto">
          Out of sight: {marks.join(", ")}
        </p>
      )}
    </article>
  );
}
