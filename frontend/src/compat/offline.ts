/** The replay file can fetch nothing, so it carries the polyfills for every browser. */
import "./polyfills";
import "../replay/offline";
