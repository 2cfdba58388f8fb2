import { api } from "../api/client";
import { useLoad } from "../api/useLoad";
import { useTable } from "../live";
import { Await, Dialog } from "../ui";
import { useInvites } from "./invites";
import { JoinLinks } from "./JoinLinks";
import { SeatChanges } from "./SeatChanges";
import { SeatList } from "./SeatList";
import "./seats.css";

/** The battle's links, and who holds each part. */
export function Invite({ onClose }: { onClose: () => void }) {
  const { live, screen } = useTable();
  const invites = useInvites();
  const seats = useLoad(
    () => api.get("/api/campaigns/{campaign}/seats", { campaign: screen.campaign }),
    [live.presence.value],
  );
  return (
    <Dialog title="Invite players" onClose={onClose} wide>
      <Await loaded={invites}>
        {(loaded) => (
          <div class="invite">
            <JoinLinks invites={loaded} onChange={invites.reload} />
            <div class="stack">
              <p class="muted">
                Players scan the code and pick a part. They need no account and no app.
              </p>
              <SeatList battle={loaded.battle} seats={seats.data ?? []} onChange={seats.reload} />
              <SeatChanges seats={seats.data} />
            </div>
          </div>
        )}
      </Await>
    </Dialog>
  );
}
