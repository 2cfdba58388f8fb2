import { Tv } from "lucide-preact";
import { navigate } from "../shell/router";
import type { Table } from "../table/live";

export function tvItem({ live, screen }: Table) {
  const onSelect = () => navigate(`/battles/${live.battle}/tv`);
  return screen.you.role === "spectator" && { label: "TV view", icon: Tv, onSelect };
}
