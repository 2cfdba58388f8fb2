import { ChevronDown } from "lucide-preact";
import type { Character, PlayerHome } from "../api/types";
import { tellingGauges, UnitFigures, UnitLine } from "../library/UnitLine";
import { Gauges } from "../panels/Gauges";
import { Badge, plural } from "../ui";
import "../panels/card.css";
import "../panels/lists.css";

/** How a character fares. It opens to its sheet. */
export function CharacterCard({ character, home }: { character: Character; home: PlayerHome }) {
  const { name, likeness, status, kills = 0, battles = 0 } = character;
  const battle = home.battles.find(({ id }) => id === character.battle);
  const force = home.theatre?.forces.find(({ id }) => id === character.force);
  const facts = [
    battle ? `In ${battle.name}` : force && `With ${force.name}`,
    battles > 0 && `${plural(battles, "battle")}, ${plural(kills, "kill")}`,
    ...likeness.flags,
  ].filter(Boolean);
  return (
    <details class="panel character">
      <summary>
        <span class="character-head">
          <UnitLine name={name} likeness={likeness}>
            {status !== "active" && <Badge tone="warn">{status}</Badge>}
          </UnitLine>
          <span class="muted">Sheet</span>
          <ChevronDown size={16} aria-hidden="true" />
        </span>
        <Gauges gauges={tellingGauges(likeness)} />
        {facts.length > 0 && <span class="field-hint">{facts.join(" · ")}</span>}
      </summary>
      <div class="stack">
        <UnitFigures likeness={likeness} />
      </div>
    </details>
  );
}
