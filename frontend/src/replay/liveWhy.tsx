import { useMemo, useState } from "preact/hooks";
import { api, withQuery } from "../api/client";
import type { Cause, Entry } from "../api/types";
import { viewpointOf } from "../api/viewpoint";
import { useTable } from "../live";
import { address, navigate } from "../shell/router";
import { Why } from "./Why";
import { findLine, whyAction } from "./whyAction";

/** "Why?" for the live log: what its lines offer, and the dialog that answers. */
export function useLiveWhy() {
  const { battle, log } = useTable().live;
  const [asked, setAsked] = useState<Entry>();
  const action = useMemo(() => whyAction(setAsked), []);
  const viewpoint = viewpointOf(address.value.searchParams);

  function ask() {
    const entries = log.entries.value;
    const found = findLine(entries, asked as Entry);
    const place = log.places.get(entries[found?.line ?? -1] as Entry) ?? { at: "", line: 0 };
    const params = { battle, ...viewpoint, ...place, detail: found?.detail };
    return api.get("/api/battles/{battle}/why", params);
  }

  const watch = ({ at }: Cause) =>
    navigate(withQuery(`/battles/${battle}/replay`, { ...viewpoint, at }));
  const dialog = asked && <Why ask={ask} onWatch={watch} onClose={() => setAsked(undefined)} />;
  return { action, dialog };
}
