import { useMemo, useState } from "preact/hooks";
import type { Cause } from "../api/types";
import { Log } from "../panels/Log";
import { attempt } from "../ui";
import { logOf, type Playhead } from "./playhead";
import { Why } from "./Why";
import { findLine, whyAction } from "./whyAction";

export function ReplayLog({ playhead }: { playhead: Playhead }) {
  const { source } = playhead;
  const { entries, view } = playhead.position.value;
  const [ask, setAsk] = useState<() => Promise<Cause[]>>();
  const actions = useMemo(
    () => [
      whyAction((entry) => {
        playhead.pause();
        const { reel } = playhead.position.value;
        for (const frame of reel.frames) {
          const found = findLine(logOf(frame), entry);
          if (found) setAsk(() => () => source.why({ at: frame.at, ...found }, reel.round));
        }
      }),
    ],
    [playhead],
  );

  function watch(cause: Cause) {
    setAsk(undefined);
    attempt(source.locate(cause).then((moment) => playhead.seek(moment)));
  }

  return (
    <>
      <Log entries={entries} fights={view.fights} actions={actions} />
      {ask && <Why ask={ask} onWatch={watch} onClose={() => setAsk(undefined)} />}
    </>
  );
}
