"""How the computer spends a turn."""

import math
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from combat.engine.battle import Battle
from combat.engine.geometry import bearing, turn_between
from combat.engine.state import Action, Point, Unit
from combat.rulesets.altered_realms.attacks.aiming import attack_terms, direct_check, range_to
from combat.rulesets.altered_realms.attacks.areas import caught, vulnerable
from combat.rulesets.altered_realms.attacks.armour import threshold
from combat.rulesets.altered_realms.movement import handling
from combat.rulesets.altered_realms.movement.driving import why_not_drive
from combat.rulesets.altered_realms.movement.walking import approach, stride
from combat.rulesets.altered_realms.rolls import d20_check
from combat.rulesets.altered_realms.scale import WORTH
from combat.rulesets.altered_realms.stats import Arm, Stats, stats_of
from combat.rulesets.shared.damage_dice import mean_excess
from combat.rulesets.shared.posts import ENGINEER, GUNNER, hindrance
from combat.rulesets.shared.support import EVADE, REPAIR, needs_repair
from combat.rulesets.shared.terrain import line_to, two_moves


class Plan(Struct, frozen=True):
    """One way to attack a target."""

    worth: float
    verb: str
    weapon: int | None
    reach: float
    """To the edge of the target's tile."""
    largest: Arm


def engage(battle: Battle, unit: Unit, target: Unit) -> tuple[Action, ...]:
    """Closes to the range of its best attack, and makes the best that reaches on the way."""
    body = battle.state.body(unit)
    if unit.post == ENGINEER:
        return (REPAIR,) if needs_repair(battle, body) else ()
    plans = _plans(
        stats_of(unit),
        stats_of(body),
        stats_of(target),
        threshold(body, target),
        battle.house["fate_die"],
        None if body.aboard == target.id else battle.house["area_armour_class"],
    )
    if not plans:
        return ()
    if body.form == "craft":
        return _by_vehicle(battle, unit, body, target, plans)
    metres, line = range_to(battle, body, target)
    if line == "wall":
        return two_moves(battle, body, (target.x, target.y), stride(body))
    if metres <= plans[0].reach:
        return _fire(battle, unit, body, target, plans) or (EVADE,)
    close_in, (x, y) = Action("move", target.id), approach(body, target)
    return (close_in, *(_fire(battle, unit, replace(body, x=x, y=y), target, plans) or (close_in,)))


def head_for(battle: Battle, unit: Unit, goal: Point) -> tuple[Action, ...]:
    body = battle.state.body(unit)
    if body.form != "craft":
        return two_moves(battle, body, goal, stride(body))
    move = None if why_not_drive(battle, unit, body) else _steer(battle, unit, body, goal, 0)
    return () if move is None else (_drive_order(move),)


def _by_vehicle(
    battle: Battle, unit: Unit, body: Unit, target: Unit, plans: tuple[Plan, ...]
) -> tuple[Action, ...]:
    metres, line = range_to(battle, body, target)
    in_place = metres <= plans[0].reach and line != "wall"
    drive: tuple[Action, ...] = ()
    if (body.tracks[handling.SPEED] or not in_place) and not why_not_drive(battle, unit, body):
        goal = (body.x, body.y) if in_place else (target.x, target.y)
        move = _steer(battle, unit, body, goal, plans[0].reach)
        if move is not None:
            drive = (_drive_order(move),)
            if not in_place:
                x, y = move.end(body)
                body = replace(body, x=x, y=y)
    if hindrance(battle, unit, body, GUNNER):
        return drive if why_not_drive(battle, unit, body) else (*drive, EVADE)
    attack = _fire(battle, unit, body, target, plans)
    return attack + drive if in_place else drive + attack


def _steer(
    battle: Battle, driver: Unit, vehicle: Unit, goal: Point, within: float
) -> handling.Manoeuvre | None:
    """Turns toward the goal, no faster than lets it stop `within` so many metres of it."""
    stats, here = stats_of(vehicle), (vehicle.x, vehicle.y)
    tiles = (math.dist(here, goal) - within) / WORTH[vehicle.scale]
    facing, wanted = vehicle.facing, 0
    if tiles > 0:
        steps = round(turn_between(facing, bearing(here, goal)) / handling.ROTATION_STEP)
        turned = max(-stats.handling, min(stats.handling, steps))
        facing = (facing + turned * handling.ROTATION_STEP) % 360
        if abs(steps - turned) <= 1:
            stoppable = math.sqrt(2 * tiles * max(1, handling.braking(stats, stats_of(driver))))
            wanted = min(math.ceil(tiles), max(1, int(stoppable)))
    allowed = handling.speeds(vehicle, driver)
    for speed in range(max(allowed[0], min(allowed[-1], wanted)), allowed[0] - 1, -1):
        move = handling.Manoeuvre(facing, speed)
        if line_to(battle, vehicle, move.end(vehicle)) != "wall":
            return move
    return None


def _drive_order(move: handling.Manoeuvre) -> Action:
    return Action("drive", facing=move.facing, amount=move.speed)


def _fire(
    battle: Battle, unit: Unit, body: Unit, target: Unit, plans: tuple[Plan, ...]
) -> tuple[Action, ...]:
    """The best attack that reaches, and whose blast spares its own side."""
    metres, line = range_to(battle, body, target)
    if line == "wall":
        return ()
    for plan in plans:
        if metres > plan.reach:
            continue
        if plan.largest.scale and body.aboard != target.id:
            in_blast = caught(battle, body, plan.largest, (target.x, target.y))
            if any(each.side == unit.side for each in in_blast):
                continue
        return (Action(plan.verb, target.id, plan.weapon),)
    return ()


@lru_cache(maxsize=4096)
def _plans(
    gunner: Stats, body: Stats, target: Stats, dr: int, fate_die: int, area_number: int | None
) -> tuple[Plan, ...]:
    """The best first, by the damage to expect. With no `area_number` it attacks from inside."""
    full = target.hit_points * WORTH[target.size]

    def worth(chance: float, lowest: int, highest: int) -> float:
        return chance * min(full, mean_excess(lowest, highest, dr))

    def chance_of(arm: Arm) -> float:
        return direct_check(gunner, arm, target, fate_die).chance

    plans = []
    form = "craft" if target.kind == "vehicle" else "person"
    for number, arm in enumerate(body.arms):
        direct = worth(chance_of(arm), arm.lowest, arm.highest)
        plans.append(Plan(direct, "attack", number, arm.reach, arm))
        if area_number is not None and vulnerable(form, target.size, arm):
            chance = d20_check(attack_terms(gunner, arm), ("area", area_number)).chance
            around = worth(chance, arm.lowest * 3 // 4, arm.highest * 3 // 4)
            plans.append(Plan(around, "blast", number, arm.reach - WORTH[target.size] / 2, arm))
    if arms := [arm for arm in body.volley if chance_of(arm)]:
        apart = sum(worth(chance_of(arm), arm.lowest, arm.highest) for arm in arms)
        lowest, highest = sum(arm.lowest for arm in arms), sum(arm.highest for arm in arms)
        summed = worth(min(map(chance_of, arms)) ** len(arms), lowest, highest)
        reach, largest = min(a.reach for a in arms), max(body.volley, key=lambda arm: arm.scale)
        if len(arms) > 1:
            plans.append(Plan(max(apart, summed), "volley", None, reach, largest))
    return tuple(sorted((plan for plan in plans if plan.worth), key=lambda plan: -plan.worth))
