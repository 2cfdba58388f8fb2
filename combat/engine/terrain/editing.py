"""Changing a plan, and tidying what people draw and import."""

from collections.abc import Sequence
from typing import TypeVar

import numpy as np
import shapely
from msgspec.structs import replace

from combat.engine.errors import Refused
from combat.engine.state import (
    MAX_DOORS,
    MAX_NAMED_ROOMS,
    MAX_WALLS,
    DeckPlan,
    Door,
    FinePoint,
    PlanParts,
    Wall,
)
from combat.engine.terrain.ground import layout_of
from combat.engine.terrain.layout import OVERLAP, ends_of, lines_of

_UNDER_A_DOOR = 0.1
"""A wall that runs this near along a door is the wall that the door is in."""
NARROWEST_DOOR = 0.4
_STRAIGHT_ENOUGH = 0.02

Part = TypeVar("Part", Wall, Door)


def tidied(plan: DeckPlan) -> DeckPlan:
    """In millimetres, with near misses welded, no wall under a door, and nothing twice."""
    count = len(plan.walls)
    ends = _welded(ends_of((*plan.walls, *plan.doors)).round(3) + 0.0).tolist()
    doors = _moved(plan.doors, ends[count:])
    doors = list({door.key: door for door in doors}.values())
    walls = tuple(dict.fromkeys(_cut(_moved(plan.walls, ends[:count]), doors)))
    rooms = tuple(dict.fromkeys(plan.rooms))
    for parts, most, what in (
        (walls, MAX_WALLS, "walls"),
        (doors, MAX_DOORS, "doors"),
        (rooms, MAX_NAMED_ROOMS, "named rooms"),
    ):
        if len(parts) > most:
            raise Refused(f"a plan has at most {most:,} {what}, not {len(parts):,}")
    return replace(plan, walls=walls, doors=tuple(doors), rooms=rooms)


def changed(plan: DeckPlan, add: PlanParts, remove: PlanParts) -> DeckPlan:
    """A new name takes the place of a room's old one, and a new window that of a wall."""
    if any(shapely.LineString([d.start, d.end]).length < NARROWEST_DOOR for d in add.doors):
        raise Refused(f"a door is at least {NARROWEST_DOOR} m wide")
    if add.rooms and plan.rooms:
        room_at = layout_of(plan).room_at
        named = {room_at(room.at) for room in add.rooms} - {None}
        renamed = [room for room in plan.rooms if room_at(room.at) in named]
        remove = replace(remove, rooms=(*remove.rooms, *renamed))
    plan = plan.edited(PlanParts(), remove)
    for kind, under in ("window", "wall"), ("wall", "window"):
        if new := [wall for wall in add.walls if wall.kind == kind]:
            kept = _cut([wall for wall in plan.walls if wall.kind == under], new)
            plan = replace(plan, walls=(*(w for w in plan.walls if w.kind != under), *kept))
    return tidied(plan.edited(add, PlanParts()))


def difference(plan: DeckPlan, other: DeckPlan) -> PlanParts:
    """What the one has and the other lacks."""
    has = {*other.walls, *other.doors, *other.rooms}
    return PlanParts(
        tuple([wall for wall in plan.walls if wall not in has]),
        tuple([door for door in plan.doors if door not in has]),
        tuple([room for room in plan.rooms if room not in has]),
    )


def as_known_to_all(plan: DeckPlan) -> DeckPlan:
    """Walls are joined up and put in order, so that no seam shows where a secret door is."""
    solid: list[Wall | Door] = [wall for wall in plan.walls if wall.kind == "wall"]
    solid += [door for door in plan.doors if door.state == "secret"]
    joined = shapely.line_merge(shapely.multilinestrings(lines_of(ends_of(solid))))
    lines = shapely.get_parts(shapely.normalize(joined))
    lines = shapely.simplify(lines, _STRAIGHT_ENOUGH, preserve_topology=False)
    points, line = shapely.get_coordinates(lines, return_index=True)
    pairs = np.stack([points[:-1], points[1:]], axis=1)[line[:-1] == line[1:]].tolist()
    walls = [Wall(*ends) for ends in sorted([_in_order(*pair) for pair in pairs])]
    walls += [wall for wall in plan.walls if wall.kind != "wall"]
    doors = [replace(door, state="shut") for door in plan.doors if door.state != "secret"]
    doors.sort(key=lambda door: door.middle)
    return replace(plan, walls=tuple(walls), doors=tuple(doors))


def _in_order(one: Sequence[float], other: Sequence[float]) -> tuple[FinePoint, FinePoint]:
    first, last = sorted([(one[0], one[1]), (other[0], other[1])])
    return first, last


def _moved(parts: Sequence[Part], ends: list[list[list[float]]]) -> list[Part]:
    moved = []
    for part, ((x, y), (far_x, far_y)) in zip(parts, ends, strict=True):
        start, end = (x, y), (far_x, far_y)
        if start != end:
            same = start == part.start and end == part.end
            moved.append(part if same else replace(part, start=start, end=end))
    return moved


def _welded(ends: np.ndarray) -> np.ndarray:
    """A loose end goes to a corner, or to an earlier loose end, that it only just misses."""
    flat = np.ascontiguousarray(ends).reshape(-1, 2).view(complex).ravel()
    points, first, which, counts = np.unique(
        flat, return_index=True, return_inverse=True, return_counts=True
    )
    shapes, loose = shapely.points(points.real, points.imag), np.flatnonzero(counts == 1)
    near, others = shapely.STRtree(shapes).query(shapes[loose], "dwithin", OVERLAP)
    for end, other in zip(loose[near].tolist(), others.tolist(), strict=True):
        stays = counts[other] > 1 or first[other] < first[end]
        if stays and first[other] // 2 != first[end] // 2:
            points[end] = points[other]
    return points[which].view(float).reshape(-1, 2, 2)


def _cut(walls: list[Wall], doors: Sequence[Wall | Door]) -> list[Wall]:
    lines, door_ends = lines_of(ends_of(walls)), ends_of(doors)
    # A little way in from a door's ends, so that walls which only meet them are passed over.
    middles = lines_of(ends_of(doors, -1.5 * _UNDER_A_DOOR))
    pieces: dict[int, list[Wall]] = {}
    for door, wall in shapely.STRtree(lines).query(middles, "dwithin", _UNDER_A_DOOR).T.tolist():
        whole = pieces.get(wall, [walls[wall]])
        pieces[wall] = [rest for piece in whole for rest in _beside(piece, door_ends[door])]
    return [piece for number, wall in enumerate(walls) for piece in pieces.get(number, (wall,))]


def _beside(wall: Wall, door: np.ndarray) -> list[Wall]:
    """What is left of a wall on either side of a door that lies along it."""
    start, run = np.array(wall.start), np.subtract(wall.end, wall.start)
    east, south = run / (length := np.hypot(*run))
    along, across = (door - start) @ (east, south), (door - start) @ (south, -east)
    if np.abs(across).max() > _UNDER_A_DOOR or along.max() <= 0 or along.min() >= length:
        return [wall]
    near, far = (tuple(point) for point in door[along.argsort()].tolist())
    before = [replace(wall, end=near)] if along.min() > OVERLAP else []
    return before + ([replace(wall, start=far)] if along.max() < length - OVERLAP else [])
