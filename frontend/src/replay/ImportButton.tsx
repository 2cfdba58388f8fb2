import { Upload } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, withQuery } from "../api/client";
import type { Imported } from "../api/types";
import { FileButton } from "../forms/FileButton";
import { navigate } from "../shell/router";
import { campaign, chosenCampaign, refreshMe } from "../shell/session";
import { attempt, plural, toast } from "../ui";

/** Takes in an exported battle, and opens its replay, or a campaign, and changes to it. */
export function ImportButton({ onImported }: { onImported: () => void }) {
  const [busy, setBusy] = useState(false);
  async function send(file: File) {
    const path = withQuery("/imports", { campaign: campaign.value?.id });
    const { battles, holds, campaign: home } = await api.post<Imported>(path, file);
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
    <FileButton icon={Upload} accept=".echelon" disabled={busy} onFile={take}>
      {busy ? "Importing…" : "Import"}
    </FileButton>
  );
}
