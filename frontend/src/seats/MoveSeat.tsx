import { api } from "../api/client";
import { useLoad } from "../api/useLoad";
import { Await, Dialog } from "../ui";
import { ShareLink } from "./ShareLink";

export function MoveSeat({ campaign, onClose }: { campaign: string; onClose: () => void }) {
  const seat = useLoad(() => api.get("/api/campaigns/{campaign}/my-seat", { campaign }), []);
  return (
    <Dialog title="Move to another device" onClose={onClose}>
      <p class="muted">
        Open this there. Whoever has the link plays as you, so keep it to yourself.
      </p>
      <Await loaded={seat}>
        {({ link }) => <ShareLink link={link} label="Your seat's link" />}
      </Await>
    </Dialog>
  );
}
