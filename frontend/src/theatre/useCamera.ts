import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Camera } from "../map/camera";
import type { Box } from "../view/space";

/** The pixels between places below which forces, and then places too, lose their names. */
const ROOM_FOR = { forces: 130, places: 55 };

/**
 * Pans and zooms the element that takes the ref. It only sets CSS variables, so nothing is rendered
 * again. `box` is framed until the viewer steers, and `spacing` is the usual way between places.
 */
export function useCamera(box: Box, spacing: number, mayPan: () => boolean) {
  const element = useRef<HTMLDivElement>(null);
  const [camera, setCamera] = useState<Camera>();
  const latest = useRef({ box, spacing });
  latest.current = { box, spacing };

  useLayoutEffect(() => {
    const surface = element.current as HTMLDivElement;
    function moved() {
      const { x, y, k } = made.transform;
      const room = k * latest.current.spacing;
      surface.style.cssText = `--left:${x}px;--top:${y}px;--zoom:${k}`;
      surface.dataset.names =
        room < ROOM_FOR.places ? "none" : room < ROOM_FOR.forces ? "places" : "all";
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
  return [element, camera] as const;
}
