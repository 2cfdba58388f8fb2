"""Positions in whole metres. North is toward smaller y; bearings run clockwise from it."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import Literal

from combat.engine.state import MAX_COORDINATE, FinePoint, Point, Terrain, Unit

Line = Literal["clear", "cover", "wall"]

_COMPASS = (
    "north",
    "north-east",
    "east",
    "south-east",
    "south",
    "south-west",
    "west",
    "north-west",
)


def distance(one: Unit, other: Unit) -> float:
    return math.hypot(one.x - other.x, one.y - other.y)


def path_length(corners: Sequence[Point]) -> float:
    return sum([math.dist(*leg) for leg in pairwise(corners)])


def bearing(start: FinePoint, end: FinePoint) -> float:
    return math.degrees(math.atan2(end[0] - start[0], start[1] - end[1])) % 360


def nearest_facing(degrees: float) -> int:
    return round(degrees / 45) % 8 * 45


def turn_between(facing: float, wanted: float) -> float:
    """The shorter turn, from -180 (anticlockwise) to 180."""
    return (wanted - facing + 180) % 360 - 180


def ahead(start: Point, degrees: float, metres: float) -> Point:
    """The point that far along a bearing, never farther."""
    angle = math.radians(degrees)
    east, north = round(math.sin(angle) * metres, 6), round(math.cos(angle) * metres, 6)
    return start[0] + int(east), start[1] - int(north)


def toward(start: Point, end: Point, metres: float) -> Point:
    """The point that far toward `end`, stopping there. Negative `metres` go away from it."""
    east, south = end[0] - start[0], end[1] - start[1]
    length = math.hypot(east, south)
    if metres >= length:
        return end
    if length == 0:
        return start[0] + int(metres), start[1]
    return start[0] + int(east * metres / length), start[1] + int(south * metres / length)


def on_the_map(point: Point) -> Point:
    """The nearest point that an order can name."""
    x, y = (max(-MAX_COORDINATE, min(metres, MAX_COORDINATE)) for metres in point)
    return x, y


def square(point: Point, increment: int) -> Point:
    """The square that holds a point. Squares are centred on multiples of the increment."""
    half = increment // 2
    return (point[0] + half) // increment, (point[1] + half) // increment


def crosses(start: Point, end: Point, corner: Point, opposite: Point) -> bool:
    """Whether a straight path touches the rectangle between two corners."""
    enters, leaves = 0.0, 1.0
    for axis in (0, 1):
        low, high = sorted((corner[axis] - start[axis], opposite[axis] - start[axis]))
        run = end[axis] - start[axis]
        if run == 0:
            if low > 0 or high < 0:
                return False
            continue
        near, far = sorted((low / run, high / run))
        enters, leaves = max(enters, near), min(leaves, far)
    return enters <= leaves


def line_between(start: Point, end: Point, terrain: tuple[Terrain, ...]) -> Line:
    """What lies in the way among rectangles. The engine itself adds a plan's walls and doors."""
    from combat.engine.terrain.ground import ground_with  # noqa: PLC0415 (it imports this module)

    return ground_with(terrain).line(start, end) if terrain else "clear"


def compass_point(degrees: float) -> str:
    return _COMPASS[nearest_facing(degrees) // 45]


def length_text(metres: float) -> str:
    if metres < 1000:
        return f"{metres:.0f} m"
    return f"{metres / 1000:,.{int(metres < 100_000)}f}".removesuffix(".0") + " km"


def in_square(centre: Point, side: int, x: int, y: int) -> bool:
    return abs(x - centre[0]) <= side // 2 and abs(y - centre[1]) <= side // 2
