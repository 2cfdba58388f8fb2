import { Tv } from "lucide-preact";
import type { Table } from "../live";
import { navigate } from "../shell/router";

export function tvItem({ live, screen }: Table) {
  const onSelect = () => navigate(`/battles/${live.battle}/tv`);
  return screen.you.role === "spectator" && { label: "TV view", icon: Tv, onSelect };
}
