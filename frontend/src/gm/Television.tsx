import { ExternalLink, QrCode } from "lucide-preact";
import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { InviteLink, JoinCodeSwitch } from "../api/types";
import { useTable } from "../table/live";
import { choiceOf, keyOf, optionsOf, useInvites } from "../table/seats/invites";
import { Await, attempt, Button, Dialog, LinkButton, SelectField } from "../ui";
import { close } from "./dialogs";

export function TelevisionDialog() {
  const { live } = useTable();
  const invites = useInvites();
  return (
    <Dialog title="The room's TV" onClose={close}>
      <p class="muted">
        It shows what a spectator sees, in large type, and follows the action. Ping a fight's map to
        turn it there.
      </p>
      <LinkButton
        variant="primary"
        icon={ExternalLink}
        href={`/battles/${live.battle}/tv`}
        target="_blank"
      >
        Open the TV view
      </LinkButton>
      <p class="field-hint">
        Drag that window to the TV, or cast it. A TV with a browser of its own can follow the
        invitation, choose to watch, and pick “TV view” in the menu.
      </p>
      <Await loaded={invites}>
        {({ links }) => <JoinCode links={links} onChange={invites.reload} />}
      </Await>
    </Dialog>
  );
}

function JoinCode({ links, onChange }: { links: InviteLink[]; onChange: () => void }) {
  const { live } = useTable();
  const onTv = links.find(({ on_tv }) => on_tv);
  const [key, setKey] = useState<string>();
  const chosen = links.find((link) => keyOf(link) === key) ?? onTv ?? (links.at(-1) as InviteLink);
  const send = (body: JoinCodeSwitch) =>
    attempt(api.post(live.path("join-code"), body)).then(onChange);
  return (
    <>
      {links.length > 1 && (
        <SelectField
          label="Join code for"
          hint="Everyone at the battle can see it. Under Invite you can give a spectator any part."
          value={keyOf(chosen)}
          options={optionsOf(links)}
          onValue={setKey}
        />
      )}
      <div class="row">
        <Button icon={QrCode} onClick={() => send({ shown: true, ...choiceOf(chosen) })}>
          Show the join code
        </Button>
        <Button variant="ghost" onClick={() => send({ shown: false })}>
          Hide it
        </Button>
      </div>
      <p class="field-hint" role="status">
        {onTv ? "The TV shows the join code." : "The TV shows the battle."}
      </p>
    </>
  );
}
