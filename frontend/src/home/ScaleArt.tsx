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
      {PIECES.map(drawn)}
    </svg>
  );
}

const PLACES = [
  [40, 114],
  [150, 36],
  [210, 120],
  [140, 196],
  [330, 100],
  [440, 40],
  [420, 190],
];
const FORCES: Piece[] = [
  ["capital", 0, 44, 172, 118],
  ["fighter", 1, 34, 244, 114],
  ["capital", 1, 40, 180, 70],
  ["carrier", 1, 48, 390, 68],
  ["transport", 0, 36, 88, 156],
];

/** Forces on the routes between places. */
export function WarArt() {
  return (
    <svg class="scale-art" viewBox="0 0 480 228" aria-hidden="true">
      <path
        class="reach"
        d="M210 120L40 114L150 36L210 120L330 100L440 40M330 100L420 190L140 196L40 114"
      />
      {PLACES.map(([x, y]) => (
        <circle key={x} class="lens" cx={x} cy={y} r="9" />
      ))}
      {FORCES.map(drawn)}
    </svg>
  );
}

function drawn([symbol, side, size, x, y]: Piece) {
  return (
    <g key={`${x} ${y}`} transform={`translate(${x - size / 2} ${y - size / 2})`}>
      <UnitSymbol symbol={symbol} side={side} size={size} />
    </g>
  );
}
