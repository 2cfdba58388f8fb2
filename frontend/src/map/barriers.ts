/** The walls and doors that a unit's symbol must keep to its own side of. */

import type { PlanView, Terrain } from "../api/types";
import { boxAround, cross, gapToLine, type Point } from "../view/space";
import type { Scene } from "./scene";

/** Among walls, a symbol stays within this many squares of its unit. */
const STRAY = 8;

type Line = [Point, Point];

interface Near {
  line: Line;
  away: number;
}

function sidesOf({ start, end }: Terrain): Line[] {
  const corners: Point[] = [start, [start[0], end[1]], end, [end[0], start[1]]];
  return corners.map((corner, nth) => [corner, corners[(nth + 1) % 4] as Point]);
}

export class Barriers {
  private lines: Line[];
  private nearby = new Map<string, Near[]>();

  /** `reach` is how far, in metres, a symbol may stray from its unit. */
  constructor(
    readonly plan: PlanView | undefined,
    readonly terrain: readonly Terrain[] | undefined,
    private reach: number,
  ) {
    const { walls = [], doors = [] } = plan?.plan ?? {};
    this.lines = [
      ...walls.filter((wall) => wall[2] !== "cover").map(([start, end]): Line => [start, end]),
      ...doors.map(({ start, end }): Line => [start, end]),
      ...(terrain ?? []).filter(({ kind }) => kind === "wall").flatMap(sidesOf),
    ];
  }

  get any(): boolean {
    return this.lines.length > 0;
  }

  /** How far it is from a unit's place to the nearest. */
  clearance(home: Point): number {
    return this.near(home)[0]?.away ?? Infinity;
  }

  /** Whether a disc `at` a place touches none, with none between it and the unit's `home`. */
  allows(home: Point, at: Point, radius: number): boolean {
    const span = Math.hypot(at[0] - home[0], at[1] - home[1]) + radius;
    if (span > this.reach && span > radius) return false;
    for (const { line, away } of this.near(home)) {
      if (away > span) break;
      if (gapToLine(at, ...line) < radius || cross(line, [home, at])) return false;
    }
    return true;
  }

  /** Those within reach, the nearest first. */
  private near(home: Point): Near[] {
    const { left, top, right, bottom } = boxAround([home], this.reach);
    const found =
      this.nearby.get(`${home}`) ??
      this.lines
        .filter(
          ([start, end]) =>
            (start[0] >= left || end[0] >= left) &&
            (start[0] <= right || end[0] <= right) &&
            (start[1] >= top || end[1] >= top) &&
            (start[1] <= bottom || end[1] <= bottom),
        )
        .map((line) => ({ line, away: gapToLine(home, ...line) }))
        .sort((one, other) => one.away - other.away);
    this.nearby.set(`${home}`, found);
    return found;
  }
}

export function barriersIn({ plan, fight, indoors, square, increment }: Scene): Barriers {
  return new Barriers(plan, fight.terrain, (indoors ? square : increment) * STRAY);
}
