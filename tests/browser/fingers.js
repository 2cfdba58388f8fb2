// The page tells a double click by the time between presses, and a script is quicker than any hand.
// So events are timed here: each press comes a second after the last, unless a test says otherwise.
(() => {
  const BUTTON = "a, button, summary, [type=checkbox], [type=radio], [role=application]";
  let now = 0;
  window.fingers = { nextGap: null, lastButton: null };
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });

  function press(event) {
    if (event.repeat || ["Shift", "Control", "Alt", "Meta"].includes(event.key)) return;
    const doubleClick = event.detail > 1 && !event.sourceCapabilities?.firesTouchEvents;
    now += fingers.nextGap ?? (doubleClick ? 150 : 1000);
    fingers.nextGap = null;
    const once = event.type === "mousedown" && event.target.closest(BUTTON);
    fingers.lastButton = once && !once.matches("[data-repeats]") ? [event.x, event.y] : null;
  }
  addEventListener("mousedown", press, true);
  addEventListener("keydown", press, true);
})();
