"""Using terrain: cover to step into, and the way round a wall."""

import math

from combat.engine.geometry import line_between
from combat.engine.state import Grid, Point, Terrain


def shelter(
    here: Point, enemy: Point, step: float, terrain: tuple[Terrain, ...], grid: Grid
) -> Point | None:
    """The nearest place within one move that has cover from the enemy, and a line to it."""
    spots = []
    for piece in terrain:
        if piece.kind == "cover":
            (west, east), (north, south) = map(sorted, zip(piece.start, piece.end, strict=True))
            x, y = max(west, min(here[0], east)), max(north, min(here[1], south))
            if grid.layout == "zones":
                x = round((west + east) / 2 / grid.increment) * grid.increment
            if math.dist(here, (x, y)) <= step:
                spots.append((x, y))
    for spot in sorted(spots, key=lambda spot: math.dist(here, spot)):
        covered = line_between(enemy, spot, terrain) == "cover"
        if covered and line_between(here, spot, terrain) != "wall":
            return spot
    return None


def way_round(here: Point, there: Point, terrain: tuple[Terrain, ...], gap: int) -> Point | None:
    """With a wall in the way, the corner of a wall that makes the shortest detour."""
    corners = [
        (x, y)
        for wall in terrain
        if line_between(here, there, (wall,)) == "wall"
        for x in (min(wall.start[0], wall.end[0]) - gap, max(wall.start[0], wall.end[0]) + gap)
        for y in (min(wall.start[1], wall.end[1]) - gap, max(wall.start[1], wall.end[1]) + gap)
    ]
    reachable = [
        corner
        for corner in corners
        if math.dist(corner, here) >= gap / 2 and line_between(here, corner, terrain) != "wall"
    ]
    return min(
        reachable,
        key=lambda corner: (
            line_between(corner, there, terrain) == "wall",
            math.dist(here, corner) + math.dist(corner, there),
        ),
        default=None,
    )
