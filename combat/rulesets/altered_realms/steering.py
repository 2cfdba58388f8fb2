"""How the computer drives."""

import math

from combat.engine.battle import Battle
from combat.engine.geometry import bearing, turn_between
from combat.engine.state import Action, Point, Unit
from combat.rulesets.altered_realms.handling import ROTATION_STEP, Manoeuvre, braking, speeds
from combat.rulesets.altered_realms.scale import WORTH
from combat.rulesets.altered_realms.stats import stats_of
from combat.rulesets.shared.terrain import line_to


def steer(
    battle: Battle, driver: Unit, vehicle: Unit, goal: Point, within: float
) -> Manoeuvre | None:
    """Turns toward the goal, no faster than lets it stop `within` so many metres of it."""
    stats, here = stats_of(vehicle), (vehicle.x, vehicle.y)
    tiles = (math.dist(here, goal) - within) / WORTH[vehicle.scale]
    facing, wanted = vehicle.facing, 0
    if tiles > 0:
        steps = round(turn_between(facing, bearing(here, goal)) / ROTATION_STEP)
        turned = max(-stats.handling, min(stats.handling, steps))
        facing = (facing + turned * ROTATION_STEP) % 360
        if abs(steps - turned) <= 1:
            stoppable = math.sqrt(2 * tiles * max(1, braking(stats, stats_of(driver))))
            wanted = min(math.ceil(tiles), max(1, int(stoppable)))
    allowed = speeds(vehicle, driver)
    for speed in range(max(allowed[0], min(allowed[-1], wanted)), allowed[0] - 1, -1):
        move = Manoeuvre(facing, speed)
        if line_to(battle, vehicle, move.end(vehicle)) != "wall":
            return move
    return None


def drive_order(move: Manoeuvre) -> Action:
    return Action("drive", facing=move.facing, amount=move.speed)
