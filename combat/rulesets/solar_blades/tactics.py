"""How the computer spends a turn."""

from combat.engine.battle import Battle
from combat.engine.state import Action, Point, Unit
from combat.rulesets.shared.posts import ENGINEER, GUNNER, hindrance
from combat.rulesets.shared.support import EVADE, REPAIR, needs_repair
from combat.rulesets.solar_blades import zones
from combat.rulesets.solar_blades.attacks import attack_test, attribute_for, range_to
from combat.rulesets.solar_blades.scale import ranked_blows
from combat.rulesets.solar_blades.stats import stats_of


def engage(battle: Battle, unit: Unit, target: Unit) -> tuple[Action, ...]:
    """Closes to the range of its hardest weapon, and fires the best that reaches on the way."""
    body = battle.state.body(unit)
    if unit.post == ENGINEER:
        return (REPAIR,) if needs_repair(battle, body) else ()
    stats = stats_of(body)
    ranked = ranked_blows(stats, stats_of(target), body.aboard == target.id)
    band, line = range_to(battle, body, target)
    if not ranked or line == "wall":
        return ()

    steps = []
    if band > stats.weapons[ranked[0][0]].band:
        steps = _path(battle, unit, body, zones.zone_at(target.x))
    close_in = Action("move", target.id)
    if not hindrance(battle, unit, body, GUNNER):
        if steps:
            band = zones.band_between(steps[0], zones.zone_at(target.x))
        for number, _ in ranked:
            if band <= stats.weapons[number].band:
                attack = _attack(battle, unit, body, target, number)
                return (close_in, attack) if steps else (attack,)
    elif not steps and zones.can_move(battle, unit, body):
        return (EVADE,)
    return (close_in,) * len(steps)


def head_for(battle: Battle, unit: Unit, goal: Point) -> tuple[Action, ...]:
    body = battle.state.body(unit)
    steps = _path(battle, unit, body, zones.zone_at(goal[0]))
    return tuple([Action("move", to=(zone * zones.ZONE, body.y)) for zone in steps])


def _path(battle: Battle, unit: Unit, body: Unit, goal: int) -> list[int]:
    """The zones that a Movement, and the Action spent as another, would reach."""
    if not zones.can_move(battle, unit, body):
        return []
    steps: list[int] = []
    here = zones.zone_at(body.x)
    while here != goal and len(steps) < 2:
        there = zones.step_toward(here, goal)
        if zones.line_across(battle, body, here, there) == "wall":
            break
        steps.append(here := there)
    return steps


def _attack(battle: Battle, unit: Unit, body: Unit, target: Unit, number: int) -> Action:
    weapon = stats_of(body).weapons[number]
    if weapon.shots == 1:
        return Action("attack", target.id, number)
    # Each extra shot costs two good faces, so n shots expect n * (faces - 2n + 2) hits in 20.
    faces = attack_test(battle, unit, body, target, attribute_for(weapon)).good_faces
    return Action("attack", target.id, number, amount=min(weapon.shots, faces // 4 + 1))
