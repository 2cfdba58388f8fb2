import { History, X } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Missed as Lines } from "../../api/types";
import { useLoad } from "../../api/useLoad";
import { useTable } from "../../live";
import { Button } from "../../ui";
import { lazy } from "../../ui/lazy";
import "./absence.css";

/** A round comes in several patches, and one note of having seen it is enough. */
const SETTLE_MS = 600;
const MissedDialog = lazy(async () => (await import("./MissedDialog")).MissedDialog);

function useVisible(): boolean {
  const [visible, setVisible] = useState(!document.hidden);
  useEffect(() => {
    const update = () => setVisible(!document.hidden);
    document.addEventListener("visibilitychange", update);
    return () => document.removeEventListener("visibilitychange", update);
  }, []);
  return visible;
}

/** Offers what happened while this seat was not looking, and otherwise notes that it is. */
export function Missed() {
  const { live } = useTable();
  const here = useVisible() && live.online.value;
  const missed = useLoad<Lines>(
    async () => (here ? live.read("/api/battles/{battle}/missed", live.params) : {}),
    [here],
  );
  const [read, setRead] = useState<unknown>();
  const [open, setOpen] = useState(false);
  const { data } = missed;
  const unread = data !== read && Boolean(data?.entries || data?.rewound);
  const caughtUp = here && data && !missed.pending && !unread;
  // If this is lost, the same lines are only offered again.
  const note = () => api.delete("/api/battles/{battle}/missed", live.params).catch(() => {});
  useEffect(() => {
    if (!caughtUp) return;
    const settling = setTimeout(note, SETTLE_MS);
    return () => clearTimeout(settling);
  }, [caughtUp, live.log.fresh.value]);

  if (!unread || !data) return null;
  function done() {
    note();
    setOpen(false);
    setRead(data);
  }
  return (
    <div class="missed">
      <Button variant="ghost" icon={History} onClick={() => setOpen(true)}>
        Since you were last here
      </Button>
      <Button variant="ghost" icon={X} label="Skip what you missed" onClick={done} />
      {open && <MissedDialog missed={data} onClose={done} />}
    </div>
  );
}
