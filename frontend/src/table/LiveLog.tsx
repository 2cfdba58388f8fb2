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
  const { story } = live;
  const why = useLiveWhy();
  const actions = useMemo(() => {
    const run = (entry: Entry) => {
      const place = story.places.get(entry);
      if (place) send({ type: "undo_line", ...place });
    };
    const when = (entry: Entry) => story.places.has(entry);
    return gm
      ? [
          why.action,
          { label: "Undo to before this", icon: History, when, run },
          changeRollAction(story),
        ]
      : [why.action];
  }, [story, gm, send]);
  const earlier = story.hasEarlier.value ? () => attempt(story.loadEarlier()) : undefined;
  return (
    <>
      <Log
        entries={story.entries.value}
        onEarlier={earlier}
        actions={actions}
        fights={view.fights}
      />
      {why.dialog}
    </>
  );
}
