import { Check, ChevronDown, Flag, Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { Logo } from "../shell/Logo";
import type { Route } from "../shell/router";
import {
  campaign,
  chosenCampaign,
  createCampaign,
  isGm,
  me,
  myCampaigns,
  playedCampaigns,
} from "../shell/session";
import { themeSwitch } from "../shell/theme";
import { attempt, Button, Dialog, DropMenu, LinkButton, TextField } from "../ui";
import { lazy } from "../ui/lazy";
import { routes } from "./routes";

const Unsent = lazy(async () => (await import("./Unsent")).Unsent);

export function Navigation({ current }: { current?: Route }) {
  const theme = themeSwitch();
  return (
    <header class="navigation">
      <a class="brand" href="/">
        <Logo />
        Echelon
      </a>
      <nav aria-label="Screens">
        {isGm.value &&
          routes.map((route) => {
            if (!route.nav) return null;
            const [label, Icon] = route.nav;
            return (
              <a
                key={label}
                href={route.path}
                aria-current={route === current ? "page" : undefined}
              >
                <Icon size={16} aria-hidden="true" />
                {label}
              </a>
            );
          })}
        {isGm.value && playedCampaigns.value.length > 0 && <a href="/home">As a player</a>}
      </nav>
      {campaign.value && <Unsent campaign={campaign.value.id} />}
      {campaign.value && <CampaignMenu name={campaign.value.name} />}
      {me.value?.server && (
        <LinkButton variant="ghost" href="/accounts/sign-in?next=/">
          {me.value.account ?? "Sign in"}
        </LinkButton>
      )}
      <Button variant="ghost" icon={theme.icon} label={theme.label} onClick={theme.onSelect} />
    </header>
  );
}

function CampaignMenu({ name }: { name: string }) {
  const [newName, setNewName] = useState<string | null>(null);
  const choices = myCampaigns.value.map((each) => ({
    label: each.name,
    icon: each === campaign.value ? Check : Flag,
    onSelect: () => {
      chosenCampaign.value = each.id;
    },
  }));
  const another = { label: "New campaign…", icon: Plus, onSelect: () => setNewName("") };
  return (
    <>
      <DropMenu icon={ChevronDown} items={[...choices, Boolean(me.value?.host) && another]}>
        <bdi class="campaign-name truncate">{name}</bdi>
      </DropMenu>
      {newName !== null && (
        <Dialog
          title="New campaign"
          onClose={() => setNewName(null)}
          onSubmit={async () => (await attempt(createCampaign(newName))) && setNewName(null)}
          actions={
            <Button variant="primary" type="submit">
              Create
            </Button>
          }
        >
          <TextField label="Name" value={newName} onValue={setNewName} required autofocus />
        </Dialog>
      )}
    </>
  );
}
