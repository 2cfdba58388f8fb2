import { FolderOpen, PencilRuler } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { PlanView } from "../api/types";
import { useLoad } from "../api/useLoad";
import { FileButton, PICTURE_TYPES } from "../forms/FileButton";
import { words } from "../forms/schema";
import { viewportAt } from "../map/camera";
import { drawDeck } from "../map/draw/deck";
import { Pen } from "../map/draw/pen";
import { Await, Button, plural } from "../ui";
import { planBox } from "../view/decks";
import { centreOf, lengthText } from "../view/space";
import { stockPlans } from "./holder";
import { USUAL_SQUARE } from "./SquareField";

const THUMBNAIL = { width: 280, height: 170 };

interface SourcesProps {
  onFile: (file: File) => void;
  onPlan: (plan: string | { square: number }) => unknown;
}

/** Where a plan can come from. */
export function Sources({ onFile, onPlan }: SourcesProps) {
  return (
    <div class="plan-sources stack">
      <div class="drop-zone">
        <p>Drop a map here: a Universal VTT file, or a picture</p>
        <div class="row">
          <FileButton
            icon={FolderOpen}
            accept={`.dd2vtt,.uvtt,.df2vtt,${PICTURE_TYPES}`}
            onFile={onFile}
          >
            Choose a file
          </FileButton>
          <Button icon={PencilRuler} onClick={() => onPlan({ square: USUAL_SQUARE })}>
            Start an empty plan
          </Button>
        </div>
      </div>
      <h3 class="eyebrow">Or take a stock plan</h3>
      <Await loaded={useLoad(stockPlans, [])}>
        {(plans) => (
          <ul class="plan-stock">
            {Object.entries(plans).map(([name, view]) => (
              <li key={name}>
                <StockPlan name={name} view={view} onPick={() => onPlan(name)} />
              </li>
            ))}
          </ul>
        )}
      </Await>
    </div>
  );
}

function StockPlan({ name, view, onPick }: { name: string; view: PlanView; onPick: () => void }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const box = planBox(view);
  const [length, breadth] = [box.right - box.left, box.bottom - box.top];
  useLayoutEffect(() => {
    const { width, height } = THUMBNAIL;
    const pen = new Pen(canvas.current as HTMLCanvasElement);
    pen.resize(width, height);
    const scale = 0.9 * Math.min(width / length, height / breadth);
    const [x, y] = centreOf(box);
    const camera = viewportAt(
      [x - width / 2 / scale, y - height / 2 / scale],
      scale,
      width,
      height,
    );
    drawDeck({ pen, camera }, view, { size: 0.7 });
  }, [view]);
  return (
    <button type="button" class="panel" onClick={onPick}>
      <canvas ref={canvas} />
      <strong>{words(name)}</strong>
      <span class="muted">
        {lengthText(length)} by {lengthText(breadth)} · {plural(view.rooms?.length ?? 0, "room")}
      </span>
    </button>
  );
}
