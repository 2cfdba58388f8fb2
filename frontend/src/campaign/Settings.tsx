import { Download, RotateCcw, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, fileUrl } from "../api/client";
import type { CampaignChange, HouseRule, RulesetInfo } from "../api/types";
import { ByGame } from "../library/games";
import { navigate } from "../shell/router";
import { campaign, ensureCampaign, refreshMe } from "../shell/session";
import {
  attempt,
  Badge,
  Button,
  Confirm,
  LinkButton,
  Page,
  TextField,
  toast,
  useUntilAnswered,
} from "../ui";
import { Players } from "./Players";
import "../library/library.css";
import "./campaign.css";

async function change(changes: CampaignChange, done: string) {
  const { id } = await ensureCampaign();
  await api.patch("/api/campaigns/{campaign}", { campaign: id }, changes);
  await refreshMe();
  toast(done);
}

export default function Settings() {
  return (
    <Page title="Campaign">
      {campaign.value && <Identity key={campaign.value.id} {...campaign.value} />}
      {campaign.value && (
        <Players key={`players ${campaign.value.id}`} campaign={campaign.value.id} />
      )}
      <div>
        <h2>House rules</h2>
        <p class="muted">
          Where a game's text is silent, these are our rulings. A number that you change takes
          effect from then on, in unfinished battles too, and no undo there takes it back. What has
          happened stays as it was.
        </p>
      </div>
      <ByGame>{(game) => <HouseRules game={game} />}</ByGame>
    </Page>
  );
}

function Identity({ id, name }: { id: string; name: string }) {
  const [typed, setTyped] = useState(name);
  const [deleting, setDeleting] = useState(false);
  async function remove() {
    await api.delete("/api/campaigns/{campaign}", { campaign: id });
    await refreshMe();
    navigate("/");
  }
  const [rename] = useUntilAnswered(() =>
    attempt(change({ name: typed.trim() }, "Campaign renamed")),
  );
  function submit(event: Event) {
    event.preventDefault();
    rename();
  }
  return (
    <>
      <form class="panel campaign-identity" onSubmit={submit}>
        <TextField label="Name" value={typed} onValue={setTyped} maxLength={120} required />
        <Button type="submit" disabled={typed === name}>
          Rename
        </Button>
        <LinkButton
          icon={Download}
          href={fileUrl("/api/campaigns/{campaign}/export", { campaign: id })}
          download=""
        >
          Export
        </LinkButton>
        <Button variant="danger" icon={Trash2} onClick={() => setDeleting(true)}>
          Delete campaign
        </Button>
      </form>
      {deleting && (
        <Confirm
          title={`Delete ${name}?`}
          verb="Delete everything"
          onConfirm={() => attempt(remove())}
          onClose={() => setDeleting(false)}
        >
          All its battles, units and seats go with it. This cannot be undone.
        </Confirm>
      )}
    </>
  );
}

function HouseRules({ game }: { game: RulesetInfo }) {
  const numbers = campaign.value?.house?.[game.key] ?? {};
  const set = (rule: HouseRule, value: number) =>
    attempt(
      change({ house_changes: { [game.key]: { [rule.key]: value } } }, `${rule.title}: ${value}`),
    );
  const groups = {
    "Numbers that you can change": game.house_rules.filter((rule) => rule.default != null),
    "Other rulings": game.house_rules.filter((rule) => rule.default == null),
  };
  return (
    <>
      {Object.entries(groups).map(([title, rules]) => (
        <section key={title} class="stack" aria-label={title}>
          <p class="eyebrow">{title}</p>
          <ul class="panel rulings">
            {rules.map((rule) => {
              const value = numbers[rule.key] ?? rule.default;
              return (
                <li key={rule.key}>
                  <div class="ruling">
                    <h3>
                      {rule.title} {value !== rule.default && <Badge tone="accent">Changed</Badge>}
                    </h3>
                    <p>{rule.ruling}</p>
                    <p class="muted">Why: {rule.reason}</p>
                  </div>
                  {value != null && (
                    <HouseNumber key={value} rule={rule} value={value} onSet={set} />
                  )}
                </li>
              );
            })}
          </ul>
        </section>
      ))}
      <p class="muted">{game.credit}</p>
    </>
  );
}

interface HouseNumberProps {
  rule: HouseRule;
  value: number;
  onSet: (rule: HouseRule, value: number) => Promise<unknown>;
}

function HouseNumber({ rule, value, onSet }: HouseNumberProps) {
  const [typed, setTyped] = useState(`${value}`);
  const usual = rule.default ?? value;
  const [apply] = useUntilAnswered(() => onSet(rule, Number(typed)));
  function submit(event: Event) {
    event.preventDefault();
    apply();
  }
  return (
    <form class="house-number" onSubmit={submit}>
      <input
        type="number"
        required
        aria-label={rule.title}
        min={rule.minimum}
        max={rule.maximum}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      {typed !== `${value}` ? (
        <Button variant="primary" type="submit">
          Apply
        </Button>
      ) : (
        value !== usual && (
          <Button icon={RotateCcw} label={`Back to ${usual}`} onClick={() => onSet(rule, usual)} />
        )
      )}
      <span class="field-hint">
        {rule.minimum} to {rule.maximum}, usually {usual}
      </span>
    </form>
  );
}
