/** The zoom from a fight into the craft that holds another, and back out. */
import type { Point } from "../view/space";
import { wantsStillness } from "./camera";

const DEPTH = 9;
const TIMING = { duration: 620, easing: "cubic-bezier(.55, 0, .2, 1)" };

/** Keeps the last picture of the fight that is being left. */
export function keepPicture(canvas: HTMLCanvasElement, previous: HTMLCanvasElement): void {
  previous.width = canvas.width;
  previous.height = canvas.height;
  if (canvas.width && canvas.height) previous.getContext("2d")?.drawImage(canvas, 0, 0);
}

/** `craft` is on the outer fight's screen. Without it, the two fights simply fade. */
export function zoomBetween(
  canvas: HTMLCanvasElement,
  previous: HTMLCanvasElement,
  inward: boolean,
  craft: Point | undefined,
): void {
  if (wantsStillness()) return;
  const [outer, inner] = inward ? [previous, canvas] : [canvas, previous];
  const x = craft ? craft[0] - canvas.clientWidth / 2 : 0;
  const y = craft ? craft[1] - canvas.clientHeight / 2 : 0;
  const depth = craft ? DEPTH : 1;
  const outerFrames: Keyframe[] = [];
  const innerFrames: Keyframe[] = [];
  // Scale grows by a constant factor, as it does for a camera that really dives.
  for (let nth = 0; nth <= 10; nth++) {
    const share = (inward ? nth : 10 - nth) / 10;
    const scale = depth ** share;
    const follow = `translate(${x * (1 - share)}px, ${y * (1 - share)}px)`;
    outerFrames.push({
      transform: `${follow} scale(${scale}) translate(${-x}px, ${-y}px)`,
      opacity: Math.min(1, 1.6 * (1 - share)),
    });
    innerFrames.push({
      transform: `${follow} scale(${scale / depth})`,
      opacity: Math.min(1, 1.6 * share),
    });
  }
  outer.animate(outerFrames, TIMING);
  inner.animate(innerFrames, TIMING);
}
