"""The ground of a fight: the one way in for shots, moves, blasts and sight."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from itertools import pairwise, product
from typing import TYPE_CHECKING

from msgspec import Struct

from combat.engine.geometry import Line, crosses, on_the_map
from combat.engine.state import (
    MAX_COORDINATE,
    DeckPlan,
    DoorState,
    Fight,
    FinePoint,
    Point,
    State,
    Terrain,
)

if TYPE_CHECKING:
    from combat.engine.terrain.layout import Box, Crossing, Layout

OPEN_STATES = ("open", "broken")
_OPEN: frozenset[str | None] = frozenset(OPEN_STATES)
_NO_PLAN = DeckPlan()
_MOST_KEPT = 4_000_000
"""Past this count, which is about 300 MB, all layouts start afresh."""
_STOPS_IN_A_MOVE = 24
_LONGEST_HOP = 2.9
"""A unit that can move at all can go this far, or it could never cross a doorway."""
_CORNERS_AHEAD = 16

_layouts: dict[tuple[str, tuple["Box", ...]], "Layout"] = {}


class Stop(Struct, frozen=True, gc=False):
    """A whole metre on a route."""

    point: Point
    doors: tuple[str, ...]
    """Those between it and the stop before."""
    is_corner: bool


class Ground(Struct, frozen=True, gc=False):
    """A door whose state is not given is shut, unless the plan has it secret."""

    layout: "Layout | None" = None
    cover: tuple[Terrain, ...] = ()
    doors: Mapping[str, DoorState] = {}

    @classmethod
    def of_plan(cls, plan: DeckPlan, terrain: tuple[Terrain, ...] = ()) -> "Ground":
        boxes, cover = _boxes_and_cover(terrain, 0)
        return cls(layout_of(plan, boxes), cover, {door.key: door.state for door in plan.doors})

    def __bool__(self) -> bool:
        """Whether anything at all is on it."""
        return self.layout is not None or bool(self.cover)

    def door(self, key: str) -> DoorState:
        return self.doors.get(key) or ("secret" if key in self._layout.secret else "shut")

    @property
    def _layout(self) -> "Layout":
        assert self.layout is not None
        return self.layout

    # Shots, blasts and sight

    def line(self, start: Point, end: Point) -> Line:
        """A wall stops a line both ways alike. A shooter's own cover does not hinder its shot."""
        if self.layout is not None:
            crossing = self.layout.crossing(start, end)
            if crossing.wall or (crossing.doors and not self.are_open(crossing.doors)):
                return "wall"
            if crossing.cover:
                return "cover"
        for piece in self.cover:
            corners = piece.start, piece.end
            if crosses(start, end, *corners) and not crosses(start, start, *corners):
                return "cover"
        return "clear"

    def are_open(self, doors: Iterable[str]) -> bool:
        return _OPEN.issuperset(map(self.doors.get, doors))

    def in_view(self, eye: Point, places: set[Point]) -> set[Point]:
        """Those to which it has a line."""
        if self.layout is None:
            return places
        lines = self.layout.lines_from(eye, places)
        seen = places & lines.open
        for place in places & lines.through_doors:
            if self.are_open(lines.to[place].doors):
                seen.add(place)
        return seen

    def not_walled_off(self, eye: Point, places: set[Point]) -> set[Point]:
        """Those that would be in view if every door were open."""
        if self.layout is None:
            return places
        lines = self.layout.lines_from(eye, places)
        return places & lines.open | places & lines.through_doors

    def prepare_lines(self, eyes: Iterable[Point], places: set[Point]) -> None:
        """Before many are asked about, since new lines are found much faster all at once."""
        if self.layout is not None:
            self.layout.work_out(eyes, places)

    def seen_from(self, eyes: Sequence[Point], places: set[Point]) -> list[set[Point]]:
        self.prepare_lines(eyes, places)
        return [self.in_view(eye, places) for eye in eyes]

    def has_window(self, start: Point, end: Point) -> bool:
        return self.layout is not None and self.layout.crossing(start, end).window

    def doors_between(self, start: Point, end: Point) -> tuple[str, ...]:
        return () if self.layout is None else self.layout.crossing(start, end).doors

    def _closed(self, doors: list[str]) -> tuple[bool, ...]:
        return tuple([self.doors.get(key) not in OPEN_STATES for key in doors])

    def doors_seen_from(self, point: Point) -> list[str]:
        if self.layout is None or not self.layout.doors:
            return []
        around = self.layout.surroundings(point)
        seen = around.doors_seen(self._closed(around.doors))
        return [key for key in seen if self.door(key) != "secret"]

    def doors_faced(self, point: Point) -> list[str]:
        """Those that no wall wholly hides."""
        return self.layout.surroundings(point).doors if self.layout and self.layout.doors else []

    def outline_seen_from(self, point: Point) -> tuple[FinePoint, ...]:
        around = self._layout.surroundings(point)
        return around.outline(self._closed(around.doors))

    # Places

    def can_stand(self, point: Point) -> bool:
        return self.layout is None or bool(self.layout.free_among([point]))

    def nearest_place(self, point: FinePoint) -> Point:
        """Where a unit can stand, on the same side of any wall."""
        whole = round(point[0]), round(point[1])
        if self.layout is None or (whole == point and self.can_stand(whole)):
            return whole
        layout = self.layout
        return layout.remembered(("place", point), lambda: on_the_map(layout.places_by(point)[0]))

    def room_at(self, point: FinePoint) -> int | None:
        """A number that all places in one room share. `None` outside every room."""
        return None if self.layout is None else self.layout.room_at(point)

    # Moves

    def _lets_through(self, crossing: "Crossing") -> bool:
        if crossing.wall or crossing.window:
            return False
        return not crossing.doors or all(
            self.door(key) not in ("locked", "secret") for key in crossing.doors
        )

    def allows_straight(self, start: Point, end: Point) -> bool:
        """Whether a unit can go straight there, opening shut doors on the way, and stop."""
        if self.layout is None or start == end:
            return True
        return self._lets_through(self.layout.crossing(start, end)) and self.can_stand(end)

    def locked_and_barred(self) -> tuple[frozenset[str], frozenset[str]]:
        """The doors that a route avoids, and those that it never takes."""
        layout = self._layout
        if (last := layout.last_doors) is None or last[0] is not self.doors:
            locked, secret = (
                frozenset([key for key, state in self.doors.items() if state == wanted])
                for wanted in ("locked", "secret")
            )
            barred = secret | layout.secret.difference(self.doors)
            last = layout.last_doors = self.doors, (locked, barred)
        return last[1]

    def route(self, start: Point, goal: Point) -> tuple[Point, ...] | None:
        """The corners of the shortest way, with both its ends, if there is one.

        It leads through a locked door if no other does, and ends beside a goal that is in a wall.
        """
        if self.allows_straight(start, goal):
            return start, goal
        question = "route", start, goal, self.locked_and_barred()
        return self._layout.remembered(question, partial(self._find_route, start, goal), 12)

    def _find_route(self, start: Point, goal: Point) -> tuple[Point, ...] | None:
        layout, (locked, barred) = self._layout, self.locked_and_barred()
        lattice = layout.lattice
        if (first := lattice.node(start)) is None:
            return None
        for end in [goal] if self.can_stand(goal) else layout.places_by(goal):
            if (last := lattice.node(end)) is not None and lattice.are_joined(first, last, barred):
                corners = start, *lattice.corners(first, last, locked, barred), end
                return self._straightened(list(dict.fromkeys(corners)))
        return None

    def way_to_nearest(self, start: Point, goals: Sequence[Point]) -> list[Point]:
        """Metre by metre, to the goal with the shortest route. Empty if none has any."""
        lattice = self._layout.lattice
        nodes = {node: goal for goal in goals if (node := lattice.node(goal)) is not None}
        if not nodes or (first := lattice.node(start)) is None:
            return []
        way = lattice.way(first, tuple(sorted(nodes)), *self.locked_and_barred())
        return [*map(lattice.point, way[:-1]), nodes[way[-1]]] if way else []

    def nearest(self, start: Point, goals: Sequence[Point]) -> Point | None:
        """The one with the shortest route, if any has one."""
        if len(goals) == 1:
            return goals[0] if self.route(start, goals[0]) else None
        return next(reversed(self.way_to_nearest(start, goals)), None)

    def _straightened(self, corners: list[Point]) -> tuple[Point, ...]:
        kept, place = [corners[0]], 0
        while ahead := corners[place + 1 : place + 1 + _CORNERS_AHEAD]:
            lines = self._layout.lines_from(kept[-1], set(ahead)).to
            clear = [n for n, corner in enumerate(ahead) if self._lets_through(lines[corner])]
            place += 1 + max(clear, default=0)
            kept.append(corners[place])
        return tuple(kept)

    def stops(self, route: Sequence[Point], metres: float) -> Sequence[Stop]:
        """Where a move of that length along a route could end, in order."""
        find = partial(self._find_stops, route, metres)
        return self._layout.remembered(("stops", tuple(route), metres), find, _STOPS_IN_A_MOVE)

    def _find_stops(self, route: Sequence[Point], metres: float) -> list[Stop]:
        found: list[Stop] = []
        left = metres
        for start, end in pairwise(route):
            reach = left if found or not left else max(left, _LONGEST_HOP)
            for stop in self._stops_on_leg(start, end, reach, max(1, metres / _STOPS_IN_A_MOVE)):
                if math.dist(start, stop.point) <= (left if found else reach):
                    found.append(stop)
            if (left := left - math.dist(start, end)) <= 0:
                break
        return found

    def _stops_on_leg(self, start: Point, end: Point, reach: float, gap: float) -> Iterator[Stop]:
        """Each has the leg's two ends in a straight line, so it is on the leg's side of walls."""
        layout, length = self._layout, math.dist(start, end)
        farthest = min(length, reach)
        marks = [min(n * gap, farthest) / length for n in range(1, math.ceil(farthest / gap) + 1)]
        choices = [
            [point for point in _around(start, end, share) if math.dist(start, point) <= reach]
            for share in marks
        ]
        # The last mark says how far the move gets, so all its places are tried.
        tried = [*(each[0] for each in choices if each), *choices[-1]] if choices else []
        layout.work_out([start, end], set(layout.free_among(tried)))
        doors, passed, last = set(self.doors_between(start, end)), set[str](), start
        point: Point | None = start
        for each in choices:
            point = self._on_leg(
                start, end, each[:1] if point and each is not choices[-1] else each, doors
            )
            if point is None:
                continue
            behind = set(self.doors_between(start, point))
            if math.dist(start, point) > math.dist(start, last) and behind >= passed:
                yield Stop(point, tuple(sorted(behind - passed)), point == end)
                passed, last = behind, point

    def _on_leg(
        self, start: Point, end: Point, points: list[Point], doors: set[str]
    ) -> Point | None:
        for point in filter(self.can_stand, points):
            before, after = self._layout.crossing(start, point), self._layout.crossing(end, point)
            fenced = before.wall or before.window or after.wall or after.window
            if not fenced and sorted(before.doors + after.doors) == sorted(doors):
                return point
        return None


def _around(start: Point, end: Point, share: float) -> list[Point]:
    """The whole metres around a point of a line, the nearest first."""
    x, y = point = [round(a + (b - a) * share, 6) for a, b in zip(start, end, strict=True)]
    corners = product({math.floor(x), math.ceil(x)}, {math.floor(y), math.ceil(y)})
    return sorted(corners, key=lambda corner: (math.dist(corner, point), corner))


OPEN_GROUND = Ground()


def layout_of(plan: DeckPlan, boxes: tuple["Box", ...] = ()) -> "Layout":
    layout = _layouts.get(key := (plan.key, boxes))
    if layout is None or layout.kept > _MOST_KEPT:
        # Battles without walls never wait for the geometry libraries to load.
        from combat.engine.terrain.layout import Layout  # noqa: PLC0415

        if Layout.kept > _MOST_KEPT:
            _layouts.clear()
            Layout.kept = 0
        layout = _layouts[key] = Layout(plan, boxes)
    return layout


@lru_cache(256)
def _boxes_and_cover(
    terrain: tuple[Terrain, ...], zone: int
) -> tuple[tuple["Box", ...], tuple[Terrain, ...]]:
    """Among zones, terrain lies right across their line, wherever it is drawn."""
    boxes: list[Box] = []
    cover, far = [], MAX_COORDINATE
    for piece in terrain:
        (west, east), (north, south) = map(sorted, zip(piece.start, piece.end, strict=True))
        if piece.kind == "cover":
            cover.append(Terrain("cover", (west, -far), (east, far)) if zone else piece)
        elif zone:  # It fills the zones whose middle it covers, or else stands between two.
            first, last, edge = math.ceil(west / zone), east // zone, zone // 2 + 0.5
            boxes.append((first * zone - edge, -far, (last + 1) * zone - edge, far))
        else:
            boxes.append((west - 0.001, north - 0.001, east + 0.001, south + 0.001))
    return tuple(boxes), tuple(cover)


def ground_with(terrain: tuple[Terrain, ...], zone: int = 0) -> Ground:
    boxes, cover = _boxes_and_cover(terrain, zone)
    return Ground(layout_of(_NO_PLAN, boxes) if boxes else None, cover)


def ground_of(state: State, fight: Fight, side: str | None = None) -> Ground:
    """As it is or, for a `side`, as that believes it to be."""
    terrain, grid = fight.setup.terrain, fight.now.grid
    if fight.plan is None:
        zone = grid.increment if grid.layout == "zones" else 0
        return ground_with(terrain, zone) if terrain else OPEN_GROUND
    boxes, cover = _boxes_and_cover(terrain, 0) if terrain else ((), ())
    return Ground(layout_of(state.plans[fight.plan], boxes), cover, doors_known(fight, side))


def doors_known(fight: Fight, side: str | None) -> Mapping[str, DoorState]:
    if side is None or not fight.has_sight:
        return fight.doors
    return fight.known[side].doors if side in fight.known else {}


def has_routes(fight: Fight) -> bool:
    """Whether moves go round walls. Among zones there is no way round."""
    if fight.plan is not None:
        return True
    terrain = fight.setup.terrain
    return bool(terrain and fight.now.grid.layout != "zones" and _boxes_and_cover(terrain, 0)[0])


def is_walled(fight: Fight) -> bool:
    """Whether moves follow routes, or units can be out of sight."""
    setup = fight.setup
    return bool(fight.plan or setup.sight or (setup.terrain and has_routes(fight)))
