"""Finding a way around walls."""

import math
from functools import lru_cache
from heapq import heappop, heappush, nsmallest

from combat.engine.geometry import crosses, line_between, toward
from combat.engine.state import Fight, Point, Terrain

_WALLS_CONSIDERED = 16
"""Only the nearest walls offer corners to turn at, which bounds the search on a crowded map."""


def step_toward(start: Point, goal: Point, length: int, gap: float, fight: Fight) -> Point | None:
    """Where one move ends on the way to standing `gap` metres from the goal, if it gains any."""
    terrain = fight.setup.terrain
    if terrain and line_between(start, goal, terrain) == "wall":
        corner = _first_corner(start, goal, terrain)
        if corner is None:
            return None
        end = toward(start, corner, length)
    else:
        end = toward(start, goal, max(0, min(length, math.dist(start, goal) - gap)))
    # Rounding to whole metres can graze a wall that the true line clears.
    if end == start or (terrain and line_between(start, end, terrain) == "wall"):
        return None
    return end


@lru_cache(maxsize=1024)
def _first_corner(start: Point, goal: Point, terrain: tuple[Terrain, ...]) -> Point | None:
    """The first turn of the shortest way from corner to corner (A*)."""
    walls = tuple(piece for piece in terrain if piece.kind == "wall")
    near = nsmallest(_WALLS_CONSIDERED, walls, key=lambda wall: _gap_to(start, wall))
    unvisited = {corner for wall in near for corner in _corners(wall)} - {start} | {goal}
    frontier = [(math.dist(start, p) + math.dist(p, goal), p, start, p) for p in unvisited]
    frontier.sort()
    while frontier:
        estimate, point, before, first = heappop(frontier)
        if point not in unvisited or any(crosses(before, point, w.start, w.end) for w in walls):
            continue
        if point == goal:
            return first
        unvisited.remove(point)
        walked = estimate - math.dist(point, goal)
        for onward in unvisited:
            total = walked + math.dist(point, onward) + math.dist(onward, goal)
            heappush(frontier, (total, onward, point, first))
    return None


def _sides(wall: Terrain) -> tuple[int, int, int, int]:
    (left, right), (top, bottom) = (sorted(pair) for pair in zip(wall.start, wall.end, strict=True))
    return left, right, top, bottom


def _gap_to(point: Point, wall: Terrain) -> float:
    left, right, top, bottom = _sides(wall)
    return math.hypot(
        max(left - point[0], 0, point[0] - right), max(top - point[1], 0, point[1] - bottom)
    )


def _corners(wall: Terrain) -> list[Point]:
    left, right, top, bottom = _sides(wall)
    room = 3
    return [(x, y) for x in (left - room, right + room) for y in (top - room, bottom + room)]
