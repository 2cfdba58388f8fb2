import { BellOff } from "lucide-preact";
import { api } from "../api/client";
import { useLoad } from "../api/useLoad";
import { address } from "../shell/router";
import { LinkButton } from "../ui";

/** Tells the GM, on any other screen, that the last "Your turn" message did not arrive. */
export function Unsent({ campaign }: { campaign: string }) {
  const path = address.value.pathname;
  const { data } = useLoad(
    () => api.get("/api/campaigns/{campaign}/reminders", { campaign }),
    [campaign, path],
  );
  if (!data?.failure || path === "/campaign") return null;
  return (
    <LinkButton variant="danger" small icon={BellOff} href="/campaign">
      Message not sent
    </LinkButton>
  );
}
