import { Crosshair, Footprints } from "lucide-preact";
import { Button } from "../../ui";
import { withMap } from "../preferences";
import type { Draft } from "./useDraft";

/** The usual next steps among walls, each one tap away. */
export function Shortcuts({ draft }: { draft: Draft }) {
  const { picked, aiming, goTo, moveAgain, onSight } = draft;
  const moving = picked.some(({ preview }) => preview?.route);
  return (
    <>
      {goTo && !moving && !aiming && withMap.value && (
        <p class="field-hint">Tap the map to go there, or tap a door.</p>
      )}
      {(moveAgain || onSight) && (
        <div class="shortcuts">
          {onSight && (
            <Button icon={Crosshair} shortcut="F" onClick={() => draft.pick(onSight)}>
              Fire at the first enemy seen
            </Button>
          )}
          {moveAgain && (
            <Button icon={Footprints} onClick={moveAgain}>
              Go on
            </Button>
          )}
        </div>
      )}
    </>
  );
}
