/** The replay file can fetch nothing, so it carries the polyfills for every browser. */
import "../compat/polyfills";
import "../replay/offline";
