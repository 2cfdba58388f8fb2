import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Camera } from "../map/camera";
import type { Box } from "../view/space";
import { SPAN } from "./reading";

/** The pixels between places below which forces, and then places too, lose their names. */
const ROOM_FOR = { forces: 130, places: 55 };

/**
 * Pans and zooms the first child of the element that takes the ref, with no rendering. `box` is
 * framed until the viewer steers, and `shape` is the map's width over its height.
 */
export function useCamera(box: Box, shape: number, places: number, mayPan: () => boolean) {
  const element = useRef<HTMLDivElement>(null);
  const [camera, setCamera] = useState<Camera>();
  const spacing = Math.sqrt(((box.right - box.left) * (box.bottom - box.top)) / (places || 1));
  const latest = useRef({ box, shape, spacing });
  latest.current = { box, shape, spacing };

  useLayoutEffect(() => {
    const surface = element.current as HTMLDivElement;
    function moved() {
      const { x, y, k } = made.transform;
      const room = k * latest.current.spacing;
      const names = room < ROOM_FOR.places ? "none" : room < ROOM_FOR.forces ? "places" : "all";
      const { style } = surface.firstElementChild as HTMLElement;
      style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px)`;
      style.width = `${SPAN * k * latest.current.shape}px`;
      style.height = `${SPAN * k}px`;
      if (surface.dataset.names !== names) surface.dataset.names = names;
    }
    const made = new Camera(surface, { mayPan, moved, zoomed: () => undefined });
    made.limit(0.1, 12);
    function fit() {
      Object.assign(made, { width: surface.clientWidth, height: surface.clientHeight });
      if (!made.steered) made.frame(latest.current.box, false);
    }
    const watcher = new ResizeObserver(fit);
    watcher.observe(surface);
    fit();
    setCamera(made);
    return () => {
      watcher.disconnect();
      made.stop();
    };
  }, []);
  useLayoutEffect(() => camera?.frame(box, false), [shape]);
  return [element, camera] as const;
}
