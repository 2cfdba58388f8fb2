import { useId } from "preact/hooks";
import { DASHES, frameOf, type Look, sideColour, tokenLayers } from "./token";

const BOX = "-22 -22 44 44";

function paint(token: string | undefined): string {
  return token ? `var(--${token})` : "none";
}

interface UnitSymbolProps extends Omit<Look, "facing" | "heading" | "pictured"> {
  /** In pixels. */
  size?: number;
  portrait?: string;
}

/** A unit as the map draws it. `side` is its index in `head.sides`. */
export function UnitSymbol({ size = 32, portrait, ...look }: UnitSymbolProps) {
  const clip = useId();
  return (
    <svg viewBox={BOX} width={size} height={size} aria-hidden="true" style={{ flex: "none" }}>
      {portrait && (
        <>
          <clipPath id={clip}>
            <path d={frameOf(look.side)} />
          </clipPath>
          <image
            href={portrait}
            x={-20}
            y={-20}
            width={40}
            height={40}
            preserveAspectRatio="xMidYMid slice"
            clip-path={`url(#${clip})`}
          />
        </>
      )}
      {tokenLayers({ ...look, pictured: Boolean(portrait) }).map((layer, index) => (
        <path
          key={index}
          d={layer.path}
          fill={paint(layer.fill)}
          stroke={paint(layer.stroke)}
          stroke-width={layer.width}
          stroke-linejoin="round"
          stroke-dasharray={layer.dashed ? DASHES.join(" ") : undefined}
          opacity={layer.opacity}
          transform={layer.turn ? `rotate(${layer.turn})` : undefined}
        />
      ))}
    </svg>
  );
}

/** A side's shape and colour alone, for legends. */
export function SideMark({ side, size = 14 }: { side: number; size?: number }) {
  return (
    <svg viewBox={BOX} width={size} height={size} aria-hidden="true" style={{ flex: "none" }}>
      <path d={frameOf(side)} fill={paint(sideColour(side))} />
    </svg>
  );
}
