import { stored } from "../ui/stored";

/** Whether this browser draws the map, or plays from the list with ranges. */
export const withMap = stored("map", true);
/** Whether the GM's drag puts a unit there at once, in place of ordering it to move. */
export const placing = stored("placing", false, sessionStorage);
