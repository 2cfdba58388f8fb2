import type { DoorView } from "../../api/types";
import { between, clamp, gap, type Point } from "../../view/space";
import type { Sheet } from "./frame";

const PADLOCK = "M-3.4-1h6.8v5h-6.8ZM-2-1v-1.2a2 2 0 0 1 4 0V-1";

/** The leaves of a door, each from one share of its width to another. */
const SHUT: Point[] = [
  [0.06, 0.48],
  [0.52, 0.94],
];
const AJAR: Point[] = [
  [0, 0.16],
  [0.84, 1],
];
const LOOKS = {
  unknown: { colour: "faint", leaves: SHUT },
  shut: { colour: "deck-door", leaves: SHUT },
  locked: { colour: "danger", leaves: SHUT },
  secret: { colour: "secret", leaves: SHUT },
  open: { colour: "deck-door", leaves: AJAR },
  broken: { colour: "danger", leaves: AJAR },
};

export function drawDoors({ pen, camera }: Sheet, doors: readonly DoorView[]): void {
  for (const door of doors) {
    const [start, end] = [camera.toScreen(door.start), camera.toScreen(door.end)];
    const [middle, length] = [between(start, end, 0.5), gap(start, end)];
    if (middle[0] < -length || middle[0] > camera.width + length) continue;
    if (middle[1] < -length || middle[1] > camera.height + length) continue;
    const { colour, leaves } = LOOKS[door.state ?? "unknown"];
    const width = clamp(length * 0.26, 2, 9);
    if (length > 6) {
      // A door that was secret lies over a wall.
      pen.line([start, end], { stroke: "deck-floor", width: width + 1 });
      pen.line([start, end], { stroke: colour, opacity: 0.45 });
    }
    for (const shares of leaves) {
      const leaf = shares.map((share) => between(start, end, share));
      pen.line(leaf, { stroke: colour, width });
    }
    if (length < 12) continue;
    const scale = clamp(length / 24, 0.75, 1.5);
    if (door.state === "broken") {
      pen.stamp(middle, scale, { path: "M-3-3 3 3M3-3-3 3", stroke: colour, width: 1.5 });
    } else if (door.state === "locked" || door.state === "secret") {
      pen.circle(middle, 6.5 * scale, { fill: colour, stroke: "deck-floor" });
      if (door.state === "locked") pen.stamp(middle, scale, { path: PADLOCK, stroke: "bg" });
      else pen.text("S", middle, { colour: "bg", size: 9 * scale, weight: 750 }, false);
    }
  }
}
