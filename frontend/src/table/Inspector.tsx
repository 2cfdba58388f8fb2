import { ArrowLeft } from "lucide-preact";
import { useTable } from "../live";
import { UnitSymbol } from "../map/UnitSymbol";
import { FightBrief } from "../panels/FightBrief";
import type { Spend } from "../panels/Gauges";
import { UnitCard } from "../panels/UnitCard";
import { picturesOf } from "../pictures/pictures";
import { Button, plural } from "../ui";
import { ownedBy, sideIndex } from "../view/reading";
import { StandingButton } from "./absence/StandingButton";
import { CheckButton } from "./dice/Checks";
import { fightTools, unitTools } from "./extensions";
import { HistoryButtons } from "./HistoryButtons";
import { Orders } from "./orders/Orders";
import { Proposals } from "./orders/Proposals";
import type { Draft } from "./orders/useDraft";
import { Recap } from "./Recap";
import "./orders/orders.css";

interface Props {
  draft: Draft;
  recap?: boolean;
  /** False where the fight's brief is shown elsewhere. */
  brief?: boolean;
}

/** The selected unit and its orders, or else the fight on show. */
export function Inspector({ draft, recap, brief = true }: Props) {
  const { live, view, screen, gm, fight, selected, select, showFight, send } = useTable();
  const lead = draft.units[0] ?? selected[0];
  if (!lead) {
    return (
      <div class="inspector">
        <OwnUnits />
        {brief && <FightBrief view={view} fight={fight} />}
        <HistoryButtons />
        {gm && fight && (
          <div class="tools">
            {fightTools.map((Tool, index) => (
              <Tool key={index} fight={fight} />
            ))}
          </div>
        )}
        {gm && <Proposals />}
      </div>
    );
  }
  const own = Boolean(screen.you.player) && view.units[lead]?.player === screen.you.player;
  const spend: Spend = (counter, amount) =>
    send({ type: "spend_counter", unit: lead, counter, amount });
  return (
    <div class="inspector" key={lead}>
      <OwnUnits />
      {selected.length > 1 && (
        <p class="row selection">
          <span class="grow">{plural(selected.length, "unit")} selected, led by</span>
          <Button variant="ghost" small icon={ArrowLeft} onClick={() => select([])}>
            Clear
          </Button>
        </p>
      )}
      <UnitCard
        view={view}
        unit={lead}
        portrait={picturesOf(live).portraits.value[lead]}
        onFight={showFight}
        onCraft={gm ? (craft) => select([craft]) : undefined}
        onSpend={gm || own ? spend : undefined}
      >
        {(gm || own) && (
          <>
            <div class="tools">
              {gm && unitTools.map((Tool, index) => <Tool key={index} units={selected} />)}
            </div>
            {recap && own && <Recap unit={lead} />}
            <Orders draft={draft} />
            {own && <CheckButton unit={lead} />}
            {own && <StandingButton unit={lead} />}
            <HistoryButtons />
          </>
        )}
      </UnitCard>
    </div>
  );
}

/** A player's own units, one tap away. With one unit, only while something else is on show. */
function OwnUnits() {
  const { view, screen, selected, select } = useTable();
  const own = ownedBy(view, screen.you.player);
  if (own.every(([id]) => own.length === 1 && selected.includes(id))) return null;
  return (
    <ul class="own-units" aria-label="Your units">
      {own.map(([id, unit]) => (
        <li key={id}>
          <button
            type="button"
            class="choice"
            aria-pressed={selected.includes(id)}
            onClick={() => select([id])}
          >
            <UnitSymbol
              symbol={unit.symbol}
              side={sideIndex(view, unit.side)}
              size={20}
              status={unit.status}
            />
            <bdi>{unit.name}</bdi>
            {view.orders[id]?.awaited && <span class="dot" role="img" aria-label="needs orders" />}
          </button>
        </li>
      ))}
    </ul>
  );
}
