import { useEffect, useState } from "preact/hooks";
import type { Entry, FightView, Screen, View } from "../api/types";
import type { Connection } from "../live";
import { fightOf, fightsInTree } from "../view/reading";

const DWELL_MS = 5000;
const MOST_WAITING = 4;

interface Scene {
  fight: string;
  entries: Entry[];
}

/** A round resolves at once, so its fights queue up, and each holds the screen for a while. */
export function useAction(live: Connection, view: View): Scene {
  const [scene, setScene] = useState<Scene>({ fight: "", entries: [] });

  useEffect(() => {
    const waiting = new Map<string, Entry[]>();
    let [shown, dwelling] = ["", 0];
    function show(fight: string) {
      shown = fight;
      setScene({ fight, entries: waiting.get(fight) ?? [] });
      waiting.delete(fight);
      clearTimeout(dwelling);
      dwelling = setTimeout(moveOn, DWELL_MS);
    }
    /** Whether a fight is no part of the play, while another is. */
    function isSideshow(id: string) {
      const { fights } = (live.screen.peek() as Screen).view;
      const isPlayed = (fight?: FightView) => fight?.method === "live";
      return (
        !isPlayed(fights[id]) &&
        Object.values(fights).some((fight) => isPlayed(fight) && fight.status === "open")
      );
    }
    function moveOn() {
      dwelling = 0;
      for (const stale of [...waiting.keys()].slice(0, -MOST_WAITING)) waiting.delete(stale);
      const [fight] = waiting.keys();
      if (fight) show(fight);
    }
    const stop = live.listen((message) => {
      if (message.type === "view") waiting.clear();
      if (message.type === "pinged") show(message.fight);
      if (message.type !== "patch") return;
      for (const entry of message.patch.log ?? []) {
        if (!entry.fight || entry.kind === "initiative" || isSideshow(entry.fight)) continue;
        if (!waiting.has(entry.fight)) waiting.set(entry.fight, []);
        waiting.get(entry.fight)?.push(entry);
      }
      if (!dwelling) moveOn();
      else if (waiting.has(shown)) show(shown);
    });
    return () => {
      stop();
      clearTimeout(dwelling);
    };
  }, [live]);

  if (scene.fight in view.fights) return scene;
  const played = Object.keys(view.units).find((id) => view.units[id]?.player);
  return { ...scene, fight: fightOf(view, played) ?? fightsInTree(view)[0]?.id ?? "" };
}
