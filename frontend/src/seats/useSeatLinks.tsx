import { Ban, RefreshCw } from "lucide-preact";
import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { Link } from "../api/types";
import { attempt, Confirm, Dialog } from "../ui";
import { address } from "./invites";
import { ShareLink } from "./ShareLink";

interface Question {
  title: string;
  verb: string;
  text: string;
  work: () => Promise<unknown>;
}

interface Named {
  id: string;
  name: string;
}

/** What the GM can do with a seat's own link, and the dialogs for it. */
export function useSeatLinks(campaign: string, onChange: () => void) {
  const [shown, setShown] = useState<{ name: string; link: Link }>();
  const [question, ask] = useState<Question>();

  async function show({ id: seat, name }: Named) {
    const params = { campaign, seat, address: address.value };
    const key = await attempt(api.get("/api/campaigns/{campaign}/seats/{seat}", params));
    if (key) setShown({ name, link: key.link });
  }

  /** The menu's items that stop the link from working. */
  function endings({ id: seat, name }: Named) {
    const params = { campaign, seat };
    const replace = () =>
      ask({
        title: `Replace the link of ${name}?`,
        verb: "Replace",
        text: "The old one stops working on every device. Their parts and characters stay theirs.",
        work: () =>
          api
            .post("/api/campaigns/{campaign}/seats/{seat}/link", params)
            .then(() => show({ id: seat, name })),
      });
    const revoke = () =>
      ask({
        title: `Revoke the seat of ${name}?`,
        verb: "Revoke",
        text: "They lose their place in every battle of this campaign. This cannot be undone.",
        work: () => api.delete("/api/campaigns/{campaign}/seats/{seat}", params),
      });
    return [
      { label: "Replace their link", icon: RefreshCw, onSelect: replace },
      { label: "Revoke their seat", icon: Ban, danger: true, onSelect: revoke },
    ];
  }

  const dialogs = (
    <>
      {shown && (
        <Dialog title={`The seat of ${shown.name}`} onClose={() => setShown(undefined)}>
          <p class="muted">This link puts their seat on any device. Show it to them alone.</p>
          <ShareLink link={shown.link} label="The seat's link" />
        </Dialog>
      )}
      {question && (
        <Confirm
          title={question.title}
          verb={question.verb}
          onConfirm={() => attempt(question.work()).then(onChange)}
          onClose={() => ask(undefined)}
        >
          {question.text}
        </Confirm>
      )}
    </>
  );
  return { show, endings, ask, dialogs };
}
