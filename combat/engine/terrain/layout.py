"""All that follows from where walls and doors lie, whatever state the doors are in."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cached_property
from threading import Lock
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

import numpy as np
import shapely
from msgspec import Struct
from numpy.typing import NDArray

from combat.engine.state import DeckPlan, Door, FinePoint, Point, Wall
from combat.engine.terrain.surroundings import Surroundings

if TYPE_CHECKING:
    from combat.engine.terrain.lattice import Lattice
    from combat.engine.terrain.survey import Survey

Box = tuple[float, float, float, float]
"""West, north, east and south."""
Shapes = NDArray[np.object_]
T = TypeVar("T")

OVERLAP = 0.06
"""Metres added to each end of a wall or a door, so that nothing leaks where they meet."""
_CLEARANCE = 0.2
"""Nobody stands nearer than this to a wall or a door."""
_RIGHT_BEHIND = 1.5
"""Cover this near to a shooter is the shooter's own."""
_SMALLEST_ROOM = 0.5
_NEAR = 6
_FEW_LINES, _MOST_NEAR_WALLS = 100, 100
"""With fewer lines or more walls, it is quicker to test each line exactly."""
_AROUND = [(east, south) for east in range(-2, 3) for south in range(-2, 3)]


class Crossing(Struct, frozen=True, gc=False):
    """What a straight line meets."""

    wall: bool = False
    window: bool = False
    cover: bool = False
    """For a shot from its start."""
    doors: tuple[str, ...] = ()


CLEAR, WALL = Crossing(), Crossing(wall=True)


class Lines(Struct, gc=False):
    """From one point, as far as they are known. Sight is then a meeting of sets."""

    to: dict[Point, Crossing]
    open: set[Point]
    """The ends with no wall or door before them."""
    through_doors: set[Point]
    """Those with doors alone."""

    def add(self, start: Point, ends: list[Point], unwalled: dict[Point, Crossing]) -> None:
        """Another thread may be reading, so an end is in `to` only once it is in its set."""
        unwalled[start] = CLEAR
        for end, crossing in unwalled.items():
            (self.through_doors if crossing.doors else self.open).add(end)
        self.to.update(dict.fromkeys(ends, WALL) | unwalled)


def ends_of(parts: Iterable[Wall | Door], overlap: float = 0) -> NDArray[np.float64]:
    ends = np.array([(*part.start, *part.end) for part in parts], float).reshape(-1, 2, 2)
    run = ends[:, 1] - ends[:, 0]
    run *= overlap / np.maximum(np.hypot(*run.T), 1e-9)[:, None]
    return np.stack([ends[:, 0] - run, ends[:, 1] + run], axis=1)


def lines_of(ends: NDArray[np.float64]) -> Shapes:
    return np.asarray(shapely.linestrings(ends), object)


def _edges_of(boxes: Sequence[Box]) -> NDArray[np.float64]:
    corners = np.array(boxes, float).reshape(-1, 4)[:, [[0, 1], [2, 1], [2, 3], [0, 3]]]
    return np.stack([corners, np.roll(corners, 1, axis=1)], axis=2).reshape(-1, 2, 2)


class Layout:
    """It keeps what it has worked out. `kept` counts that, over all layouts."""

    kept: ClassVar[int] = 0

    def __init__(self, plan: DeckPlan, boxes: Sequence[Box]) -> None:
        self.plan, self._boxes = plan, boxes
        self.doors = {door.key: door for door in plan.doors}
        self.door_keys = list(self.doors)
        self.secret = frozenset(key for key, door in self.doors.items() if door.state == "secret")
        walls, windows, cover = (
            ends_of([wall for wall in plan.walls if wall.kind == kind], OVERLAP)
            for kind in ("wall", "window", "cover")
        )
        self.solid_ends = np.concatenate([walls, _edges_of(boxes)])
        self.door_ends = ends_of(self.doors.values(), OVERLAP)
        self.fence_ends = np.concatenate([self.solid_ends, windows])
        """All that no move crosses."""
        self._solid = shapely.multilinestrings(lines_of(self.solid_ends))
        shapely.prepare(self._solid)
        self._lock = Lock()  # A prepared geometry is not safe in two threads at once.
        self._openings = shapely.STRtree(lines_of(np.concatenate([self.door_ends, windows, cover])))
        self._first_cover = len(self.doors) + len(windows)
        self._barriers = shapely.STRtree(lines_of(np.concatenate([walls, windows, self.door_ends])))
        self._lines: dict[Point, Lines] = {}
        self._free: dict[Point, bool] = {}
        self._room_at: dict[FinePoint, int | None] = {}
        self._surroundings: dict[Point, Surroundings] = {}
        self._answers: dict[Hashable, Any] = {}
        self.last_doors: tuple[object, tuple[frozenset[str], frozenset[str]]] | None = None
        """The states of the doors that were last asked about, with the locked and the barred."""
        Layout.kept += 20 * (len(plan.walls) + len(plan.doors) + len(boxes))

    def remembered(self, question: Hashable, work_out: Callable[[], T], size: int = 4) -> T:
        """`size` is about how many lines' worth of memory the answer takes."""
        if question not in self._answers:
            self._answers[question] = work_out()
            Layout.kept += size
        answer: T = self._answers[question]
        return answer

    def crossing(self, start: Point, end: Point) -> Crossing:
        try:
            return self._lines[start].to[end]
        except KeyError:
            return self.lines_from(start, {end}).to[end]

    def lines_from(self, start: Point, ends: set[Point]) -> Lines:
        """They include those to all these ends."""
        lines = self._lines.get(start)
        if lines is None or ends.difference(lines.to):
            self.work_out([start], ends)
        return lines or self._lines[start]

    def work_out(self, starts: Iterable[Point], ends: set[Point]) -> None:
        """Many lines at once take little longer than one."""
        known, lacking = self._lines, {}
        for start in starts:
            lines = known.get(start) or known.setdefault(
                start, Lines({start: CLEAR}, {start}, set())
            )
            if new := ends.difference(lines.to):
                lacking[start] = new
        if lacking:
            self._work_out(list(lacking), list(set().union(*lacking.values())))

    def _work_out(self, starts: list[Point], ends: list[Point]) -> None:
        sources, goals = np.array(starts, float), np.array(ends, float)
        first, second = np.nonzero(~self._plainly_blocked(sources, goals))
        lines = lines_of(np.concatenate([sources[first], goals[second]], axis=1).reshape(-1, 2, 2))
        with self._lock:
            free = np.flatnonzero(~shapely.intersects(self._solid, lines))
        met: list[list[int]] = [[] for _ in free]
        if len(self._openings) and len(free):
            for line, part in self._openings.query(lines[free], predicate="intersects").T.tolist():
                met[line].append(part)
        there: list[dict[Point, Crossing]] = [{} for _ in starts]
        back: dict[int, dict[Point, Crossing]] = {
            n: {} for n, end in enumerate(ends) if end in self._lines
        }
        for one, other, parts in zip(first[free].tolist(), second[free].tolist(), met, strict=True):
            start, end = starts[one], ends[other]
            there[one][end], returning = self._through(start, end, sorted(parts))
            if other in back:
                back[other][start] = returning
        for start, unwalled in zip(starts, there, strict=True):
            self._lines[start].add(start, ends, unwalled)
        for number, unwalled in back.items():
            self._lines[ends[number]].add(ends[number], starts, unwalled)
        Layout.kept += len(starts) * (len(ends) + len(back)) + 2 * len(free)

    def _plainly_blocked(
        self, starts: NDArray[np.float64], ends: NDArray[np.float64]
    ) -> NDArray[np.bool_]:
        """The lines that a wall near their start cuts clean through. On a deck, most are."""
        blocked = np.zeros((len(starts), len(ends)), bool)
        if blocked.size < _FEW_LINES:
            return blocked
        tree, lines = self._opaque
        start, line = tree.query(shapely.box(*(starts - _NEAR).T, *(starts + _NEAR).T))
        start, line = start[line >= len(self.doors)], line[line >= len(self.doors)]
        if not 0 < len(start) <= _MOST_NEAR_WALLS * len(starts):
            return blocked
        (ax, ay), (bx, by) = (lines[line] - starts[start, None]).transpose(1, 2, 0)[..., None]
        x, y = ends[:, 0] - starts[start, :1], ends[:, 1] - starts[start, 1:]
        turn, after_a, before_b = ax * by - ay * bx, ax * y - ay * x, x * by - y * bx
        cuts = (after_a * turn > 0) & (before_b * turn > 0)
        cuts &= np.abs(after_a + before_b) > np.abs(turn) * 1.001
        owners, firsts = np.unique(start, return_index=True)
        blocked[owners] = np.logical_or.reduceat(cuts, firsts)
        return blocked

    def _through(self, start: Point, end: Point, parts: list[int]) -> tuple[Crossing, Crossing]:
        if not parts:
            return CLEAR, CLEAR
        doors = tuple([self.door_keys[part] for part in parts if part < len(self.doors)])
        low = parts[len(doors) :]
        if not low:
            return (crossing := Crossing(doors=doors)), crossing
        gaps = shapely.distance(shapely.points([[start], [end]]), self._openings.geometries[low])
        own = (gaps <= _RIGHT_BEHIND) & (gaps < gaps[::-1])
        there, back = (Crossing(False, low[0] < self._first_cover, not all(o), doors) for o in own)
        return there, back

    def are_free(self, points: NDArray[np.float64]) -> NDArray[np.bool_]:
        """Whether a unit can stand on each."""
        free, shapes = np.ones(len(points), bool), shapely.points(points)
        free[self._barriers.query(shapes, predicate="dwithin", distance=_CLEARANCE)[0]] = False
        x, y = points.T
        for west, north, east, south in self._boxes:
            free &= (x < west) | (x > east) | (y < north) | (y > south)
        return free

    def free_among(self, points: Sequence[Point]) -> list[Point]:
        known = self._free
        if new := [point for point in points if point not in known]:
            known.update(zip(new, self.are_free(np.array(new, float)).tolist(), strict=True))
            Layout.kept += len(new)
        return [point for point in points if known[point]]

    def places_by(self, point: FinePoint) -> list[Point]:
        """Free places, the best first: on its own side of any wall, in a room, and near."""
        x, y = centre = round(point[0]), round(point[1])
        near = [(x + east, y + south) for east, south in _AROUND]
        for west, north, east, south in self._boxes:
            if west <= x <= east and north <= y <= south:
                near += [(math.ceil(west) - 1, y), (math.floor(east) + 1, y)]
                near += [(x, math.ceil(north) - 1), (x, math.floor(south) + 1)]
        places = self.free_among(near) or [self.lattice.nearest_point(centre)]
        room = self.room_at(point)
        return sorted(
            places,
            key=lambda place: (
                self.room_at(place) is None,
                self.room_at(place) != room and not self._is_on_a_line(point),
                math.dist(place, point),
            ),
        )

    def _is_on_a_line(self, point: FinePoint) -> bool:
        return bool(len(self._barriers.query(shapely.Point(point), "dwithin", 0.001)))

    @cached_property
    def rooms(self) -> shapely.STRtree:
        lines = shapely.get_parts(shapely.union_all(self._barriers.geometries, grid_size=0.001))
        faces = shapely.get_parts(shapely.polygonize(lines))
        return shapely.STRtree(faces[shapely.area(faces) >= _SMALLEST_ROOM])

    def room_outlines(self) -> Iterator[tuple[tuple[tuple[FinePoint, ...], ...], FinePoint]]:
        """The rings of each, and a point within."""
        rooms = shapely.simplify(self.rooms.geometries, 0.01)
        for room, inner in zip(rooms, shapely.point_on_surface(rooms), strict=True):
            rings = [shapely.get_coordinates(ring)[:-1] for ring in shapely.get_rings(room)]
            corners = tuple([tuple(map(tuple, ring.round(2).tolist())) for ring in rings])
            yield corners, (round(inner.x, 2), round(inner.y, 2))

    def room_at(self, point: FinePoint) -> int | None:
        """Its place in `rooms`."""
        if point not in self._room_at:
            found = self.rooms.query(shapely.Point(point), predicate="intersects")
            self._room_at[point] = int(found.min()) if len(found) else None
            Layout.kept += 1
        return self._room_at[point]

    @cached_property
    def lattice(self) -> "Lattice":
        from combat.engine.terrain.lattice import Lattice  # noqa: PLC0415 (SciPy is slow to load)

        return Lattice(self)

    @cached_property
    def survey(self) -> "Survey":
        from combat.engine.terrain.survey import Survey  # noqa: PLC0415 (it imports this module)

        return Survey(self)

    @cached_property
    def _opaque(self) -> tuple[shapely.STRtree, NDArray[np.float64]]:
        ends = np.concatenate([self.door_ends, self.solid_ends])
        return shapely.STRtree(lines_of(ends)), ends

    def surroundings(self, point: Point) -> Surroundings:
        found = self._surroundings.get(point)
        if found is None:
            found = self._surroundings[point] = Surroundings(point, *self._opaque, self.door_keys)
            Layout.kept += 200
        return found
