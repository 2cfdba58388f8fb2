/** Reaches every unit and every square without a pointer. */
import type { Point } from "../view/space";
import { lengthText, snap } from "../view/space";
import type { Stage } from "./stage";
import { ARROWS, type Tools, unitOf } from "./tools";

export const ZOOMS: Record<string, number> = { "+": 1.6, "=": 1.6, "-": 1 / 1.6 };

export class Keyboard {
  constructor(
    private stage: Stage,
    private surface: HTMLElement,
    private tools: Tools,
  ) {}

  onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey || !this.obey(event)) return;
    event.preventDefault();
    event.stopPropagation();
  };

  private obey(event: KeyboardEvent): boolean {
    const { camera, framing, scene, cursor, sketch } = this.stage;
    const [arrow, factor, id] = [ARROWS[event.key], ZOOMS[event.key], unitOf(event)];
    if (factor) camera.zoomBy(factor);
    else if (event.key === "0") framing.fit(scene, true);
    else if (arrow && id && event.shiftKey) this.nudge(id, arrow);
    else if (arrow && id && !this.tools.aimingAtPlace) this.focusBeside(event, arrow[0] + arrow[1]);
    else if (arrow) this.stepCursor(arrow, event.shiftKey ? 5 : 1);
    else if (event.key === "Enter" && cursor && event.target === this.surface) {
      const pixel = camera.toScreen(cursor);
      const unit = this.stage.spotAt(pixel, 0)?.slot.piece.id;
      this.tools.tap(pixel, unit, event.shiftKey, this.tools.halfStep);
    } else if (event.key === "Escape" && (this.tools.tool !== "select" || sketch)) {
      this.tools.use("select");
      this.tools.listener.setTool("select");
    } else return false;
    return true;
  }

  private nudge(id: string, [east, south]: Point): void {
    const { props } = this.stage;
    const unit = props.view.units[id];
    if (!unit || !this.tools.movable(id)) return;
    props.onMove?.(
      id,
      this.tools.destination(id, [
        unit.x + east * this.tools.step,
        unit.y + south * this.tools.step,
      ]),
    );
  }

  private focusBeside({ target }: Event, direction: number): void {
    const buttons = [...this.surface.querySelectorAll<HTMLElement>("[data-unit]")];
    buttons.at((buttons.indexOf(target as HTMLElement) + direction) % buttons.length)?.focus();
  }

  private stepCursor([east, south]: Point, squares: number): void {
    const { camera, props, scene } = this.stage;
    const origin = props.menu?.at ?? snap(camera.centre, this.tools.step);
    const [x, y] = this.stage.cursor ?? origin;
    const cursor: Point = [
      x + east * squares * this.tools.step,
      y + south * squares * this.tools.step,
    ];
    const pixel = camera.toScreen(cursor);
    this.surface.focus();
    this.tools.moveCursor(cursor, pixel);
    camera.reveal(pixel);
    const [across, down] = [cursor[0] - origin[0], cursor[1] - origin[1]];
    const place = scene.zones
      ? `Zone ${cursor[0] / scene.increment}`
      : `${lengthText(Math.abs(across))} ${across < 0 ? "west" : "east"}, ${lengthText(Math.abs(down))} ${down > 0 ? "south" : "north"}`;
    this.tools.listener.say([place, this.tools.describe(cursor)].filter(Boolean).join(": "));
  }
}
