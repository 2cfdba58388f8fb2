import { api } from "../api/client";
import type { InviteLink } from "../api/types";
import { useLoad } from "../api/useLoad";
import { useTable } from "../live";
import { stored } from "../ui/stored";

/** Which of a laptop's addresses the GM has chosen for links. */
export const address = stored("address", "");

export function useInvites() {
  const { live, view } = useTable();
  const sides = view.head.players.map(({ side }) => side).join();
  const ask = () =>
    api.get("/api/battles/{battle}/invites", { battle: live.battle, address: address.value });
  return useLoad(ask, [address.value, sides]);
}

/** How the server is told which link is meant. */
export function choiceOf({ side, watch }: InviteLink) {
  return { side: side?.id, watch, address: address.value };
}
