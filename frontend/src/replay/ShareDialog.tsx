import { Copy, Download } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { fileUrl, withQuery } from "../api/client";
import type { Replay, View, Viewpoint } from "../api/types";
import { viewpointOf } from "../api/viewpoint";
import { Button, Dialog, Field, LinkButton, SelectField, toast } from "../ui";

interface Props {
  battle: string;
  opened: Replay;
  viewpoint: Viewpoint;
  view: View;
  at: string;
  onClose: () => void;
}

export function viewpointOptions(view: View): (readonly [string, string])[] {
  return [
    ["", "The GM: every secret"],
    ...view.head.players.map(({ id, name }) => [`player=${encodeURIComponent(id)}`, name] as const),
    ["spectator=true", "A spectator"],
  ];
}

export function ShareDialog({ battle, opened, viewpoint, view, at, onClose }: Props) {
  const [seenBy, setSeenBy] = useState(withQuery("", viewpoint).slice(1));
  const field = useRef<HTMLInputElement>(null);
  const file = (format: "html" | "echelon") =>
    fileUrl("/api/battles/{battle}/export", {
      battle,
      format,
      ...viewpointOf(new URLSearchParams(seenBy)),
    });
  function copy() {
    field.current?.select();
    // `navigator.clipboard` is missing on plain http.
    if (document.execCommand("copy")) toast("Link copied");
  }
  const link = `${location.origin}/battles/${battle}/replay?at=${at}`;
  const whole = opened.you.is_gm && !seenBy;
  return (
    <Dialog title="Share" onClose={onClose}>
      <Field label="Link to this moment" hint="Each person sees it as their own seat saw it.">
        {(control) => (
          <div class="share-row">
            <input {...control} ref={field} readOnly value={link} />
            <Button icon={Copy} label="Copy the link" onClick={copy} />
          </div>
        )}
      </Field>
      {opened.you.is_gm && (
        <SelectField
          label="Files show it as seen by"
          value={seenBy}
          options={viewpointOptions(view)}
          onValue={setSeenBy}
        />
      )}
      <div class="share-row">
        <p class="grow muted">One page that replays in any browser, with no server.</p>
        <LinkButton variant="primary" icon={Download} href={file("html")} download="">
          Replay file
        </LinkButton>
      </div>
      <div class="share-row">
        <p class="grow muted">
          {whole
            ? "The whole battle, to import into another Echelon."
            : "What this seat saw, as data for other programs."}
        </p>
        <LinkButton icon={Download} href={file("echelon")} download="">
          Export
        </LinkButton>
      </div>
    </Dialog>
  );
}
