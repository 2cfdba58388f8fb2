import { Upload } from "lucide-preact";
import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { Imported } from "../api/types";
import { FileButton } from "../forms/FileButton";
import { navigate } from "../shell/router";
import { campaign, chosenCampaign, refreshMe } from "../shell/session";
import { attempt, Dialog, plural, toast } from "../ui";

/** Takes in an exported battle, and opens its replay, or a campaign, and changes to it. */
export function ImportButton({ onImported }: { onImported: () => void }) {
  const [busy, setBusy] = useState(false);
  const [partial, setPartial] = useState<Imported>();
  async function send(file: File) {
    const imported = await api.upload("/api/imports", { campaign: campaign.value?.id }, file);
    if (imported.left_out?.length) setPartial(imported);
    else await show(imported);
  }
  async function show({ battles, holds, campaign: home }: Imported) {
    setPartial(undefined);
    chosenCampaign.value = home;
    await refreshMe();
    toast(`Imported ${plural(battles.length, "battle")}`);
    if (holds === "battle") navigate(`/battles/${battles[0]?.id}/replay`);
    else onImported();
  }
  async function take(file: File) {
    setBusy(true);
    await attempt(send(file));
    setBusy(false);
  }
  return (
    <>
      <FileButton icon={Upload} accept=".echelon" disabled={busy} onFile={take}>
        {busy ? "Importing…" : "Import"}
      </FileButton>
      {partial && (
        <Dialog title="Some battles were left out" onClose={() => attempt(show(partial))}>
          <p class="muted">These could not be read. All the rest has been imported.</p>
          <ul>
            {partial.left_out?.map((why) => (
              <li key={why} dir="auto">
                {why}
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}
