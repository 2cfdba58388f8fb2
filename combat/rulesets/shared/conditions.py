"""Conditions that the rules give, and know again by their names."""

from msgspec.structs import replace

from combat.engine.battle import Battle
from combat.engine.conditions import add_condition, lift_condition
from combat.engine.state import MAX_CONDITIONS, Condition, Unit

THROUGH_NEXT_ROUND = 2
TARGETED = "Targeted: "
"""Followed by one of the game's systems."""


def has_condition(unit: Unit, name: str) -> bool:
    return any(each.name == name for each in unit.conditions)


def give_condition(battle: Battle, unit: Unit, condition: Condition) -> None:
    """One that already has as many as a unit can hold goes without."""
    if len(battle.units[unit.id].conditions) < MAX_CONDITIONS:
        is_brief = condition.rounds in (1, THROUGH_NEXT_ROUND) and not condition.stops
        add_condition(battle, unit, replace(condition, routine=is_brief))


def systems_hit(battle: Battle, craft_id: str) -> list[str]:
    """Those that were targeted on a craft that has just been hit, and no longer are."""
    craft = battle.units[craft_id]
    if craft.status != "active" or craft.form != "craft":
        return []
    systems = [each for each in battle.rules.systems if has_condition(craft, TARGETED + each)]
    for system in systems:
        lift_condition(battle, craft, TARGETED + system)
    return systems
