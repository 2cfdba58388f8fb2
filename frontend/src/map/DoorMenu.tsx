import { useLayoutEffect, useRef } from "preact/hooks";
import type { DoorView, Option } from "../api/types";
import { rove } from "../ui/roving";
import { doorText } from "../view/decks";
import { between, clamp } from "../view/space";
import type { Camera } from "./camera";
import { chanceText } from "./scene";

const WIDTH = 220;

interface Props {
  door: DoorView;
  options: Option[];
  camera: Camera;
  onPick: (option: Option) => void;
  /** Given if the unit can still move. */
  onGo?: () => void;
  onClose: () => void;
}

/** What the selected unit can do to the door that was tapped. */
export function DoorMenu({ door, options, camera, onPick, onGo, onClose }: Props) {
  const panel = useRef<HTMLFieldSetElement>(null);
  const [x, y] = camera.toScreen(between(door.start, door.end, 0.5));
  useLayoutEffect(() => {
    const element = panel.current as HTMLElement;
    const below = y + 16 + element.offsetHeight < camera.height;
    element.style.top = `${below ? y + 16 : Math.max(y - 16 - element.offsetHeight, 6)}px`;
    element.querySelector<HTMLElement>("button:enabled")?.focus({ preventScroll: true });
  }, [x, y]);
  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== "Escape") return rove(event, "button:enabled");
    event.stopPropagation();
    onClose();
  }
  return (
    <fieldset
      ref={panel}
      class="map-door map-panel"
      style={{
        width: `${WIDTH}px`,
        left: `${clamp(x - WIDTH / 2, 6, camera.width - WIDTH - 6)}px`,
      }}
      aria-label={doorText(door)}
      onKeyDown={onKeyDown}
    >
      <span class="map-kind">{doorText(door)}</span>
      {options.map((option, index) => (
        <button
          key={index}
          type="button"
          disabled={Boolean(option.refusal)}
          onClick={() => onPick(option)}
        >
          <bdi>{option.label}</bdi>
          <span class="map-kind">{option.refusal || chanceText(option)}</span>
        </button>
      ))}
      {onGo && (
        <button type="button" onClick={onGo}>
          Go there
        </button>
      )}
    </fieldset>
  );
}
