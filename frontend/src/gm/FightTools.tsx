import {
  ArrowDownToLine,
  ArrowUpToLine,
  Cpu,
  Eraser,
  Eye,
  EyeOff,
  Flag,
  Hourglass,
  Image,
  Merge,
  Plus,
  Settings2,
  Split,
  SquareCheck,
} from "lucide-preact";
import type { FightSetup } from "../api/types";
import { useTable } from "../live";
import { navigate } from "../shell/router";
import { Button, DropMenu } from "../ui";
import { strengths } from "../view/reading";
import { AddUnitsDialog } from "./AddUnits";
import { CONDUCT, ConductLine, SideConductDialog } from "./Conduct";
import { planItem } from "./decks";
import { open, opening } from "./dialogs";
import { EndFightDialog, FightDialog } from "./FightSetup";
import { PictureDialog } from "./Picture";
import { ReinforcementsDialog } from "./Reinforcements";

const MOST_CRITICAL = 100;

/** Directs the fight on show. */
export function FightTools({ fight }: { fight: string }) {
  const { view, send } = useTable();
  const { setup, status, coming } = view.fights[fight] ?? {};
  if (!setup) return null;
  if (status === "away") {
    return (
      <Button small icon={Merge} onClick={() => send({ type: "bring_back", fight })}>
        Bring the side adventure back
      </Button>
    );
  }
  const isOpen = status === "open";
  const { order } = view.head;
  const others = order.filter((id) => id !== fight).map((id) => view.fights[id]?.criticality ?? 0);
  const first = Math.min(MOST_CRITICAL, Math.max(...others) + 1);
  const last = Math.max(-MOST_CRITICAL, Math.min(...others) - 1);
  const change = (fields: Partial<FightSetup>) => () =>
    send({ type: "amend", part: "fight", id: fight, fields });
  async function sendAway() {
    const done = await send({ type: "send_away", fight });
    if (done?.battle) navigate(`/battles/${done.battle}`);
  }

  const sides = strengths(view, fight);
  const conduct = <SideConductDialog fight={fight} />;

  const items = [
    Boolean(coming) && opening("Reinforcements", Hourglass, <ReinforcementsDialog fight={fight} />),
    isOpen && !view.head.manual && opening(CONDUCT, Cpu, conduct),
    isOpen &&
      order[0] !== fight && {
        label: "Resolve first",
        icon: ArrowUpToLine,
        onSelect: change({ criticality: first }),
      },
    isOpen &&
      order.at(-1) !== fight && {
        label: "Resolve last",
        icon: ArrowDownToLine,
        onSelect: change({ criticality: last }),
      },
    planItem({ fight }),
    opening("Background picture", Image, <PictureDialog kind="backdrop" subjects={[fight]} />),
    Boolean(setup.terrain) && {
      label: "Clear the blocks of terrain",
      icon: Eraser,
      onSelect: change({ terrain: [] }),
    },
    isOpen && { label: "Play as a side adventure", icon: Split, onSelect: sendAway },
    ...sides.map(
      ({ side, standing }) =>
        isOpen &&
        standing > 0 && {
          label: `Surrender: ${side.name}`,
          icon: Flag,
          onSelect: () => send({ type: "surrender", fight, side: side.id }),
        },
    ),
    isOpen && opening("End the fight", SquareCheck, <EndFightDialog fight={fight} />),
  ];
  return (
    <div class="gm-stack">
      {isOpen &&
        sides.map(({ side }) => (
          <ConductLine key={side.id} whose={side.name} conduct={side.conduct} dialog={conduct} />
        ))}
      <div class="gm-strip" role="toolbar" aria-label="Direct the fight">
        <Button
          small
          icon={Plus}
          title="Add units (I)"
          onClick={() => open(<AddUnitsDialog to={{ fight }} />)}
        >
          Add units
        </Button>
        <Button small icon={Settings2} onClick={() => open(<FightDialog fight={fight} />)}>
          Set up
        </Button>
        <Button
          small
          icon={setup.hidden ? Eye : EyeOff}
          label={setup.hidden ? "Reveal the fight" : "Hide the fight"}
          onClick={change({ hidden: !setup.hidden })}
        />
        <DropMenu small variant="plain" label="More for the fight" items={items} />
      </div>
    </div>
  );
}
