import { Film, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { BattleInfo, RulesetInfo } from "../api/types";
import { attempt, Badge, Button, Confirm, LinkButton } from "../ui";

const SHOWN_AT_FIRST = 6;

interface Props {
  battles: BattleInfo[];
  rulesets: RulesetInfo[];
  onChange: () => void;
}

export function BattleList({ battles, rulesets, onChange }: Props) {
  const [all, setAll] = useState(false);
  const [doomed, setDoomed] = useState<BattleInfo | null>(null);
  return (
    <section class="stack" aria-labelledby="your-battles">
      <h2 id="your-battles">Your battles</h2>
      <ul class="battle-list">
        {battles.slice(0, all ? undefined : SHOWN_AT_FIRST).map((battle) => (
          <li key={battle.id}>
            <a class="grow" href={`/battles/${battle.id}`}>
              <bdi>{battle.name}</bdi>
              <span class="muted">
                {rulesets.find(({ key }) => key === battle.ruleset)?.name}
                {battle.round > 0 && ` · round ${battle.round}`}
                {battle.copies && " · a copy"}
                {` · ${new Date(battle.created).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}`}
              </span>
            </a>
            <Standing battle={battle} />
            <LinkButton
              variant="ghost"
              icon={Film}
              label={`Replay ${battle.name}`}
              href={`/battles/${battle.id}/replay`}
            />
            {battle.role === "gm" && (
              <Button
                variant="ghost"
                icon={Trash2}
                label={`Delete ${battle.name}`}
                onClick={() => setDoomed(battle)}
              />
            )}
          </li>
        ))}
      </ul>
      {!all && battles.length > SHOWN_AT_FIRST && (
        <Button onClick={() => setAll(true)}>Show all {battles.length}</Button>
      )}
      {doomed && (
        <Confirm
          title={`Delete ${doomed.name}?`}
          verb="Delete"
          onClose={() => setDoomed(null)}
          onConfirm={() =>
            attempt(api.delete("/api/battles/{battle}", { battle: doomed.id })).then(onChange)
          }
        >
          The battle and its whole history go for good.
        </Confirm>
      )}
    </section>
  );
}

function Standing({ battle: { phase, hold, summary } }: { battle: BattleInfo }) {
  if (phase === "ended") return <Badge>Ended</Badge>;
  if (phase === "setup") return <Badge tone="info">Not begun</Badge>;
  if (hold === "paused") return <Badge tone="warn">Paused</Badge>;
  const needsGm = summary?.waiting_for_gm || summary?.rulings?.length || summary?.fates?.length;
  if (needsGm) return <Badge tone="warn">Needs you</Badge>;
  return <Badge tone="good">In play</Badge>;
}
