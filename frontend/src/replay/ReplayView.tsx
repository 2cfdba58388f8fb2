import { LayoutGrid, ListOrdered, ScrollText } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { BattleMap } from "../map/BattleMap";
import type { BattleMapProps } from "../map/props";
import { FightBrief } from "../panels/FightBrief";
import { FightTree } from "../panels/FightTree";
import { Announcer } from "../panels/Log";
import { UnitCard } from "../panels/UnitCard";
import { UnitList } from "../panels/UnitList";
import { Button, cx, Tabs } from "../ui";
import { useTitle } from "../ui/useTitle";
import { useWidth } from "../ui/useWidth";
import { fightOf, fightsInTree } from "../view/reading";
import { PlayControls } from "./PlayControls";
import { logOf, type Playhead, type Position } from "./playhead";
import { ReplayLog } from "./ReplayLog";
import "../panels/screen.css";
import "./replay.css";

const MOST_MAPS = 4;
const PIXELS_FOR_MANY_MAPS = 600;
const PANELS = [
  { id: "log", label: "Log", icon: ScrollText },
  { id: "units", label: "Units", icon: ListOrdered },
] as const;

interface Props {
  playhead: Playhead;
  pictures: (
    fight: string,
    position: Position,
  ) => Pick<BattleMapProps, "portraits" | "backdrop" | "planPicture">;
  /** The two ends of the top bar. */
  home: ComponentChildren;
  children?: ComponentChildren;
}

/** A replay, on the live table's own parts. */
export function ReplayView({ playhead, pictures, home, children }: Props) {
  const position = playhead.position.value;
  const { view, fresh } = position;
  const [chosen, setChosen] = useState("");
  const [wanted, setWanted] = useState<readonly string[]>([]);
  const [panel, setPanel] = useState<"log" | "units">("log");
  const [stage, width] = useWidth();
  useTitle(`Replay · ${view.head.name}`);
  useEffect(() => () => playhead.pause(), [playhead]);

  const selected = wanted.filter((id) => id in view.units);
  const all = fightsInTree(view).map(({ id }) => id);
  const pinned = chosen in view.fights;
  const tiled = !pinned && width >= PIXELS_FOR_MANY_MAPS && all.length <= MOST_MAPS;
  const ofSelected = fightOf(view, selected[0]);
  const fight = pinned ? chosen : (ofSelected ?? fightOfLatestAction(position) ?? all[0] ?? "");
  const maps = tiled ? Object.keys(view.fights) : [fight];

  function showFight(id: string) {
    setChosen(id);
    setWanted(selected.filter((unit) => fightOf(view, unit) === id));
  }

  return (
    <div class="table replay">
      <header class="top-bar">
        {home}
        <h1 class="truncate" dir="auto">
          {view.head.name}
        </h1>
        <span class="grow" />
        {children}
      </header>
      <main class={`replay-body showing-${panel}`}>
        <div class="replay-units">
          <div class="section-head">
            <h2 class="eyebrow">Fights</h2>
            <Button
              variant="ghost"
              small
              icon={LayoutGrid}
              aria-pressed={!pinned}
              onClick={() => (pinned ? showFight("") : setChosen(fight))}
            >
              Follow all
            </Button>
          </div>
          <FightTree view={view} fight={fight} onFight={showFight} />
          <UnitList view={view} fight={fight} selected={selected} onSelect={setWanted} />
        </div>
        <div ref={stage} class={cx("replay-maps", `of-${maps.length}`)}>
          {maps.map((id) => (
            <div key={tiled ? id : ""} class={cx("field-map", tiled && id === fight && "acting")}>
              <BattleMap
                view={view}
                fight={id}
                onFight={showFight}
                selected={selected}
                onSelect={setWanted}
                fresh={fresh}
                still={!fresh}
                opening={position.reel.view}
                {...pictures(id, position)}
              />
            </div>
          ))}
        </div>
        <div class="replay-card">
          {selected[0] ? (
            <UnitCard view={view} unit={selected[0]} onFight={showFight} />
          ) : (
            <FightBrief view={view} fight={fight} />
          )}
        </div>
        <div class="replay-log">
          <ReplayLog playhead={playhead} />
        </div>
        <PlayControls playhead={playhead} />
        <Tabs label="Panels" tabs={PANELS} value={panel} onValue={setPanel} />
      </main>
      <Announcer fresh={fresh ?? []} />
    </div>
  );
}

/** The fight of the round's latest action. */
function fightOfLatestAction({ reel, step, view }: Position): string | undefined {
  return reel.frames
    .slice(1, step + 1)
    .map((frame) => logOf(frame).find(({ fight }) => fight && fight in view.fights)?.fight)
    .findLast((fight) => fight != null);
}
