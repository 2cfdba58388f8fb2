import { ExternalLink, QrCode } from "lucide-preact";
import { api } from "../api/client";
import { useTable } from "../table/live";
import { attempt, Button, Dialog, LinkButton, toast } from "../ui";
import { close } from "./dialogs";

export function TelevisionDialog() {
  const { live } = useTable();
  const showCode = (shown: boolean) => () =>
    attempt(
      api
        .post(live.path("join-code"), { shown })
        .then(() => toast(shown ? "The TV shows the join code" : "The TV shows the battle")),
    );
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
      <div class="row">
        <Button icon={QrCode} onClick={showCode(true)}>
          Show the join code
        </Button>
        <Button variant="ghost" onClick={showCode(false)}>
          Hide it
        </Button>
      </div>
    </Dialog>
  );
}
