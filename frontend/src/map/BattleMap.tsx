import { SkipForward } from "lucide-preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { DoorMenu } from "./DoorMenu";
import { Keyboard } from "./keyboard";
import { Pointer } from "./pointer";
import { type Tool, Tools } from "./tools";
import "./map.css";
import type { BattleMapProps } from "./props";
import { Breadcrumb, Host, Tip } from "./Readouts";
import { buildScene, choiceKey, type Scene, targetsOf } from "./scene";
import { type Elements, type Overlay, Stage } from "./stage";
import { HINTS, Toolbar } from "./Toolbar";
import { InnerFightButtons, UnitButtons } from "./UnitButtons";

const KEYS = "Arrows move the cursor and Enter picks. Tab reaches the units. Plus and minus zoom.";

/** One fight's map. It fills its parent. */
export function BattleMap(props: BattleMapProps) {
  const { view, fight, player } = props;
  const scene = useMemo(() => buildScene(view, fight, player), [view, fight, player]);
  return (
    <div
      class={props.tv ? "map map-tv" : "map"}
      data-starry={scene?.starry || undefined}
      data-testid="map"
    >
      {scene && <FightMap map={props} scene={scene} />}
      {!scene?.pieces.length && !scene?.indoors && <p class="map-empty">No units in sight here.</p>}
    </div>
  );
}

function FightMap({ map, scene }: { map: BattleMapProps; scene: Scene }) {
  const surface = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const previous = useRef<HTMLCanvasElement>(null);
  const heading = useRef<HTMLDivElement>(null);
  const footing = useRef<HTMLDivElement>(null);
  const [live, setLive] = useState<{
    stage: Stage;
    tools: Tools;
    pointer: Pointer;
    keyboard: Keyboard;
  }>();
  const [overlay, setOverlay] = useState<Overlay>({ spots: [], moving: false, playing: false });
  const [tool, setTool] = useState<Tool>("select");
  const [pointed, point] = useState<string>();
  const [offered, offer] = useState<string>();
  const [said, say] = useState("");

  useLayoutEffect(() => {
    const elements = {
      surface: surface.current,
      canvas: canvas.current,
      previous: previous.current,
      heading: heading.current,
      footing: footing.current,
    } as Elements;
    const stage = new Stage(elements, map, scene, setOverlay);
    const tools = new Tools(stage, { setTool, point, offer, say });
    const pointer = new Pointer(stage, elements.surface, tools);
    setLive({ stage, tools, pointer, keyboard: new Keyboard(stage, elements.surface, tools) });
    return () => stage.close();
  }, []);
  const { stage, tools, pointer, keyboard } = live ?? {};
  useLayoutEffect(() => stage?.update(map, scene), [stage, map, scene]);
  useLayoutEffect(() => tools?.use(tool), [tools, tool, scene.id]);
  useLayoutEffect(() => setTool("select"), [choiceKey(map)]);
  // A tool that was left in hand behind a dialog would draw at the next touch of the map.
  useLayoutEffect(() => {
    function putDown({ target }: Event) {
      const dialog = (target as Element).closest("dialog");
      if (dialog && !dialog.contains(surface.current)) setTool("select");
    }
    document.addEventListener("focusin", putDown);
    return () => document.removeEventListener("focusin", putDown);
  }, []);

  const { spots, moving, playing } = overlay;
  useLayoutEffect(() => offer(undefined), [map.menu?.unit, map.menu?.picked.length, scene.id]);
  const door = scene.sight?.doors?.[offered ?? ""];
  function closeDoor() {
    offer(undefined);
    surface.current?.focus();
  }
  const targets = useMemo(() => targetsOf(map), [map.aiming]);
  const buttons = useMemo(
    () => (
      <UnitButtons
        map={map}
        spots={spots}
        targets={targets}
        onFocus={(spot) => {
          point(spot?.slot.piece.id);
          if (spot) stage?.camera.reveal(spot.at);
        }}
      />
    ),
    [spots, targets, map.selected, stage],
  );
  const tip = !moving && pointed && spots.find(({ slot }) => slot.piece.id === pointed);
  const crosshair = tool !== "select" || map.aiming?.needs === "point";

  return (
    <>
      <div
        ref={surface}
        class="map-surface"
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrows steer a cursor here
        tabIndex={0}
        aria-label={`Map of ${scene.fight.name}`}
        aria-description={KEYS}
        data-moving={moving || undefined}
        data-playing={playing || undefined}
        data-crosshair={crosshair || undefined}
        onPointerDown={pointer?.onPointerDown}
        onPointerMove={pointer?.onPointerMove}
        onPointerUp={pointer?.onPointerUp}
        onPointerCancel={pointer?.onPointerCancel}
        onPointerLeave={pointer?.onPointerLeave}
        onContextMenu={pointer?.onContextMenu}
        onClick={pointer?.onClick}
        onDblClick={pointer?.onDblClick}
        onKeyDown={keyboard?.onKeyDown}
      >
        <canvas ref={previous} class="map-previous" />
        <canvas ref={canvas} />
        {buttons}
        <InnerFightButtons map={map} spots={spots} targets={targets} />
      </div>
      <div ref={heading} class="map-heading">
        <Breadcrumb {...map} />
        {scene.host && (
          <Host
            view={map.view}
            unit={scene.host}
            option={targets.get(scene.fight.aboard ?? "")}
            onPick={map.onPickOption}
          />
        )}
      </div>
      <div ref={footing} class="map-footing">
        {playing && !map.tv && (
          <button type="button" class="map-pill" onClick={() => stage?.skip()}>
            <SkipForward size={14} aria-hidden="true" />
            Skip
          </button>
        )}
        {!map.tv && (
          <Toolbar
            map={map}
            tool={tool}
            onTool={setTool}
            onZoom={(factor) => stage?.camera.zoomBy(factor)}
            onFit={() => stage?.framing.fit(scene, true)}
          />
        )}
      </div>
      {HINTS[tool] && <p class="map-hint map-panel">{HINTS[tool]}</p>}
      {tip && stage && (
        <Tip view={map.view} spot={tip} option={targets.get(pointed)} room={stage.camera} />
      )}
      {door && offered && stage && (
        <DoorMenu
          key={offered}
          map={map}
          id={offered}
          door={door}
          camera={stage.camera}
          onClose={closeDoor}
        />
      )}
      <p class="visually-hidden" aria-live="polite">
        {said}
      </p>
    </>
  );
}
