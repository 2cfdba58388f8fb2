import { Maximize, Minus, Plus } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { ToolButton } from "../map/Toolbar";
import { type BoardProps, Surface } from "./surface";
import "../map/map.css";

const KEYS = "Arrows move the cursor and Enter taps. Plus and minus zoom.";

/** A surface to draw on, which pans and zooms as the map does. */
export function Board(props: BoardProps & { label: string; children?: ComponentChildren }) {
  const element = useRef<HTMLDivElement>(null);
  const surface = useRef<Surface>(undefined);
  useLayoutEffect(() => {
    const made = new Surface(element.current as HTMLElement, props);
    surface.current = made;
    return () => made.close();
  }, []);
  useLayoutEffect(() => surface.current?.update(props));
  useEffect(() => element.current?.focus(), []);
  const zoom = (factor: number) => () => surface.current?.camera.zoomBy(factor);
  return (
    <div class="map plan-board">
      <div
        ref={element}
        class="map-surface"
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrows steer a cursor here
        tabIndex={0}
        aria-label={props.label}
        aria-description={KEYS}
        data-crosshair={props.crosshair || undefined}
      >
        <canvas />
        <canvas />
      </div>
      {props.children}
      <div class="map-footing map-tools">
        <div class="map-panel">
          <ToolButton label="Zoom out" icon={Minus} repeats onClick={zoom(0.5)} />
          <ToolButton label="Zoom in" icon={Plus} repeats onClick={zoom(2)} />
          <ToolButton label="Show it all" icon={Maximize} onClick={() => surface.current?.fit()} />
        </div>
      </div>
    </div>
  );
}
