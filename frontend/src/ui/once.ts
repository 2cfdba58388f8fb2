/**
 * One intention acts once. The second half of a double click, tap or key press is dropped before
 * any control hears of it, even if another control has come under the finger in the meantime.
 * A control that is meant to be pressed again and again has `data-repeats`.
 */
import { useRef, useState } from "preact/hooks";

const DOUBLE_MS = 450;
const FINGERTIP = 16;
const CONTROL =
  "a, button, summary, label, [type=checkbox], [type=radio], [role=button], [role=application]";
const MODIFIERS = ["Shift", "Control", "Alt", "Meta"];

let clicked: { control: Element; place: DOMRect; time: number } | undefined;
let typed: { key: string; time: number } | undefined;
/** Whether the press that is under way only doubles the one before. */
let doubled = false;
/** A label passes its click on to its field, so one press can make two clicks. */
let awaitsClick = false;

/** Whether a key is held down, or is the second of a double press. */
export function isDoubled(event: KeyboardEvent): boolean {
  return event.repeat || doubled;
}

function controlOf({ target }: Event): Element | null {
  return target instanceof Element ? target.closest(CONTROL) : null;
}

function drop(event: Event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** A map is many controls in one, so only the spot that was touched counts. */
function placeOf(control: Element, { clientX, clientY }: MouseEvent): DOMRect {
  return control.matches("[role=application]")
    ? new DOMRect(clientX - FINGERTIP, clientY - FINGERTIP, 2 * FINGERTIP, 2 * FINGERTIP)
    : control.getBoundingClientRect();
}

function doublesClick(event: MouseEvent): boolean {
  if (!clicked || event.timeStamp - clicked.time > DOUBLE_MS) return false;
  const { control, place } = clicked;
  const same = controlOf(event) === control;
  if (same && control.matches("[data-repeats]")) return false;
  const { clientX: x, clientY: y } = event;
  return x >= place.left && x <= place.right && y >= place.top && y <= place.bottom;
}

function onMouseDown(event: MouseEvent) {
  doubled = doublesClick(event);
  awaitsClick = true;
  typed = undefined;
  // The focus stays where the first click put it. A drag may still begin here.
  if (doubled) event.preventDefault();
}

function onClick(event: MouseEvent) {
  const byPointer = event.detail > 0;
  if (!byPointer) return;
  if (doubled) return drop(event);
  const control = controlOf(event);
  if (control && awaitsClick)
    clicked = { control, place: placeOf(control, event), time: event.timeStamp };
  awaitsClick = false;
}

/** A double click means something on a map, but not on a map that the first click uncovered. */
function onDoubleClick(event: MouseEvent) {
  const map = controlOf(event)?.closest("[role=application]");
  if (doubled && !map?.contains(clicked?.control ?? null)) drop(event);
}

/** Whether the browser takes this key as a press of the control or form that has the focus. */
function presses({ key, target }: KeyboardEvent): boolean {
  if (!(target instanceof Element) || target.matches("textarea, [data-repeats]")) return false;
  return key === "Enter" || (key === " " && target.matches(CONTROL));
}

function onKeyDown(event: KeyboardEvent) {
  const { key, timeStamp: time } = event;
  if (MODIFIERS.includes(key)) return;
  if (!event.repeat) {
    doubled = typed?.key === key && time - typed.time <= DOUBLE_MS;
    if (!doubled) typed = { key, time };
  }
  if (isDoubled(event) && presses(event)) drop(event);
}

/** The space bar presses a button as it comes up. */
function onKeyUp(event: KeyboardEvent) {
  if (doubled && presses(event)) drop(event);
}

// A tap is followed by mouse events too, so these cover touch.
addEventListener("mousedown", onMouseDown, true);
addEventListener("click", onClick, true);
addEventListener("dblclick", onDoubleClick, true);
addEventListener("keydown", onKeyDown, true);
addEventListener("keyup", onKeyUp, true);

/** Runs an action, unless the promise that it last returned under this name has yet to settle. */
export function untilAnswered(unanswered: Set<string>, name: string, action: () => unknown) {
  const answer = unanswered.has(name) ? undefined : action();
  if (!(answer instanceof Promise)) return undefined;
  unanswered.add(name);
  return answer.finally(() => unanswered.delete(name));
}

/** The same for one control, which is told while it waits. */
export function useUntilAnswered<Given extends unknown[]>(
  action: ((...given: Given) => unknown) | undefined,
): [run: (...given: Given) => void, waiting: boolean] {
  const unanswered = useRef(new Set<string>()).current;
  const [waiting, setWaiting] = useState(false);
  function run(...given: Given) {
    const answer = untilAnswered(unanswered, "", () => action?.(...given));
    if (answer) setWaiting(true);
    answer?.finally(() => setWaiting(false));
  }
  return [run, waiting];
}
