import type { Choice, Entry, Menu, Option, Route, Terrain, View } from "../api/types";
import type { Point } from "../view/space";

/** A mark that someone at the table put on a map. Each `id` flashes once. */
export interface Ping {
  id: string | number;
  fight: string;
  at: Point;
  label?: string;
}

/** A picture under the grid, as tall as its proportions make it. */
export interface Backdrop {
  url: string;
  /** Its width in metres. Without one, each screen stretches it over the units that it sees. */
  width?: number;
  centre?: Point;
}

/** A square of ground, `side` metres across, that an attack would strike. */
export interface Template {
  at: Point;
  side: number;
}

/** What a unit could do after a move. Picking it picks the move too. */
export interface Sequel {
  option: Option;
  pick: () => void;
}

/** A tool appears only when its callback is given, so a map with none is read-only. */
export interface BattleMapProps {
  view: View;
  /** The fight to show. A change to a fight aboard one of its craft, or back, zooms there. */
  fight: string;
  /** Asks for another fight: by the breadcrumb, a ship's badge, or zooming into the ship. */
  onFight?: (fight: string) => void;

  selected?: readonly string[];
  /** The whole new selection: a tap, shift-tap, box, or `[]` for a tap on empty ground. */
  onSelect?: (units: string[]) => void;
  /** The viewer's player id, whose units are named first. */
  player?: string | null;

  /** The selected unit's menu: draws its reach and the actions picked so far. */
  menu?: Menu | null;
  /** The choice being aimed: draws its reach, places, area, and the chance on each target. */
  aiming?: Choice | null;
  /** A target of `aiming` was picked. Refused options only show their reason. */
  onPickOption?: (option: Option) => void;
  /** A place was picked for an `aiming` that needs a point. */
  onPickPoint?: (to: Point) => void;

  /** Given while a tap on empty ground orders the unit there, and does not clear the selection. */
  onGround?: (to: Point) => void;
  /** Asks which way the unit would take to a place, to show it before the place is picked. */
  routeTo?: (to: Point) => Promise<Route | undefined>;
  /** What the menu offers for doors. A tap on such a door lists it, for `onPickOption`. */
  doorOptions?: readonly Option[];
  /** Asks what it would offer for doors once the unit had gone to a place. */
  doorOptionsFrom?: (to: Point) => Promise<Sequel[]>;
  /** The GM tapped a door, given as a key of the deck's `doors`. */
  onDoor?: (door: string) => void;

  /** Which units may be dragged. By default, all of them once `onMove` is given. */
  canMove?: (unit: string) => boolean;
  /** A unit was dropped, or moved by shift and an arrow key. Declare a move or place it. */
  onMove?: (unit: string, to: Point) => void;
  /** The GM drew or erased terrain: the fight's whole new list. */
  onTerrain?: (terrain: Terrain[]) => void;
  /** Opens the editor of the fight's walls, doors and rooms. */
  onEditPlan?: () => void;

  /** The latest patch's log. Each new array is played once, after those before it. */
  fresh?: readonly Entry[];
  templates?: readonly Template[];
  /** Shows this view at once, and drops what is still playing: for a jump in a replay. */
  still?: boolean;
  /**
   * For a replay: the view when the round began. The framing then follows from the two views alone,
   * and not from what was shown before.
   */
  opening?: View;
  pings?: readonly Ping[];
  onPing?: (at: Point) => void;

  backdrop?: Backdrop | null;
  /** The address of a plan's picture. */
  planPicture?: (id: string) => string;
  /** Picture URLs by unit id. */
  portraits?: Readonly<Record<string, string>>;
  /** For the room's TV: larger symbols, no controls, and the camera keeps to the action. */
  tv?: boolean;
}
