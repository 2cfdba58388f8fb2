"""What Top Speed and Handling let a vehicle do in a round."""

import math
from collections.abc import Iterator

from msgspec import Struct

from combat.engine.geometry import turn_between
from combat.engine.state import Point, Unit
from combat.rulesets.altered_realms.scale import WORTH
from combat.rulesets.altered_realms.stats import Stats, stats_of

SPEED = "speed"
ROTATION_STEP = 45
FACINGS = range(0, 360, ROTATION_STEP)

_AHEAD = {f: (math.sin(math.radians(f)), -math.cos(math.radians(f))) for f in FACINGS}


def acceleration(vehicle: Stats, driver: Stats) -> int:
    """Half Top Speed, rounded up, unless a module or the driver says otherwise."""
    own = (vehicle.top_speed + 1) // 2 if vehicle.acceleration is None else vehicle.acceleration
    return max(0, own + driver.extra_acceleration)


def braking(vehicle: Stats, driver: Stats) -> int:
    """Handling, unless a module or the driver says otherwise."""
    own = vehicle.handling if vehicle.braking is None else vehicle.braking
    return max(0, own + driver.extra_braking)


def speed_of(vehicle: Unit) -> int:
    return max(0, min(vehicle.tracks[SPEED], stats_of(vehicle).top_speed))


def speeds(vehicle: Unit, driver: Unit) -> range:
    """The speeds open to it this round."""
    stats, skills, speed = stats_of(vehicle), stats_of(driver), speed_of(vehicle)
    fastest = min(stats.top_speed, speed + acceleration(stats, skills))
    return range(max(0, speed - braking(stats, skills)), fastest + 1)


class Manoeuvre(Struct, frozen=True):
    """A round's driving: it rotates to `facing`, then goes forward and sideways, in tiles."""

    facing: int
    speed: int
    sideways: int = 0
    """To the right; to the left when negative."""

    def handling_used(self, vehicle: Unit) -> int:
        steps = round(turn_between(vehicle.facing, self.facing) / ROTATION_STEP)
        return abs(steps) + abs(self.sideways)

    def end(self, vehicle: Unit) -> Point:
        (east, south), tile = _AHEAD[self.facing], WORTH[vehicle.scale]
        return (
            vehicle.x + round((east * self.speed - south * self.sideways) * tile),
            vehicle.y + round((south * self.speed + east * self.sideways) * tile),
        )


def manoeuvre_to(vehicle: Unit, facing: int, point: Point) -> Manoeuvre:
    """The whole tiles that come nearest to a point, whether or not they are allowed."""
    (east, south), tile = _AHEAD[facing], WORTH[vehicle.scale]
    dx, dy = (point[0] - vehicle.x) / tile, (point[1] - vehicle.y) / tile
    return Manoeuvre(facing, round(dx * east + dy * south), round(dy * east - dx * south))


def manoeuvres(vehicle: Unit, driver: Unit) -> Iterator[Manoeuvre]:
    """All that are allowed."""
    handling = stats_of(vehicle).handling
    for facing in FACINGS:
        spare = handling - Manoeuvre(facing, 0).handling_used(vehicle)
        for speed in speeds(vehicle, driver):
            yield from (Manoeuvre(facing, speed, side) for side in range(-spare, spare + 1))
