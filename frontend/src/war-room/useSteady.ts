import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

const AFTER_A_PRESS_MS = 1000;
const CONTROLS = ".war-actions, .war-section a, .war-section input, .war-section button";

/**
 * Gives `latest`, except that it keeps what it last gave while the mouse is on a line's controls,
 * and for a moment after any press. A change of `choice` is the user's own doing, and shows at once.
 */
export function useSteady<T>(latest: T, choice: string) {
  const list = useRef<HTMLDivElement>(null);
  const [hovered, setHovered] = useState(false);
  const [press, setPress] = useState<PointerEvent>();
  const kept = useRef({ value: latest, choice });
  const held = (hovered || Boolean(press)) && kept.current.choice === choice;
  if (!held) kept.current = { value: latest, choice };

  useEffect(() => {
    const timer = setTimeout(() => setPress(undefined), AFTER_A_PRESS_MS);
    return () => clearTimeout(timer);
  }, [press]);
  // A line that gained or lost a line of text would move all those below it.
  useLayoutEffect(() => {
    const lines = held ? [...(list.current?.querySelectorAll<HTMLElement>(".war-line") ?? [])] : [];
    const heights = lines.map((line) => line.getBoundingClientRect().height);
    for (const [place, line] of lines.entries()) line.style.height = `${heights[place]}px`;
    return () => {
      for (const line of lines) line.style.height = "";
    };
  }, [held]);

  const watching = {
    ref: list,
    onPointerMove: ({ pointerType, target }: PointerEvent) =>
      setHovered(pointerType === "mouse" && Boolean((target as Element).closest(CONTROLS))),
    onPointerLeave: () => setHovered(false),
    onPointerDown: setPress,
  };
  return [kept.current.value, watching] as const;
}
