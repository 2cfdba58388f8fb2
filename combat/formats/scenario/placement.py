"""Gives map positions to a scenario's units that have none: sides face each other."""

import math
from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from combat.engine.commands import FightSpec, UnitSpec
from combat.engine.errors import Path
from combat.engine.geometry import ahead, bearing, crosses, nearest_facing, square
from combat.engine.ruleset import Profile, Ruleset
from combat.engine.state import Fight, FinePoint, Grid, Point
from combat.formats.unit_preview import unplaced

_SQUARES_FROM_MIDDLE = 2
_SHORTEST_RANK = 7
_ESCORT_SQUARES = 4


class UnitToPlace(Struct):
    """A unit, with as much as was said about where it stands."""

    spec: UnitSpec
    profile: Profile
    path: Path
    at: FinePoint | None
    zone: int | None
    room: str | None
    facing: int | None
    exact: bool
    """False for a numbered copy that forms up around a place given to another."""

    @property
    def point(self) -> Point | None:
        return self.at and (round(self.at[0]), round(self.at[1]))


def form_up(fight: FightSpec, here: Sequence[UnitToPlace], rules: Ruleset[Any]) -> None:
    _FightMap(fight, here, rules).arrange()


def _grid(fight: FightSpec, here: Sequence[UnitToPlace], rules: Ruleset[Any]) -> Grid:
    solid = [each for each in here if each.profile.form != "ordnance"]
    counted = [each.spec for each in solid if not each.spec.hidden] or [each.spec for each in here]
    units = [unplaced(rules, spec.sheet, spec.tracks) for spec in counted]
    return rules.grid(Fight(fight.id, fight.setup, fight.aboard, plan=fight.plan), units)


def _middle(points: Sequence[Point]) -> Point:
    return sum(x for x, _ in points) // len(points), sum(y for _, y in points) // len(points)


class _FightMap:
    def __init__(self, fight: FightSpec, here: Sequence[UnitToPlace], rules: Ruleset[Any]) -> None:
        self.fight = fight
        self.rules = rules
        self.grid = grid = _grid(fight, here, rules)
        self.walls = [piece for piece in fight.setup.terrain if piece.kind == "wall"]
        self.sides: dict[str, list[UnitToPlace]] = {}
        for unit in here:
            self.sides.setdefault(unit.spec.side, []).append(unit)
            if unit.zone is not None:
                unit.at = unit.zone * grid.increment, 0
        self.here = here
        self.taken: dict[int, set[Point]] = {}
        """The squares in use, for each size of square."""
        self.rank = max(_SHORTEST_RANK, 2 * math.isqrt(len(here)) + 1)
        self.formations: dict[tuple[Point, int, int], Iterator[Point]] = {}

    def arrange(self) -> None:
        for step, group in self.by_step().items():
            self.taken[step] = {square(each.point, step) for each in self.here if each.point}
            centres = self.centres(step)
            middle = _middle(list(centres.values()))
            for unit in group:
                centre = centres[unit.spec.side]
                forward = nearest_facing(bearing(centre, middle)) if centre != middle else 90
                x, y = self.spot(unit, centre, forward, step)
                facing = forward if unit.facing is None else unit.facing
                unit.spec = replace(unit.spec, x=x, y=y, facing=facing)
        specs = {each.spec.id: each.spec for each in self.here}
        for unit in self.here:
            spec, target = unit.spec, specs.get(unit.spec.target or "")
            if target and unit.facing is None:
                toward = bearing((spec.x, spec.y), (target.x, target.y))
                unit.spec = replace(spec, facing=nearest_facing(toward))

    def by_step(self) -> dict[int, list[UnitToPlace]]:
        """Who forms up on each size of square. With no enemy of its size, a unit stays close."""
        steps = [self.step_of(unit) for unit in self.here]
        sides: dict[int, set[str]] = {}
        for unit, step in zip(self.here, steps, strict=True):
            sides.setdefault(step, set()).add(unit.spec.side)
        close = _ESCORT_SQUARES * min(steps)
        formed: dict[int, list[UnitToPlace]] = {}
        for unit, step in zip(self.here, steps, strict=True):
            escorts = unit.at is None and len(sides[step]) == 1
            formed.setdefault(min(step, close) if escorts else step, []).append(unit)
        return formed

    def step_of(self, unit: UnitToPlace) -> int:
        """Each forms up in its own squares: in a tank's, a squad would stand far out of range."""
        if not self.grid.fine or unit.exact or unit.profile.form == "ordnance":
            return self.grid.increment
        return min(_grid(self.fight, [unit], self.rules).increment, self.grid.increment)

    def centres(self, step: int) -> dict[str, Point]:
        """Where each side gathers: around its placed units, or else across from the others."""
        placed = {
            side: _middle(points)
            for side, group in self.sides.items()
            if (points := [each.point for each in group if each.point])
        }
        free = [side for side in self.sides if side not in placed]
        if self.grid.layout == "zones":
            first = max((square(centre, step)[0] + 1 for centre in placed.values()), default=0)
            return placed | {side: ((first + i) * step, 0) for i, side in enumerate(free)}
        middle = _middle(list(placed.values())) if placed else (0, 0)
        radius = _SQUARES_FROM_MIDDLE * step * (2 if placed else 1)
        start = 90 if placed else 270
        for index, side in enumerate(free):
            x, y = square(ahead(middle, start + 360 * index / len(free), radius), step)
            placed[side] = x * step, y * step
        return placed

    def spot(self, unit: UnitToPlace, centre: Point, forward: int, step: int) -> Point:
        if self.grid.layout == "zones":
            return unit.point or (square(centre, step)[0] * step, 0)
        if unit.point and unit.exact:
            return unit.point
        key = unit.point or centre, forward, step
        if key not in self.formations:
            self.formations[key] = self.formation(*key)
        return next(self.formations[key])

    def formation(self, front: Point, forward: int, step: int) -> Iterator[Point]:
        """Free squares in ranks, from the middle of the front rank outward and backward."""
        taken = self.taken[step]
        east, south = (round(each / 1000) for each in ahead((0, 0), forward, 1000))
        for index in count():
            rank, file = divmod(index, self.rank)
            aside = (file + 1) // 2 * (1 if file % 2 else -1)
            x = front[0] - (east * rank + south * aside) * step
            y = front[1] - (south * rank - east * aside) * step
            cell = square((x, y), step)
            # Far behind the front, a wall is no longer worth walking around.
            walled = index < 200 and any(
                crosses((x, y), (x, y), wall.start, wall.end) for wall in self.walls
            )
            if cell not in taken and not walled:
                taken.add(cell)
                yield x, y
