import { ListChecks } from "lucide-preact";
import { useState } from "preact/hooks";
import { useTable } from "../live";
import { FightTree } from "../panels/FightTree";
import { UnitList } from "../panels/UnitList";
import { Button } from "../ui";
import { fightStatus } from "./extensions";

export function Fights() {
  const { view, fight, showFight } = useTable();
  return (
    <section class="fights">
      <h2 class="section-head eyebrow">Fights, in order</h2>
      <FightTree
        view={view}
        fight={fight}
        onFight={showFight}
        extra={(id) => fightStatus.map((Status, index) => <Status key={index} fight={id} />)}
      />
    </section>
  );
}

/** The initiative order of the fight on show. `onOpen` hears when one unit or group was picked. */
export function Units({ ranges, onOpen }: { ranges?: boolean; onOpen?: () => void }) {
  const { view, fight, selected, select } = useTable();
  const [adding, setAdding] = useState(false);
  const from = ranges && view.units[selected[0] ?? ""];
  function choose(units: string[]) {
    select(units);
    if (!adding) onOpen?.();
  }
  return (
    <section class="units">
      <div class="section-head">
        <h2 class="eyebrow truncate">Initiative{from && ` · ranges from ${from.name}`}</h2>
        <Button
          variant="ghost"
          small
          icon={ListChecks}
          label="Select several"
          aria-pressed={adding}
          onClick={() => setAdding(!adding)}
        />
      </div>
      <UnitList
        view={view}
        fight={fight}
        selected={selected}
        onSelect={choose}
        ranges={ranges}
        adding={adding}
      />
    </section>
  );
}
