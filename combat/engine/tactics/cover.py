"""Cover to step into."""

import math
from collections.abc import Iterator

from combat.engine.state import Grid, Point
from combat.engine.terrain.ground import Ground

_SPOTS_TRIED = 6


def _spots(here: Point, step: float, ground: Ground, grid: Grid) -> Iterator[Point]:
    for piece in ground.cover:
        (west, east), (north, south) = map(sorted, zip(piece.start, piece.end, strict=True))
        x, y = max(west, min(here[0], east)), max(north, min(here[1], south))
        if grid.layout == "zones":
            x = round((west + east) / 2 / grid.increment) * grid.increment
        if math.dist(here, (x, y)) <= step:
            yield x, y
    if ground.layout:
        yield from ground.layout.survey.beside_cover(here, step)[:_SPOTS_TRIED]


def shelter(here: Point, enemy: Point, step: float, ground: Ground, grid: Grid) -> Point | None:
    """The nearest place within one move that has cover from the enemy, and a line to it."""
    spots = sorted(_spots(here, step, ground, grid), key=lambda spot: math.dist(here, spot))
    for spot in filter(ground.in_view(enemy, set(spots)).__contains__, spots) if spots else ():
        hinders_itself = ground.layout and ground.line(spot, enemy) == "cover"
        covered = not hinders_itself and ground.line(enemy, spot) == "cover"
        if covered and ground.allows_straight(here, spot):
            return spot
    return None
