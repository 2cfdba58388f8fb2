import { useMemo, useState } from "preact/hooks";
import type { Cause } from "../api/types";
import { Log } from "../panels/Log";
import { attempt } from "../ui";
import { findLine, whyAction } from "./asking";
import { logOf, type Projector } from "./projector";
import { Why } from "./Why";

export function ReplayLog({ projector }: { projector: Projector }) {
  const { source } = projector;
  const { entries, view } = projector.picture.value;
  const [ask, setAsk] = useState<() => Promise<Cause[]>>();
  const actions = useMemo(
    () => [
      whyAction((entry) => {
        projector.pause();
        const { reel } = projector.picture.value;
        for (const frame of reel.frames) {
          const found = findLine(logOf(frame), entry);
          if (found) setAsk(() => () => source.why({ at: frame.at, ...found }, reel.round));
        }
      }),
    ],
    [projector],
  );

  function watch(cause: Cause) {
    setAsk(undefined);
    attempt(source.locate(cause).then((moment) => projector.seek(moment)));
  }

  return (
    <>
      <Log entries={entries} fights={view.fights} actions={actions} />
      {ask && <Why ask={ask} onWatch={watch} onClose={() => setAsk(undefined)} />}
    </>
  );
}
