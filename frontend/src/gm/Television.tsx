import { ExternalLink, QrCode } from "lucide-preact";
import { api } from "../api/client";
import type { InviteLink, JoinCodeSwitch } from "../api/types";
import { useTable } from "../live";
import { choiceOf, useInvites } from "../seats/invites";
import { useLinkChoice } from "../seats/useLinkChoice";
import { Await, attempt, Button, Dialog, LinkButton } from "../ui";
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
  const { chosen, field } = useLinkChoice(links, onTv ?? links.at(-1), {
    label: "Join code for",
    hint: "Everyone at the battle can see it. Under Invite you can give a spectator any part.",
  });
  const send = (body: JoinCodeSwitch) =>
    attempt(api.post("/api/battles/{battle}/join-code", live.params, body)).then(onChange);
  return (
    <>
      {field}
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
