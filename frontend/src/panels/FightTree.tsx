import type { ComponentChildren } from "preact";
import type { FightView, View } from "../api/types";
import { SideMark } from "../map/UnitSymbol";
import { cx } from "../ui";
import { fightsInTree, sideName, strengths } from "../view/reading";
import "./lists.css";

const DEEPEST_INDENT = 4;

interface Props {
  view: View;
  fight: string;
  onFight: (fight: string) => void;
  /** More to show under a fight's name. */
  extra?: (fight: string) => ComponentChildren;
}

/** The fights, nested as they are aboard one another, and numbered in their order of resolution. */
export function FightTree({ view, fight: shown, onFight, extra }: Props) {
  const queued = view.head.order.filter((id) => !view.fights[id]?.background);
  return (
    <ul class="fight-tree" aria-label="Fights">
      {fightsInTree(view).map(({ id, depth }) => {
        const fight = view.fights[id] as FightView;
        const place = queued.indexOf(id) + 1;
        return (
          <li
            key={id}
            class={cx(depth > 0 && "inner")}
            style={{ "--depth": Math.min(depth, DEEPEST_INDENT) }}
          >
            <button
              type="button"
              class="fight"
              aria-current={id === shown}
              onClick={() => onFight(id)}
            >
              <span
                class="fight-place number"
                title={place ? "Its place in the order of resolution" : undefined}
              >
                {place || "–"}
              </span>
              <span class="grow">
                <span class="fight-name truncate" dir="auto">
                  {fight.name}
                </span>
                <span class="fight-note truncate">{fightNote(view, fight)}</span>
              </span>
              <span class="fight-sides number">
                {strengths(view, id).map(({ side, index, standing }) => (
                  <span key={side.id} title={`${side.name}: ${standing} standing`}>
                    <SideMark side={index} size={11} />
                    <span class="visually-hidden">{side.name}</span> {standing}
                  </span>
                ))}
              </span>
            </button>
            {extra?.(id)}
          </li>
        );
      })}
    </ul>
  );
}

export function fightNote(view: View, fight: FightView): string {
  if (fight.status === "away") return "Side adventure";
  if (fight.status === "ended")
    return fight.winner ? `Won by ${sideName(view, fight.winner)}` : "Ended";
  if (fight.method === "simple") return "Simple Combat";
  if (fight.method === "computer") return "Played by the computer";
  const host = view.units[fight.aboard ?? ""];
  return host ? `Aboard ${host.name}` : `${fight.scale} scale`;
}
