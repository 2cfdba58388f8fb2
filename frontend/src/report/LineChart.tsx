import { useWidth } from "../ui/useWidth";
import "./chart.css";

export interface Series {
  name: string;
  colour: string;
  /** One for each label, or fewer while they are being worked out. */
  values: readonly (number | undefined)[];
}

interface Props {
  title: string;
  labels: readonly string[];
  series: readonly Series[];
  top: number;
  format: (value: number) => string;
  /** Shades the stretch from this point to the next. */
  band?: number;
}

const HEIGHT = 170;
const MARGIN = { left: 40, right: 16, top: 10, bottom: 22 };
const LABEL_PIXELS = 40;
const MOST_DOTS = 30;
/** So that the lines differ on paper, and to every eye. */
const DASHES = ["", "7 4", "2 4", "10 3 2 3"];

export function LineChart({ title, labels, series, top, format, band }: Props) {
  const [frame, width] = useWidth();
  const across = (width - MARGIN.left - MARGIN.right) / Math.max(1, labels.length - 1);
  const x = (place: number) => MARGIN.left + place * across;
  const y = (value: number) =>
    MARGIN.top + (1 - value / top) * (HEIGHT - MARGIN.top - MARGIN.bottom);
  const every = Math.ceil(LABEL_PIXELS / across);
  const lines = series.map((each, index) => ({
    ...each,
    dashes: DASHES[index % DASHES.length],
    points: each.values.flatMap((value, place) => (value === undefined ? [] : [{ place, value }])),
  }));
  const told = lines.map(({ name, points }) => {
    const [first, last] = [points[0], points.at(-1)].map((point) => format(point?.value ?? 0));
    return `${name} from ${first} to ${last}`;
  });
  return (
    <figure class="chart">
      <figcaption class="eyebrow">{title}</figcaption>
      <div ref={frame}>
        <svg
          viewBox={`0 0 ${width} ${HEIGHT}`}
          role="img"
          aria-label={`${title}: ${told.join("; ")}`}
        >
          {band !== undefined && (
            <rect class="chart-band" x={x(band)} y={y(top)} width={across} height={y(0) - y(top)} />
          )}
          {[0, top / 2, top].map((value) => (
            <g key={value}>
              <line x1={x(0)} x2={width - MARGIN.right} y1={y(value)} y2={y(value)} />
              <text x={x(0) - 8} y={y(value) + 4} text-anchor="end">
                {format(value)}
              </text>
            </g>
          ))}
          {labels.map(
            (label, place) =>
              (labels.length - 1 - place) % every === 0 && (
                <text key={place} x={x(place)} y={HEIGHT - 4} text-anchor="middle">
                  {label}
                </text>
              ),
          )}
          {lines.map(({ name, colour, dashes, points }, index) => (
            <g key={index} style={{ color: colour }}>
              <polyline
                stroke-dasharray={dashes}
                points={points.map(({ place, value }) => `${x(place)},${y(value)}`).join(" ")}
              />
              {labels.length <= MOST_DOTS &&
                points.map(({ place, value }) => (
                  <circle key={place} cx={x(place)} cy={y(value)} r={3}>
                    <title>{`${name}, ${labels[place]}: ${format(value)}`}</title>
                  </circle>
                ))}
            </g>
          ))}
        </svg>
      </div>
      <ul class="chart-key">
        {lines.map(({ name, colour, dashes }, index) => (
          <li key={index}>
            <svg width={24} height={8} aria-hidden="true" style={{ color: colour }}>
              <polyline stroke-dasharray={dashes} points="0,4 24,4" />
            </svg>
            <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
    </figure>
  );
}
