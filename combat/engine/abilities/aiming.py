"""Whom an ability can be used on, and whom its area takes in."""

import math

from combat.engine.battle import Battle
from combat.engine.errors import Impossible, Refused
from combat.engine.geometry import distance, in_square, length_text, square
from combat.engine.state import Ability, Action, Grid, Point, Unit
from combat.engine.terrain.ground import ground_of
from combat.engine.terrain.walking import BLOCKED

ZONE_LENGTH = 20
"""The metres that a zone counts for, since its width on the map stands for no length."""


def candidates(battle: Battle, unit: Unit, ability: Ability) -> list[Unit]:
    """What its menu offers, nearest first."""
    state, body = battle.state, battle.state.body(unit)
    host = battle.units.get(unit.aboard or "")
    if ability.target == "self" or (ability.target == "craft" and unit.form == "craft"):
        return [unit]
    if ability.target == "craft":
        return [host] if host and host.side == unit.side else []
    near = sorted(battle.others(unit), key=lambda other: distance(body, other))
    if ability.target == "friend":
        riders = [each for each in state.aboard(body.id) if state.body(each) is not each]
        return [each for each in (body, *riders, *near) if each.side == unit.side]
    around = battle.units.get(body.aboard or "")
    if around and ability.target == "enemy" and not around.is_hidden_from(unit.side):
        near.append(around)
    wanted = (each for each in near if each.status == "active")
    return [each for each in wanted if (each.side != unit.side) == ability.is_hostile]


def aim_of(battle: Battle, unit: Unit, ability: Ability, action: Action) -> Unit | Point:
    """Refuses what it cannot be used on from where the unit stands."""
    if action.to is not None and (ability.target != "area" or action.target is not None):
        raise Refused(f"{ability.name} takes a unit" + ", or else a place" * bool(ability.area))
    if ability.target in ("self", "craft"):
        own = candidates(battle, unit, ability)
        if not own:
            raise Impossible(f"{unit.name} is aboard no craft of its side")
        if action.target not in (None, own[0].id):
            raise Refused(f"{ability.name} can only be used on {own[0].name}")
        return own[0]
    body = battle.state.body(unit)
    aim = action.to or _target(battle, unit, body, ability, action)
    if isinstance(aim, Unit) and battle.state.body(aim).id == body.id and not ability.area:
        return aim
    if body is not unit and unit.post is None:
        raise Impossible("a passenger reaches only those aboard")
    if not (isinstance(aim, Unit) and aim.id == body.aboard):
        _check_reach(battle, unit, ability, place_of(aim))
    return aim


def _target(battle: Battle, unit: Unit, body: Unit, ability: Ability, action: Action) -> Unit:
    if ability.target == "friend":
        for rider in battle.state.aboard(body.id):
            rides = battle.state.body(rider) is not rider
            if rider.id == action.target and rides and rider.side == unit.side:
                return rider
    target = battle.target(unit, action)
    if ability.target == "area":
        if target.id == body.aboard:
            raise Refused(f"{target.name} is not on this map")
    elif (target.side == unit.side) != (ability.target == "friend"):
        raise Refused(f"{target.name} is not {'an enemy' if ability.is_hostile else 'a friend'}")
    elif ability.is_hostile and target.status != "active":
        raise Refused(f"{target.name} is already down")
    return target


def place_of(aim: Unit | Point) -> Point:
    return (aim.x, aim.y) if isinstance(aim, Unit) else aim


def _spot(grid: Grid, point: Point) -> Point:
    """Among zones, only the zone counts."""
    if grid.layout != "zones":
        return point
    return square(point, grid.increment)[0] * grid.increment, 0


def reach_on(grid: Grid, metres: float) -> int:
    """A length as the map has it."""
    if grid.layout != "zones":
        return int(metres)
    return int(metres // ZONE_LENGTH) * grid.increment + (grid.increment - 1) // 2


def side_on(grid: Grid, ability: Ability) -> int:
    """That of its area, as the map has it."""
    if grid.layout == "zones" and ability.area:
        return 2 * reach_on(grid, ability.area / 2)
    return math.ceil(ability.area)


def _check_reach(battle: Battle, unit: Unit, ability: Ability, point: Point) -> None:
    body, fight = battle.state.body(unit), battle.fight_of(unit)
    grid = fight.now.grid
    here, there = _spot(grid, (body.x, body.y)), _spot(grid, point)
    metres = math.dist(here, there)
    if grid.layout == "zones":
        metres *= ZONE_LENGTH / grid.increment
    if metres > ability.range:
        raise Refused(f"out of range: {length_text(metres)}, reach {length_text(ability.range)}")
    if ground_of(battle.state, fight).line(here, there) == "wall":
        raise Refused(BLOCKED)


def in_the_area(battle: Battle, unit: Unit, ability: Ability, point: Point) -> list[Unit]:
    """Friend or enemy, seen or not, unless a wall shelters it."""
    fight = battle.fight_of(unit)
    grid, ground = fight.now.grid, ground_of(battle.state, fight)
    centre, side = _spot(grid, point), side_on(grid, ability)
    return [
        each
        for each in battle.state.members(fight.id)
        if each.status in ("active", "down")
        and in_square(centre, side, *(spot := _spot(grid, (each.x, each.y))))
        and ground.line(centre, spot) != "wall"
    ]
