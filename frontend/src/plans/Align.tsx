import { useCallback, useState } from "preact/hooks";
import type { StoredPicture } from "../api/types";
import { NumberField } from "../forms/NumberField";
import { attempt, Button, Dialog } from "../ui";
import { boxAround, centreOf, type Point } from "../view/space";
import { laidPicture, squaresIn } from "./alignment";
import { Board } from "./Board";
import type { PlanEdit, PlanHolder } from "./holder";
import { drawSquares, markBox, markPoint } from "./marks";
import { cornersOfPlan } from "./parts";
import { SquareField, USUAL_SQUARE } from "./SquareField";
import type { BoardSheet } from "./surface";
import { usePicture } from "./usePicture";

const FIRST_GUESS = 3;

/** Where the last picture was, or under the walls, or under the units that it would not betray. */
function middleFor({ plan: view, scene }: PlanHolder): Point | undefined {
  const picture = view?.plan.picture;
  const points = [
    picture ? [picture.top_left, picture.bottom_right] : [],
    view ? cornersOfPlan(view) : [],
    (scene?.pieces ?? []).filter(({ unit }) => !unit.hidden).map(({ at }) => at),
  ].find((each) => each.length > 0);
  return points && centreOf(boxAround(points));
}

interface AlignProps {
  holder: PlanHolder;
  picture: Pick<StoredPicture, "id">;
  onAligned: (edit: Pick<PlanEdit, "picture" | "square">) => Promise<unknown>;
  onClose: () => void;
}

/** Asks for a box over some of a picture's squares. The board's metres are the picture's pixels. */
export function Align({ holder, picture: { id }, onAligned, onClose }: AlignProps) {
  const image = usePicture(holder.campaign, id);
  const [box, setBox] = useState<[Point, Point]>();
  const [first, setFirst] = useState<Point>();
  const [growing, setGrowing] = useState<Point[]>();
  const [across, setAcross] = useState<number | undefined>(FIRST_GUESS);
  const [square, setSquare] = useState<number | undefined>(
    holder.plan?.plan.square ?? USUAL_SQUARE,
  );
  const squares = box && across && across > 0 ? squaresIn(box, across) : undefined;
  const { naturalWidth: width = 0, naturalHeight: height = 0 } = image ?? {};

  function measure(start: Point, end: Point) {
    setFirst(undefined);
    if (start[0] !== end[0]) setBox([start, end]);
  }
  function finish() {
    if (!squares || !square) return undefined;
    const picture = laidPicture({ id, width, height }, squares, square, middleFor(holder));
    return attempt(onAligned({ picture, square }));
  }
  const under = useCallback(
    ({ pen, camera }: BoardSheet) => {
      const { scale } = camera;
      if (image)
        pen.context.drawImage(image, ...camera.toScreen([0, 0]), width * scale, height * scale);
    },
    [image],
  );
  function over(sheet: BoardSheet) {
    const shown = growing ?? (first ? undefined : box);
    if (squares && shown === box) drawSquares(sheet, squares, "accent", 0.9);
    if (shown) markBox(sheet, shown, "accent");
    if (first) markPoint(sheet, first);
  }

  const actions = (
    <>
      <div class="plan-measures">
        <NumberField
          label="Squares across"
          min={1}
          max={1000}
          required
          value={across}
          onValue={setAcross}
        />
        <SquareField value={square} onValue={setSquare} />
      </div>
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="primary" type="submit" disabled={!squares}>
        Lay the picture
      </Button>
    </>
  );
  return (
    <Dialog
      full
      title="Align the picture"
      onClose={onClose}
      onSubmit={finish}
      actions={actions}
      unsaved={Boolean(box)}
    >
      <p class="plan-hint muted" role="status">
        {box
          ? "Say how many squares wide the box is. If the lines stray from the picture's, drag over more squares."
          : "Drag a box over a few of the picture's squares, or tap two of its corners."}
      </p>
      {image && (
        <Board
          label="Picture"
          box={() => ({ left: 0, top: 0, right: width, bottom: height })}
          under={under}
          over={over}
          crosshair
          grabs={() => true}
          onPoint={(to, from) => {
            const start = from?.at ?? first;
            setGrowing(to && start && [start, to.at]);
          }}
          onDrag={(from, to) => measure(from.at, to.at)}
          onTap={({ at }) => (first ? measure(first, at) : setFirst(at))}
        />
      )}
    </Dialog>
  );
}
