import { UnitSymbol } from "../map/UnitSymbol";

type Piece = [symbol: string, side: number, size: number, x: number, y: number];

const PIECES: Piece[] = [
  ["capital", 0, 68, 110, 112],
  ["fighter", 0, 34, 44, 44],
  ["fighter", 1, 34, 196, 34],
  ["ordnance", 1, 26, 36, 196],
  ["leader", 0, 38, 322, 88],
  ["infantry", 0, 32, 318, 146],
  ["tank", 1, 50, 424, 98],
  ["infantry", 1, 32, 396, 162],
];

/** A ship under fire, and a lens on the fight inside it. */
export function ScaleArt() {
  return (
    <svg class="scale-art" viewBox="0 0 480 228" aria-hidden="true">
      <path class="beam" d="M118 79L344 12v204L118 145z" />
      <circle class="reach" cx="110" cy="112" r="98" />
      <circle class="lens" cx="368" cy="114" r="105" />
      <path class="shot" d="M48 183l36-42M182 46l-42 40M340 89l56 7" />
      {PIECES.map(([symbol, side, size, x, y]) => (
        <g key={`${x} ${y}`} transform={`translate(${x - size / 2} ${y - size / 2})`}>
          <UnitSymbol symbol={symbol} side={side} size={size} />
        </g>
      ))}
    </svg>
  );
}
