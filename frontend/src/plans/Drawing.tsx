import {
  BrickWall,
  DoorClosed,
  Eraser,
  Fence,
  Grid2x2,
  type LucideIcon,
  Magnet,
  MousePointer2,
} from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useCallback, useMemo, useRef, useState } from "preact/hooks";
import type { PlanView } from "../api/types";
import { DeckLayer } from "../map/deckLayer";
import { drawScaleBar, drawTerrain } from "../map/draw/ground";
import type { Scene } from "../map/scene";
import { Button } from "../ui";
import { type Key, useKeys } from "../ui/keys";
import { doorsNow, roomAt } from "../view/decks";
import { boxAround, cornersOf, gap, lengthText, type Point } from "../view/space";
import { Board } from "./Board";
import { PartDetails, RoomDetails } from "./Details";
import type { PlanHolder } from "./holder";
import { drawSquares, markBox, markParts, markPoint, markRoom, tokensOf } from "./marks";
import { cornersOfPlan, middleOf, partAt, partsOf, samePoint } from "./parts";
import { Steps } from "./Steps";
import { drawn, erased, moved, type Pointing, type Squares, snapped, type Tool } from "./strokes";
import type { BoardSheet } from "./surface";
import type { Editing } from "./useEditing";
import { usePicture } from "./usePicture";

const CHAIN = "Drag, or tap corner after corner.";
const TOOLS: Record<Tool, [name: string, key: string, icon: LucideIcon, hint: string]> = {
  select: [
    "Select",
    "V",
    MousePointer2,
    "Tap a room to name it, or a door to set it. Drag a wall or a corner to move it.",
  ],
  wall: ["Wall", "W", BrickWall, `A wall stops sight, shots and moves. ${CHAIN}`],
  door: ["Door", "D", DoorClosed, "Drag along a wall or across a gap, or tap both ends."],
  window: ["Window", "N", Grid2x2, `A window stops moves, and hinders shots. ${CHAIN}`],
  cover: ["Cover", "C", Fence, `Cover hinders shots. ${CHAIN}`],
  erase: ["Erase", "E", Eraser, "Tap a wall or a door, or drag a box round many."],
};
/** The least that is framed, in squares from the middle. */
const ELBOW_ROOM = 6;

/** On open ground, units stand in the middles of the fight's squares. */
function squaresOf({ plan }: PlanView, scene: Scene | undefined): Squares {
  if (plan.square) return { side: plan.square, corner: [0, 0] };
  const side = scene?.fight.grid.fine ?? scene?.increment ?? 1;
  return { side, corner: [side / 2, side / 2] };
}

function boxOf(view: PlanView, scene: Scene | undefined, { side }: Squares) {
  const units = scene && !view.plan.square ? scene.pieces.map(({ at }) => at) : [];
  const tight = boxAround([...cornersOfPlan(view), ...units]);
  const span = Math.min(tight.right - tight.left, tight.bottom - tight.top);
  return boxAround(cornersOf(tight), Math.max(side, ELBOW_ROOM * side - span / 2));
}

interface DrawingProps {
  holder: PlanHolder;
  editing: Editing;
  /** More for the end of the row of tools. */
  children: ComponentChildren;
}

/** The tools, and the plan that they work on. */
export function Drawing({
  holder: { campaign, scene, doors: inPlay },
  editing,
  children,
}: DrawingProps) {
  const { view } = editing;
  const parts = useMemo(() => partsOf(view.plan), [view.plan]);
  const squares = useMemo(() => squaresOf(view, scene), [view.plan.square, scene]);
  const image = usePicture(campaign, view.plan.picture?.id);
  const [tool, setTool] = useState<Tool>(parts.length > 0 ? "select" : "wall");
  const [snapping, setSnapping] = useState(true);
  const [pointer, setPointer] = useState<{ to: Pointing; from?: Pointing }>();
  /** Where the next wall of a chain starts. */
  const [anchor, setAnchor] = useState<Point>();
  /** By place, since every answer of the server brings new parts and rooms. */
  const [picked, setPicked] = useState<{ at: Point; reach?: number }>();
  const part = picked?.reach ? partAt(parts, picked.at, picked.reach) : undefined;
  const room = picked && !picked.reach ? roomAt(view, picked.at) : undefined;

  const kind = tool === "select" || tool === "erase" ? undefined : tool;
  const loosened = (pointing: Pointing) => (snapping ? pointing : { ...pointing, free: true });
  const snap = (pointing: Pointing) => snapped(loosened(pointing), parts, squares);
  function dragEdit(from: Pointing, to: Pointing) {
    if (kind) return drawn(kind, snap(from), snap(to));
    return tool === "erase" ? erased(parts, from, to) : moved(parts, from, loosened(to), squares);
  }
  function tapEdit(at: Pointing) {
    if (kind) return anchor && drawn(kind, anchor, snap(at));
    return tool === "erase" ? erased(parts, at) : undefined;
  }
  function putAway() {
    setAnchor(undefined);
    setPicked(undefined);
    return Boolean(anchor || picked);
  }
  function tap(at: Pointing) {
    editing.draw(tapEdit(at));
    if (kind) {
      const point = snap(at);
      const ends = anchor && (kind === "door" || samePoint(anchor, point));
      setAnchor(ends ? undefined : point);
    } else if (tool === "select") {
      const hit = partAt(parts, at.at, at.reach);
      setPicked(hit ? { at: middleOf(hit), reach: at.reach } : { at: at.at });
    }
  }
  const afresh = (action: () => unknown) => () => {
    putAway();
    return action();
  };
  const tools = (Object.keys(TOOLS) as Tool[]).map((each) => {
    const [name, key, icon] = TOOLS[each];
    return { each, name, key, icon, take: afresh(() => setTool(each)) };
  });
  const within = useRef<HTMLDivElement>(null);
  useKeys(
    [
      ...tools.map(({ name, key, take }): Key => [key.toLowerCase(), name, take]),
      ["Delete", "Erase", part ? afresh(() => editing.draw({ add: [], remove: [part] })) : false],
    ],
    { within },
  );

  const layer = useMemo(() => new DeckLayer(), []);
  const doors = useMemo(() => doorsNow(view, Object.values(inPlay ?? {})), [view, inPlay]);
  const drawTokens = useMemo(() => scene && tokensOf(scene), [scene]);
  const under = useCallback(
    (sheet: BoardSheet) => {
      const frame = { ...sheet, size: 1, scene: { zones: false } };
      drawSquares(sheet, squares, "line-strong", 0.35);
      layer.draw(sheet.pen, sheet.camera, view, { image, doors });
      for (const piece of scene?.fight.terrain ?? []) drawTerrain(frame, piece);
      drawTokens?.(sheet);
      drawScaleBar(frame, `${lengthText(squares.side)} squares`);
    },
    [view, image, doors, scene, squares],
  );
  function over(sheet: BoardSheet) {
    const { to, from } = pointer ?? {};
    const { add = [], remove = [] } = (to && (from ? dragEdit(from, to) : tapEdit(to))) ?? {};
    if (room) markRoom(sheet, room);
    markParts(sheet, remove, add.length > 0 ? "bg" : "danger");
    markParts(sheet, part ? [part, ...add] : add, "accent");
    if (tool === "erase" && from && to) markBox(sheet, [from.at, to.at], "danger");
    const handled = tool === "select" && to && !from && partAt(parts, to.at, to.reach);
    const points = [
      anchor,
      to && kind && snap(to),
      ...(handled ? [handled.start, handled.end] : []),
    ];
    for (const point of points) if (point) markPoint(sheet, point);
    const [line] = kind ? add : [];
    if (!line) return;
    const [x, y] = sheet.camera.toScreen(middleOf(line));
    sheet.pen.tag(lengthText(gap(line.start, line.end)), [x, y - 18], "accent");
  }

  const unenclosed = picked && !picked.reach && !room;
  return (
    <>
      <div ref={within} class="plan-tools" role="toolbar" aria-label="Tools">
        {tools.map(({ each, name, key, icon, take }) => (
          <Button
            key={each}
            variant="ghost"
            icon={icon}
            label={name}
            title={`${name} (${key})`}
            aria-pressed={tool === each}
            onClick={take}
          >
            <span class="plan-word">{name}</span>
          </Button>
        ))}
        <span class="grow" />
        <Button
          variant="ghost"
          icon={Magnet}
          label="Snap"
          title="Snap to corners, walls and the grid. Hold Shift to draw freely"
          aria-pressed={snapping}
          onClick={() => setSnapping(!snapping)}
        />
        <Steps
          undo={editing.undo && afresh(editing.undo)}
          redo={editing.redo && afresh(editing.redo)}
        />
        {children}
      </div>
      <Board
        label="Plan"
        box={() => boxOf(view, scene, squares)}
        under={under}
        over={over}
        crosshair={tool !== "select"}
        grabs={({ at, reach }) => tool !== "select" || Boolean(partAt(parts, at, reach))}
        onPoint={(to, from) => setPointer(to && { to, from })}
        onDrag={(from, to) => [putAway(), editing.draw(dragEdit(from, to))]}
        onTap={tap}
        onDoubleTap={() => setAnchor(undefined)}
        onEscape={putAway}
      >
        {part && <PartDetails part={part} editing={editing} onClose={putAway} />}
        {room && <RoomDetails key={`${room.at}`} room={room} editing={editing} onClose={putAway} />}
      </Board>
      <p class="plan-hint muted" role="status">
        {anchor && kind !== "door"
          ? "Tap the next corner. Tap the last one again, or press Escape, to stop."
          : unenclosed
            ? "There is no room here. Walls, windows and doors must shut it in on every side."
            : TOOLS[tool][3]}
      </p>
    </>
  );
}
