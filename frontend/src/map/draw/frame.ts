import type { Option, UnitView } from "../../api/types";
import type { Point } from "../../view/space";
import type { Camera, Viewport } from "../camera";
import type { Slot } from "../layout";
import type { BattleMapProps } from "../props";
import type { Scene } from "../scene";
import type { Pen } from "./pen";

/** A symbol on the screen at this instant. */
export interface Spot {
  slot: Slot;
  at: Point;
  /** Its true place, which differs when it is fanned out. */
  home: Point;
  /** As it looked before a blow that has yet to be shown. */
  unit: UnitView;
  /** Less than 1 while it comes into sight or leaves it. */
  opacity: number;
}

/** What the pointer or the keyboard is in the middle of, in metres. */
export interface Sketch {
  kind: "move" | "box" | "measure" | "cover";
  start: Point;
  end: Point;
  unit?: string;
}

/** Something to draw on. */
export interface Sheet {
  pen: Pen;
  camera: Viewport;
}

/** All that one painting of the map needs. */
export interface Frame {
  pen: Pen;
  camera: Camera;
  scene: Scene;
  props: BattleMapProps;
  spots: Map<string, Spot>;
  targets: Map<string, Option>;
  /** 1, or more on a TV. */
  size: number;
  now: number;
  /** A picture, once it has loaded. */
  picture: (url: string | undefined) => HTMLImageElement | undefined;
}
