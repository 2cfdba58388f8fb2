import { HeartPulse, Maximize, Package, Swords, Wrench, ZoomIn, ZoomOut } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { TheatreView } from "../api/types";
import { SideMark } from "../map/UnitSymbol";
import { Button, cx, plural, sideColour } from "../ui";
import { between, boxAround, clamp, gap, nearest, type Point } from "../view/space";
import {
  type Chosen,
  forcePoint,
  forceText,
  type Place,
  pointOf,
  SERVICES,
  SPAN,
  servicesOf,
  sidesOf,
} from "./reading";
import { useCamera } from "./useCamera";
import "./map.css";

const ICONS = { repairs: Wrench, heals: HeartPulse, rearms: Package };
const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const USUAL_SHAPE = 1.5;
/** In pixels. */
const LEAST_DRAG = 6;
const DROP_REACH = 60;
const KEY_STEP = 12;

interface Props {
  view: TheatreView;
  /** The address of the picture that lies under it. */
  picture?: string;
  selected?: Chosen;
  onSelect?: (chosen?: Chosen) => void;
  /** Takes the next press on open ground. */
  onPoint?: (point: Point) => void;
  /** With this, places and forces can be dragged. */
  editing?: {
    move: (place: Place, to: Point) => Promise<unknown>;
    march: (force: string, to: string) => unknown;
    add: (point: Point) => void;
  };
  /** Laid over the map. */
  children?: ComponentChildren;
}

/** Places, routes, forces and battles. With only a `view`, it is for looking at. */
export function TheatreMap({
  view,
  picture,
  selected,
  onSelect,
  onPoint,
  editing,
  children,
}: Props) {
  const [pictureShape, setPictureShape] = useState(USUAL_SHAPE);
  const [dragged, setDragged] = useState<Chosen & { to: Point }>();
  const grip = useRef<{ from: Point; moved: boolean } | undefined>(undefined);
  const shape = picture ? pictureShape : USUAL_SHAPE;
  const widened = ([x, y]: Point): Point => [x * shape, y];
  const points = new Map(view.places.map((place) => [place.id, pointOf(place)]));
  if (dragged?.kind === "place") points.set(dragged.id, dragged.to);
  const at = (place: string) => widened(points.get(place) ?? pointOf());
  const corners: Point[] = [
    [0, 0],
    [SPAN, SPAN],
  ];
  const box = boxAround((points.size > 2 ? [...points.values()] : corners).map(widened), 20);
  const [surface, camera] = useCamera(box, shape, points.size, () => !grip.current);

  const sides = sidesOf(view);
  const colour = (side?: string | null) =>
    side ? sideColour(sides.indexOf(side)) : "var(--faint)";
  const isSelected = ({ kind, id }: Chosen) => selected?.kind === kind && selected.id === id;
  const pinnedAt = ([x, y]: Point) => ({
    left: `${(100 * x) / shape / SPAN}%`,
    top: `${(100 * y) / SPAN}%`,
  });
  const onTheMap = ([x, y]: Point): Point => [
    clamp(Math.round(x), 0, SPAN),
    clamp(Math.round(y), 0, SPAN),
  ];

  function pointUnder({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = (surface.current as HTMLElement).getBoundingClientRect();
    const [x, y] = camera?.toWorld([clientX - left, clientY - top]) ?? [0, 0];
    return onTheMap([x / shape, y]);
  }
  async function drop() {
    const place = view.places.find(({ id }) => id === dragged?.id);
    if (dragged?.kind === "place" && place) await editing?.move(place, dragged.to);
    if (dragged?.kind === "force") {
      const away = ({ id }: Place) => gap(at(id), widened(dragged.to)) * (camera?.scale ?? 1);
      const goal = nearest(view.places, away, DROP_REACH);
      if (goal) editing?.march(dragged.id, goal.id);
    }
    setDragged((now) => (now === dragged ? undefined : now));
  }
  /** A finger drags only what is selected, or the map could not be panned. */
  const handles = (chosen: Chosen, point: Point) => ({
    "aria-pressed": onSelect && isSelected(chosen),
    onClick: () => onSelect?.(chosen),
    onFocus: () => grip.current || camera?.reveal(camera.toScreen(point)),
    onPointerDown: (event: PointerEvent) => {
      if (!editing || event.button || !(event.pointerType === "mouse" || isSelected(chosen)))
        return;
      grip.current = { from: [event.clientX, event.clientY], moved: false };
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
    },
    onPointerMove: (event: PointerEvent) => {
      if (!grip.current) return;
      grip.current.moved ||= gap(grip.current.from, [event.clientX, event.clientY]) > LEAST_DRAG;
      if (grip.current.moved) setDragged({ ...chosen, to: pointUnder(event) });
    },
    onPointerUp: () => {
      if (grip.current?.moved) drop();
      grip.current = undefined;
    },
    onPointerCancel: () => {
      grip.current = undefined;
      setDragged(undefined);
    },
  });
  function nudge(event: KeyboardEvent, id: string) {
    const [way, [x, y] = pointOf()] = [ARROWS[event.key], points.get(id)];
    if (!way || !editing) return;
    event.preventDefault();
    const step = KEY_STEP / (camera?.scale ?? 1);
    setDragged({
      kind: "place",
      id,
      to: onTheMap([x + (way[0] * step) / shape, y + way[1] * step]),
    });
  }
  const isGround = ({ target }: Event) => !(target as Element).closest("button");

  const stacked = new Map<string, number>();
  const forces = view.forces.map((force) => {
    const point = forcePoint(view, force, at);
    const row = stacked.get(`${point}`) ?? 0;
    stacked.set(`${point}`, row + 1);
    return { force, point, row };
  });
  const line = (path: Point[]) => `M${path.join("L")}`;

  return (
    <div class="theatre-map">
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: each place and force is a button */}
      <div
        ref={surface}
        role="application"
        aria-label="Map of the theatre"
        class={cx("theatre-surface", onPoint && "pointing")}
        onClick={(event) =>
          isGround(event) && (onPoint ? onPoint(pointUnder(event)) : onSelect?.())
        }
        onDblClick={(event) => isGround(event) && !onPoint && editing?.add(pointUnder(event))}
        onScroll={({ currentTarget }) => currentTarget.scrollTo(0, 0)}
      >
        <div class="theatre-ground">
          {/* Before the camera is set, all this would be laid out twice. */}
          {camera && (
            <>
              {picture && (
                <img
                  src={picture}
                  alt=""
                  draggable={false}
                  onLoad={({ currentTarget: image }) =>
                    setPictureShape(image.naturalWidth / image.naturalHeight)
                  }
                />
              )}
              <svg class="theatre-lines" viewBox={`0 0 ${SPAN * shape} ${SPAN}`} aria-hidden="true">
                <path
                  class="theatre-routes"
                  d={view.routes.map(({ ends }) => line(ends.map(at))).join("")}
                />
                {forces.map(({ force: { id, side, path = [] }, point }) => {
                  const way =
                    dragged?.kind === "force" && dragged.id === id
                      ? [widened(dragged.to)]
                      : path.map(at);
                  return (
                    way.length > 0 && (
                      <path
                        key={id}
                        class={cx("theatre-march", isSelected({ kind: "force", id }) && "chosen")}
                        stroke={colour(side)}
                        d={line([point, ...way])}
                      />
                    )
                  );
                })}
              </svg>
              {forces.map(
                ({ force: { id, side, path: [next] = [] }, point }) =>
                  next && (
                    <Arrow
                      key={`to ${id}`}
                      from={point}
                      to={at(next)}
                      style={{ ...pinnedAt(between(point, at(next), 0.7)), fill: colour(side) }}
                    />
                  ),
              )}
              {view.routes.map(({ ends, days = 1 }) => (
                <span
                  key={`${ends}`}
                  class="theatre-days"
                  aria-hidden="true"
                  style={pinnedAt(between(at(ends[0]), at(ends[1]), 0.5))}
                >
                  {days}d
                </span>
              ))}
              {view.places.map((place) => {
                const { id, name } = place;
                const battles = view.battles.filter((battle) => battle.place === id);
                const fought = battles.some(({ ended }) => !ended);
                return (
                  <button
                    key={id}
                    type="button"
                    class={cx("theatre-place", fought && "fought")}
                    aria-label={fought ? `${name}, in battle` : name}
                    title={[name, ...servicesOf(place).map((key) => SERVICES[key])].join(" · ")}
                    style={{ ...pinnedAt(at(id)), "--side": colour(place.side) }}
                    {...handles({ kind: "place", id }, at(id))}
                    onKeyDown={(event) => nudge(event, id)}
                    onKeyUp={({ key }) => key in ARROWS && drop()}
                  >
                    {battles.length > 0 && <Swords size={16} aria-hidden="true" />}
                    <bdi class="theatre-name">
                      {name}
                      {servicesOf(place).map((key) => {
                        const Icon = ICONS[key];
                        return <Icon key={key} size={11} aria-hidden="true" />;
                      })}
                    </bdi>
                  </button>
                );
              })}
              {forces.map(({ force, point, row }) => (
                <button
                  key={force.id}
                  type="button"
                  class={cx(
                    "theatre-force",
                    force.progress && "between",
                    (force.seen ?? view.day) < view.day && "stale",
                  )}
                  aria-label={`${force.name}, ${plural(force.units, "unit")}`}
                  title={`${force.name} · ${forceText(view, force)}`}
                  style={{ ...pinnedAt(point), "--row": row, "--side": colour(force.side) }}
                  {...handles({ kind: "force", id: force.id }, point)}
                >
                  <SideMark side={sides.indexOf(force.side)} size={14} />
                  <bdi class="truncate">{force.name}</bdi>{" "}
                  <span class={cx("number", force.hurt && "hurt")}>{force.units}</span>
                </button>
              ))}
            </>
          )}{" "}
        </div>
      </div>
      <div class="theatre-zoom">
        <Button small repeats icon={ZoomIn} label="Zoom in" onClick={() => camera?.zoomBy(1.6)} />
        <Button
          small
          repeats
          icon={ZoomOut}
          label="Zoom out"
          onClick={() => camera?.zoomBy(1 / 1.6)}
        />
        <Button
          small
          icon={Maximize}
          label="Show every place"
          onClick={() => camera?.frame(box, true)}
        />
      </div>
      {children}
    </div>
  );
}

function Arrow({ from, to, style }: { from: Point; to: Point; style: Record<string, string> }) {
  const turn = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
  return (
    <svg
      class="theatre-arrow"
      width="20"
      height="20"
      viewBox="-10 -10 20 20"
      aria-hidden="true"
      style={style}
    >
      <path d="M8 0L-6 7L-3 0L-6 -7z" transform={`rotate(${turn})`} />
    </svg>
  );
}
