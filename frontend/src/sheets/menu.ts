import { Printer } from "lucide-preact";
import { withQuery } from "../api/client";
import type { Table } from "../live";
import { navigate } from "../shell/router";

export function sheetsItem({ live }: Table) {
  const onSelect = () => navigate(withQuery(`/battles/${live.battle}/sheets`, live.viewpoint));
  return { label: "Print unit sheets", icon: Printer, onSelect };
}
