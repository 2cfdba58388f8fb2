import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../api/client";
import type { Theatre } from "../api/types";
import { useLoad } from "../api/useLoad";
import { toast } from "../ui";
import { type Send, sendTo } from "./commands";

/** While a day's results stream in, fetching the map for each would slow the workers. */
const GAP_MS = 500;

/** A past day, or a side's eyes. */
export interface Viewpoint {
  day?: number;
  side?: string;
}

/** The theatre, fetched again whenever the war room's socket `heard` of a later version. */
export function useTheatre(campaign: string, heard: number, { day, side }: Viewpoint) {
  const [answered, setAnswered] = useState<Theatre>();
  const loaded = useLoad(
    () => api.get("/api/campaigns/{campaign}/theatre", { campaign, day, side }),
    [day, side],
  );
  const editable = day === undefined && side === undefined;
  const isNewer = editable && answered && answered.version > (loaded.data?.version ?? 0);
  const theatre = isNewer ? answered : loaded.data;
  const behind = theatre !== undefined && theatre.version < heard && !loaded.pending;
  const asked = useRef(0);
  useEffect(() => {
    if (!behind || loaded.error) return;
    const timer = setTimeout(
      () => {
        asked.current = performance.now();
        loaded.reload();
      },
      Math.max(0, asked.current + GAP_MS - performance.now()),
    );
    return () => clearTimeout(timer);
  }, [behind, heard]);
  const send: Send = async (command) => {
    const answer = await sendTo(campaign, command, theatre?.today);
    setAnswered(answer);
    if (answer.note) toast(answer.note);
  };
  return { loaded: { ...loaded, data: theatre }, editable, send };
}
