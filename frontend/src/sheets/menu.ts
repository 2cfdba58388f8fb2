import { Printer } from "lucide-preact";
import { withQuery } from "../api/client";
import { navigate } from "../shell/router";
import type { Table } from "../table/live";

export function sheetsItem({ live }: Table) {
  const onSelect = () => navigate(withQuery(`/battles/${live.battle}/sheets`, live.viewpoint));
  return { label: "Print unit sheets", icon: Printer, onSelect };
}
