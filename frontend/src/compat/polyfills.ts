/** Supplies what `filled.json` lists, and `:has()`. Each part leaves a browser's own in place. */
import "core-js/modules/es.array.at";
import "core-js/modules/es.array.find-last";
import "core-js/modules/es.array.find-last-index";
import "core-js/modules/es.array.to-reversed";
import "core-js/modules/es.array.to-sorted";
import "core-js/modules/es.array.to-spliced";
import "core-js/modules/es.array.with";
import "core-js/modules/es.object.has-own";
import "core-js/modules/es.string.at-alternative";
import "core-js/modules/web.structured-clone";
import "unicode-segmenter/intl-polyfill";
import cssHasPseudo from "css-has-pseudo/browser";
import dialogPolyfill from "dialog-polyfill";
import { standIns } from "./standIns";

if (!("showModal" in document.createElement("dialog")))
  standIns.dialog = (element) => dialogPolyfill.registerDialog(element);

cssHasPseudo(document);

// Before version 90, Chrome ignores a listener's `signal`.
const listen = EventTarget.prototype.addEventListener;
EventTarget.prototype.addEventListener = function (this: EventTarget | undefined, ...given) {
  const target = this ?? window;
  const signal = typeof given[2] === "object" ? given[2]?.signal : undefined;
  listen.apply(target, given);
  if (signal) listen.call(signal, "abort", () => target.removeEventListener(...given));
};
