"""An ability in words, for its card, its button and its preview."""

from collections.abc import Sequence

from combat.engine.geometry import length_text
from combat.engine.state import Ability, Effect, Unit

_TARGETS = {"self": "itself", "craft": "its craft", "friend": "a friend", "enemy": "an enemy"}


def effects_text(effects: Sequence[Effect]) -> str:
    return ", ".join(
        _effect_text(each) + (" for its user" if each.on == "user" else "") for each in effects
    )


def _effect_text(effect: Effect) -> str:
    if condition := effect.condition:
        rounds = condition.rounds
        return condition.name + (f" for {rounds} round{'s' * (rounds > 1)}" if rounds else "")
    if effect.counter:
        return f"{effect.counter} {effect.change:+}"
    deed = "damage" if effect.damage else "healing"
    return " ".join(filter(None, (effect.damage or effect.heal, effect.scale, deed)))


def outcomes_text(ability: Ability) -> str:
    failing = ability.failure and f"on a failure, {effects_text(ability.failure)}"
    return "; ".join(text for text in (effects_text(ability.success), failing) if text)


def ability_text(ability: Ability, unit: Unit) -> str:
    aim = _TARGETS.get(ability.target) or f"an area {length_text(ability.area)} across"
    if ability.target not in ("self", "craft"):
        aim += f" within {length_text(ability.range)}"
    check = ability.skill or ability.dice
    if ability.skill and ability.modifier:
        check = f"{check} {ability.modifier:+}"
    parts = (
        f"On {aim}",
        check and f"checks {check}",
        outcomes_text(ability),
        ability.counter and f"costs {ability.cost} {ability.counter}",
        ability.uses and f"{unit.uses_left(ability)} of {ability.uses} uses left",
    )
    return "; ".join(text for text in parts if text)
