import { useEffect, useState } from "preact/hooks";
import { api } from "../api/client";
import type { Theatre } from "../api/types";
import { useLoad } from "../api/useLoad";
import { type Send, sendTo } from "./commands";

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
  useEffect(() => void (behind && !loaded.error && loaded.reload()), [behind, heard]);
  const send: Send = async (command) =>
    setAnswered(await sendTo(campaign, command, theatre?.today));
  return { loaded: { ...loaded, data: theatre }, editable, send };
}
