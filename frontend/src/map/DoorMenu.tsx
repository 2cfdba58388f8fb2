import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { DoorView, Option } from "../api/types";
import { rove } from "../ui/roving";
import { beforeDoor, doorText } from "../view/decks";
import { between, clamp } from "../view/space";
import type { Camera } from "./camera";
import type { BattleMapProps, Sequel } from "./props";
import { chanceText, optionsAt } from "./scene";

const WIDTH = 240;

interface Props {
  map: BattleMapProps;
  id: string;
  door: DoorView;
  camera: Camera;
  onClose: () => void;
}

/** What the selected unit can do to the door that was tapped, from here or after going there. */
export function DoorMenu({ map, id, door, camera, onClose }: Props) {
  const panel = useRef<HTMLFieldSetElement>(null);
  const options = optionsAt(map, id);
  const place = map.onGround && map.menu && beforeDoor(door, map.menu.at);
  const [sequels, setSequels] = useState<Sequel[]>([]);
  useLayoutEffect(() => {
    if (place) map.doorOptionsFrom?.(place).then(setSequels);
    panel.current?.querySelector<HTMLElement>("button:enabled")?.focus({ preventScroll: true });
  }, []);
  const needsTheMove = ({ option: { action, refusal } }: Sequel) =>
    action.door === id &&
    !refusal &&
    !options.some((here) => here.action.verb === action.verb && !here.refusal);

  const [x, y] = camera.toScreen(between(door.start, door.end, 0.5));
  useLayoutEffect(() => {
    const element = panel.current as HTMLElement;
    const below = y + 16 + element.offsetHeight < camera.height;
    element.style.top = `${below ? y + 16 : Math.max(y - 16 - element.offsetHeight, 6)}px`;
  }, [x, y, sequels]);
  const row = (label: string, pick: () => void, option?: Option) => (
    <button
      key={label}
      type="button"
      disabled={Boolean(option?.refusal)}
      onClick={() => {
        onClose();
        pick();
      }}
    >
      <bdi>{label}</bdi>
      <span class="map-kind">{option?.refusal || chanceText(option)}</span>
    </button>
  );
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
      {options.map((option) => row(option.label, () => map.onPickOption?.(option), option))}
      {place && row("Go there", () => map.onGround?.(place))}
      {sequels
        .filter(needsTheMove)
        .map(({ option, pick }) => row(`Go there and ${option.label.toLowerCase()}`, pick, option))}
    </fieldset>
  );
}
