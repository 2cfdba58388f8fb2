import { History } from "lucide-preact";
import { useMemo } from "preact/hooks";
import type { Entry } from "../api/types";
import { changeRollAction } from "../gm/lineAction";
import { useTable } from "../live";
import { Log } from "../panels/Log";
import { useLiveWhy } from "../replay/liveWhy";
import { attempt } from "../ui";

export function LiveLog() {
  const { live, view, gm, send } = useTable();
  const { log } = live;
  const why = useLiveWhy();
  const actions = useMemo(() => {
    const run = (entry: Entry) => {
      const place = log.places.get(entry);
      if (place) send({ type: "undo_line", ...place });
    };
    const when = (entry: Entry) => log.places.has(entry);
    return gm
      ? [
          why.action,
          { label: "Undo to before this", icon: History, when, run },
          changeRollAction(log),
        ]
      : [why.action];
  }, [log, gm, send]);
  const earlier = log.hasEarlier.value ? () => attempt(log.loadEarlier()) : undefined;
  return (
    <>
      <Log entries={log.entries.value} onEarlier={earlier} actions={actions} fights={view.fights} />
      {why.dialog}
    </>
  );
}
