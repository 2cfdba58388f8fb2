import {
  BrickWall,
  Eraser,
  Fence,
  type LucideIcon,
  Maximize,
  Minus,
  PencilRuler,
  Plus,
  Radio,
  Ruler,
  SquareDashedMousePointer,
} from "lucide-preact";
import type { BattleMapProps } from "./props";
import type { Tool } from "./tools";

export const HINTS: Record<Tool, string> = {
  select: "",
  box: "Drag around the units to select",
  measure: "Drag, or tap two places",
  ping: "Tap a place to show everyone",
  cover: "Drag to draw cover, which hinders shots",
  erase: "Tap a block of cover or wall to erase it",
};

interface ButtonProps {
  label: string;
  icon: LucideIcon;
  onClick: () => void;
  pressed?: boolean;
  /** Left out on a phone, where a gesture does the same. */
  spare?: boolean;
  repeats?: boolean;
}

export function ToolButton({ label, icon: Icon, onClick, pressed, spare, repeats }: ButtonProps) {
  return (
    <button
      type="button"
      class={spare ? "map-tool map-spare" : "map-tool"}
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      data-repeats={repeats}
      onClick={onClick}
    >
      <Icon size={17} aria-hidden="true" />
    </button>
  );
}

interface ToolbarProps {
  map: BattleMapProps;
  tool: Tool;
  onTool: (tool: Tool) => void;
  onZoom: (factor: number) => void;
  onFit: () => void;
}

export function Toolbar({ map, tool, onTool, onZoom, onFit }: ToolbarProps) {
  const toggle = (name: Tool) => ({
    pressed: tool === name,
    onClick: () => onTool(tool === name ? "select" : name),
  });
  const building = tool === "cover" || tool === "erase";
  const planned = Boolean(map.view.plans?.[map.fight]);
  const walls = map.onEditPlan && (
    <ToolButton label="Walls, doors and rooms" icon={BrickWall} onClick={map.onEditPlan} />
  );
  return (
    <div class="map-tools">
      {building && (
        <div class="map-panel map-building">
          {!planned && walls}
          <ToolButton label="Draw cover" icon={Fence} {...toggle("cover")} />
          <ToolButton label="Erase terrain" icon={Eraser} {...toggle("erase")} />
        </div>
      )}
      <div class="map-panel">
        {planned && walls}
        {map.onTerrain && (
          <ToolButton
            label="Edit terrain"
            icon={PencilRuler}
            pressed={building}
            onClick={() => onTool(building ? "select" : "cover")}
          />
        )}
        {map.onSelect && map.onTerrain && (
          <ToolButton label="Select several" icon={SquareDashedMousePointer} {...toggle("box")} />
        )}
        <ToolButton label="Measure" icon={Ruler} {...toggle("measure")} />
        {map.onPing && <ToolButton label="Ping" icon={Radio} spare {...toggle("ping")} />}
        <ToolButton label="Zoom out" icon={Minus} spare repeats onClick={() => onZoom(0.5)} />
        <ToolButton label="Zoom in" icon={Plus} spare repeats onClick={() => onZoom(2)} />
        <ToolButton label="Fit to the action" icon={Maximize} onClick={onFit} />
      </div>
    </div>
  );
}
