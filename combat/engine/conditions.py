"""Conditions: gaining them, losing them, and what they do to an attack."""

from msgspec.structs import replace

from combat.engine.battle import Battle
from combat.engine.dice import Term
from combat.engine.errors import Refused
from combat.engine.events import ConditionsSet
from combat.engine.ruleset import Verb
from combat.engine.state import LIVING, MAX_CONDITIONS, Action, Condition, Unit


def add_condition(battle: Battle, unit: Unit, condition: Condition) -> None:
    """It replaces one of the same name."""
    kept = _without(battle.units[unit.id], condition.name)
    if len(kept) >= MAX_CONDITIONS:
        raise Refused(f"{unit.name} already has {MAX_CONDITIONS} conditions")
    battle.emit(ConditionsSet(unit.id, (*kept, condition), gained=(condition.name,)))


def lift_condition(battle: Battle, unit: Unit, name: str) -> None:
    unit = battle.units[unit.id]
    kept = _without(unit, name)
    if kept != unit.conditions:
        battle.emit(ConditionsSet(unit.id, kept, lost=(name,)))


def _without(unit: Unit, name: str) -> tuple[Condition, ...]:
    return tuple(each for each in unit.conditions if each.name != name)


def imposed(condition: Condition) -> Condition:
    """One that comes from outside its bearer's own turn."""
    return replace(condition, waits=condition.ends == "turn_start" and bool(condition.rounds))


def count_down(battle: Battle, unit_id: str, moment: str) -> None:
    unit = battle.units[unit_id]
    if not (conditions := unit.conditions) or unit.status not in LIVING:
        return
    kept, lost = [], []
    for each in conditions:
        if each.rounds is None or each.ends != moment:
            kept.append(each)
        elif each.waits:
            kept.append(replace(each, waits=False))
        elif each.rounds > 1:
            kept.append(replace(each, rounds=each.rounds - 1))
        elif not each.routine:
            lost.append(each.name)
    if tuple(kept) != conditions:
        battle.emit(ConditionsSet(unit_id, tuple(kept), lost=tuple(lost)))


def check_free_to(body: Unit, deed: str) -> None:
    """`deed` is one of those that a condition `stops`."""
    for condition in body.conditions:
        if condition.stops == deed:
            raise Refused(f"{body.name} is {condition.name.lower()}")


def is_a_move(verb: Verb, action: Action) -> bool:
    return verb.moves or (verb.rehearsed and action.to is not None)


def check_not_stopped(body: Unit, verb: Verb, action: Action) -> None:
    if is_a_move(verb, action) or verb.helps == "defends":
        check_free_to(body, "moves")
    if verb.reveals or verb.helps == "waits":
        check_free_to(body, "attacks")


def condition_terms(attacker: Unit, target: Unit) -> list[Term]:
    """Positive terms help the attacker."""
    if not attacker.conditions and not target.conditions:
        return []
    helps = [(each.name, each.attack) for each in attacker.conditions if each.attack]
    return helps + [(each.name, -each.defence) for each in target.conditions if each.defence]
