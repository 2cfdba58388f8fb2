import { signal } from "@preact/signals";
import { oncePer, type Table } from "../live";
import type { BattleMapProps, Ping } from "../map/props";

const MOST_AT_ONCE = 12;

export const pingsOf = oncePer((live) => {
  const pings = signal<Ping[]>([]);
  let id = 0;
  live.listen((message) => {
    if (message.type !== "pinged") return;
    const { fight, at, by } = message;
    pings.value = [...pings.value, { id: ++id, fight, at, label: by }].slice(-MOST_AT_ONCE);
  });
  return pings;
});

export function pingProps({ live, screen, fight }: Table): Partial<BattleMapProps> {
  const pings = pingsOf(live).value;
  if (screen.you.role === "spectator") return { pings };
  return { pings, onPing: (at) => live.transmit({ type: "ping", fight, at }) };
}
