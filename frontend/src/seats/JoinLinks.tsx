import { RefreshCw } from "lucide-preact";
import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { InviteLinks } from "../api/types";
import { useTable } from "../live";
import { attempt, Button, Confirm, SelectField } from "../ui";
import { address, choiceOf } from "./invites";
import { ShareLink } from "./ShareLink";
import { useLinkChoice } from "./useLinkChoice";

/** One link at a time, so that nobody scans another side's from the same screen. */
export function JoinLinks({ invites, onChange }: { invites: InviteLinks; onChange: () => void }) {
  const { live } = useTable();
  const { links, addresses } = invites;
  const [replacing, setReplacing] = useState(false);
  const { chosen: shown, field } = useLinkChoice(links, links[0], {
    label: "Link for",
    hint: "Give each side only its own link. Spectators can watch, and be given a part.",
  });
  return (
    <div class="stack">
      {field}
      <ShareLink link={shown.link} label="Link to join" />
      {addresses.length > 1 && (
        <SelectField
          label="This computer's address"
          hint="If phones cannot open the link, try another."
          value={new URL(shown.link.url).hostname}
          options={addresses.map((each) => [each, each])}
          onValue={(each) => {
            address.value = each;
          }}
        />
      )}
      <Button variant="ghost" small icon={RefreshCw} onClick={() => setReplacing(true)}>
        Replace the link
      </Button>
      {replacing && (
        <Confirm
          title="Replace this link?"
          verb="Replace"
          onConfirm={() =>
            attempt(
              api.post("/api/battles/{battle}/invite", { battle: live.battle, ...choiceOf(shown) }),
            ).then(onChange)
          }
          onClose={() => setReplacing(false)}
        >
          The old one stops working. Those who have joined by it keep their seats.
        </Confirm>
      )}
    </div>
  );
}
