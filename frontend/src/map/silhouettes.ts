/** SVG paths within 13 units of the origin. Craft are seen from above, heading north. */
export interface Silhouette {
  body: string;
  /** Lines scored into the body. */
  lines?: string;
  /** Drawn from the front or side, so it never turns. */
  upright?: boolean;
}

/** A symmetric outline from the "x,y" corners of its right half. */
function mirrored(half: string): string {
  const right = half.split(" ");
  const left = right.map((corner) => `-${corner}`).reverse();
  return `M${[...right, ...left].join(" ")}Z`;
}

export function disc(x: number, y: number, r: number): string {
  return `M${x - r} ${y}a${r} ${r} 0 1 1 ${2 * r} 0a${r} ${r} 0 1 1 ${-2 * r} 0Z`;
}

const HELMET = "M-4.6-4.5a4.6 5.2 0 0 1 9.2 0v2.2L2 .8h-4l-2.6-3.1Z";
const SHOULDERS = mirrored("0,4 2.8,2 7,3.6 8.4,8 4,10 0,10.5");
const VISOR = "M-3-4.4h6M0-4.4v2.8";

const SILHOUETTES: Record<string, Silhouette> = {
  infantry: { body: HELMET + SHOULDERS, lines: VISOR, upright: true },
  leader: {
    body: `${mirrored("0,-11.4 7,-9.4 4.6,-6.4 5.8,-4.6 0,-3.8")}M-4-3.2h8C4-.6 2 1.4 0 1.4S-4-.6-4-3.2Z${SHOULDERS}`,
    lines: "M-4.6-6.6h9.2M0-9.8v1.6M-3.6 5.4 0 8l3.6-2.6",
    upright: true,
  },
  heavy_infantry: {
    body:
      mirrored("0,-9.6 2.6,-9.6 4,-7.6 4,-3.4 2,-1.4 0,-1.4") +
      mirrored("0,0 3,0 5.2,-2.4 5.2,-5.4 8.6,-5 11,-1.6 11,2.4 9.4,3 9.4,7 6,7 4,10.4 0,10.4"),
    lines: "M-2.6-5.8h5.2M-5.6 0v7M5.6 0v7M-11 2.4h5.4M11 2.4H5.6M-2 4h4",
    upright: true,
  },
  creature: {
    body: mirrored(
      "0,-4.6 3,-5.4 5.6,-7.4 5.4,-11.6 9,-7.4 8.4,-3 6.6,-1 7.4,2.4 4.6,5.6 3,11 1.6,6.8 0,8",
    ),
    lines: "M-5-1.2-1.8 1.2M5-1.2 1.8 1.2M-1.2 4.6h2.4",
    upright: true,
  },
  drone: {
    body:
      mirrored("0,-5 2,-3.4 5,-6 6,-5 3,-1.6 3,1.6 6,5 5,6 2,3.4 0,4") +
      [-6, 6].flatMap((x) => [disc(x, -6, 3.6), disc(x, 6, 3.6)]).join(""),
    lines: "M-8-6h4M4-6h4M-8 6h4M4 6h4M0-2v2",
  },
  car: {
    body: mirrored(
      "0,-10.5 3.4,-10.5 4.6,-8 6.8,-8 6.8,-3.4 4.8,-3.4 4.8,3.4 6.8,3.4 6.8,8 4.6,8 4,10 0,10",
    ),
    lines: "M-3.4-2.4-2.4-4.6h4.8l1 2.2ZM-2.8 6h5.6",
  },
  tank: {
    body: mirrored("0,-13 1.1,-13 1.1,-5.6 4.4,-5.6 4.4,-7.4 7.8,-7.4 7.8,9.4 4.4,9.4 4.4,8 0,8"),
    lines:
      "M-1.6-6v3.4L-3.2-.6v4L-2 5.2h4l1.2-1.8v-4l-1.6-2V-6M-8-3h3M-8 1h3M-8 5h3M5-3h3M5 1h3M5 5h3",
  },
  walker: {
    body: mirrored(
      "0,-9.6 3,-9.6 4.6,-7 6,-7 6,-9.4 9.6,-9.4 9.6,-2.4 6,-2.4 6,-4.4 4.6,-4.4 3.6,-1 7,3.4 5.4,8 7.6,10.4 2,10.4 3.6,4 1.2,1.4 0,1.4",
    ),
    lines: "M-2.4-6h4.8",
    upright: true,
  },
  artillery: {
    body: mirrored(
      "0,-13 1.9,-13 1.9,-10.4 1.1,-10.4 1.3,-2 5,-1 5,-3 7.6,-3 7.6,4 5,4 5,2.4 3.4,3 7.4,9.6 5,10.6 1,5 0,5",
    ),
    lines: "M0-1v4",
  },
  turret: {
    body: disc(0, 3, 7.4) + mirrored("0,-2 1.1,-2 1.1,-12 3.5,-12 3.5,0 0,0"),
    lines: "M-4 0-4.4 4-2 7h4l2.4-3L4 0Z",
  },
  boat: {
    body: "M0-12C4-8 5.4-3 5.4 2l-1 8h-8.8l-1-8C-5.4-3-4-8 0-12Z",
    lines: "M-2.8 0 0-2.6 2.8 0v5h-5.6Z",
  },
  warship: {
    body: "M0-13.4C3-9 4.2-5 4.2 0S3.8 9 2.4 12.4h-4.8C-3.8 9-4.2 5-4.2 0S-3-9 0-13.4Z",
    lines: `M0-9v3${disc(0, -5, 1.2)}M-1.8-1.4h3.6v5.4h-3.6ZM0 6.4v4`,
  },
  helicopter: {
    body:
      mirrored("0,-9 2,-8.2 3.2,-5 3.2,1 1,4.6 .8,9.6 3.6,10 3.6,11.8 0,11.8") +
      "M-8.4-9.2l1.2-1.2L8.4 5.2 7.2 6.4ZM7.2-10.4l1.2 1.2L-7.2 6.4l-1.2-1.2Z",
    lines: disc(0, -2, 1.2),
  },
  jet: {
    body: mirrored("0,-13 1.4,-9 2,-3.4 10,3.6 10,5.6 2.4,4.4 2.2,7 5,9.8 5,11.2 1,10.4 0,11.4"),
    lines: "M0-7.4v3.6",
  },
  fighter: {
    body: mirrored(
      "0,-12 1.8,-7 2.6,-1 7,1.6 8,-5.4 9.6,1.6 9.6,7.4 7.4,5.6 3.4,6 2.6,9.4 1,9.4 0,7.6",
    ),
    lines: "M0-4.4V1",
  },
  bomber: {
    body: mirrored("0,-10 2.2,-8.6 3.4,-5 12,1.6 12,5 8.4,3.6 6.4,5 6.4,8.4 3.4,8.4 3,5.6 0,9.4"),
    lines: "M-1.4-5.6h2.8M-4.9-.6V5M4.9-.6V5",
  },
  shuttle: {
    body: mirrored("0,-10.6 2.4,-10 4.2,-6 4.4,1 8.4,5.4 8.4,8.6 4,7.6 3.2,10 0,10"),
    lines: "M-2.6-5.2Q0-8 2.6-5.2M0-2v9",
  },
  transport: {
    body: mirrored(
      "0,-12 2.2,-12 3.6,-9.4 3.6,-7.4 1.4,-6.8 1.4,-5.6 6.4,-5.6 6.4,6.4 2,6.4 4.4,8.4 4.4,11.4 0,11.4",
    ),
    lines: "M-7-1.6h5.4M1.6-1.6H7M-7 2.4h5.4M1.6 2.4H7M-1.6-5.6v12M1.6-5.6v12",
  },
  capital: {
    body: mirrored(
      "0,-13.6 1.8,-11 2.8,-4.4 4.4,-3.4 4.4,.4 7,3 7,8.4 4.8,8.4 4.4,11.8 1.6,11.8 1.4,10 0,10",
    ),
    lines: "M0-8.4V.4M-1.8 6.6V4L0 2.6 1.8 4v2.6ZM-4.6 3.6v5M4.6 3.6v5",
  },
  carrier: {
    body: mirrored(
      "0,-6 1.8,-6 1.8,-12.4 4.2,-12.4 6,-8 6,-.6 8,1 8,6.6 5.6,8.4 5.6,11.2 2,11.2 2,9.6 0,9.6",
    ),
    lines: "M0-4v2.4M0 .4v2.4M0 4.8v2.4M-3.6-6V7.4M3.6-6V7.4",
  },
  station: {
    body: `${disc(0, 0, 9.6)}M-6.8 0a6.8 6.8 0 1 0 13.6 0a6.8 6.8 0 1 0-13.6 0Z${disc(0, 0, 3.6)}${mirrored("0,-12 1.2,-12 1.2,-1.2 12,-1.2 12,1.2 1.2,1.2 1.2,12 0,12")}`,
    lines: disc(0, 0, 1.2),
    upright: true,
  },
  ordnance: {
    body: mirrored("0,-12.6 1.8,-10.4 2.6,-7 2.6,4 6,8 6,11 2,9 1.4,10.6 0,10.6"),
    lines: "M-3-6h6M0 4v7",
  },
};

/** An outside ruleset may name a symbol that we lack. */
const UNKNOWN: Silhouette = { body: mirrored("0,-10 7.4,8 0,4") };

export function silhouette(symbol: string): Silhouette {
  return SILHOUETTES[symbol] ?? UNKNOWN;
}
