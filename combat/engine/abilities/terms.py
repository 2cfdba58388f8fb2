"""What the names in a ruling stand for in a game: its check, dice, scales and counters."""

from collections.abc import Iterator, Sequence
from typing import Any

from combat.engine.battle import Battle
from combat.engine.commands import RuleOn
from combat.engine.dice import Dice, parse_dice
from combat.engine.display import Counter
from combat.engine.errors import Refused, concerning
from combat.engine.ruleset import Ruleset
from combat.engine.sheets.checks import Check
from combat.engine.sheets.extras import counters_of
from combat.engine.state import Ability, Effect, Unit

_USES_IN_A_FIGHT = 12
"""To the computer, a counter that pays for this many is as good as full."""


def check_for(battle: Battle, unit: Unit, ruling: Ability | RuleOn) -> Check | None:
    if ruling.skill is not None:
        if ruling.dice is not None:
            raise Refused("a check takes a skill or dice, not both")
        return battle.rules.check_named(battle, unit, ruling.skill, ruling.modifier)
    if ruling.dice is None:
        return None
    return Check("", battle.rules.dice(ruling.dice), ruling.needs, ruling.passes)


def scale_named(rules: Ruleset[Any], name: str | None) -> str:
    """With no name, the smallest."""
    scales = rules.damage_scales
    if name is None:
        return min(scales, key=scales.__getitem__)
    if name not in scales:
        raise Refused(f"the damage scales are {', '.join(scales)}")
    return name


def dice_of(effect: Effect) -> Dice | None:
    """As for a weapon's damage, a d10 reads 1 to 10 in every game."""
    text = effect.damage or effect.heal
    return parse_dice(text) if text else None


def find_counter(rules: Ruleset[Any], stats: Any, name: str) -> tuple[str, Counter] | None:
    """By its label or its key."""
    for key, counter in counters_of(rules, stats).items():
        if not counter.internal and name.casefold() in (key.casefold(), counter.label.casefold()):
            return key, counter
    return None


def counter_named(rules: Ruleset[Any], stats: Any, name: str) -> tuple[str, Counter]:
    found = find_counter(rules, stats, name)
    if found is None:
        known = ", ".join(
            each.label for each in counters_of(rules, stats).values() if not each.internal
        )
        raise Refused(f"it has no counter {name!r}, only {known}")
    return found


def paying_tracks(rules: Ruleset[Any], unit: Unit) -> dict[str, int]:
    """The counters that its abilities cost, each with the most that matters."""
    most: dict[str, int] = {}
    for ability in unit.abilities:
        if ability.counter and (found := find_counter(rules, rules.stats(unit), ability.counter)):
            key, counter = found
            enough = counter.minimum + _USES_IN_A_FIGHT * ability.cost * counter.per_point
            most[key] = max(most.get(key, 0), enough)
    return most


def dice_in(battle: Battle, unit: Unit) -> Iterator[Dice]:
    """All that its abilities may roll."""
    for ability in unit.abilities:
        if check := check_for(battle, unit, ability):
            yield check.dice
        yield from filter(None, map(dice_of, ability.success + ability.failure))


def check_abilities(rules: Ruleset[Any], stats: Any, abilities: Sequence[Ability]) -> None:
    """All but their skills, which only a unit in a battle can be asked for."""
    names = [ability.name for ability in abilities]
    for ability in abilities:
        with concerning(ability.name):
            if names.count(ability.name) > 1:
                raise Refused("two abilities have this name")
            _check_ability(rules, stats, ability)


def _check_ability(rules: Ruleset[Any], stats: Any, ability: Ability) -> None:
    if ability.target not in ("self", "craft") and ability.range <= 0:
        raise Refused("it needs a range")
    if (ability.target == "area") != bool(ability.area) or ability.area < 0:
        raise Refused("give an area if its target is one, and not otherwise")
    if ability.failure and not (ability.skill or ability.dice):
        raise Refused("with no check it cannot fail")
    if ability.dice:
        rules.dice(ability.dice)
    if ability.counter:
        counter_named(rules, stats, ability.counter)
    for effect in ability.success + ability.failure:
        kinds = effect.damage, effect.heal, effect.condition, effect.counter
        if sum(kind is not None for kind in kinds) != 1:
            raise Refused("an effect has one of damage, heal, condition and counter")
        if (effect.counter is None) == bool(effect.change):
            raise Refused("an effect's counter and change go together")
        if (dice := dice_of(effect)) and dice.maximum <= 0:
            raise Refused(f"{dice.text} is never above 0")
        scale_named(rules, effect.scale)
        if effect.counter and (effect.on == "user" or ability.target == "self"):
            counter_named(rules, stats, effect.counter)


def check_abilities_of(battle: Battle, unit: Unit) -> None:
    check_abilities(battle.rules, battle.rules.stats(unit), unit.abilities)
    for ability in unit.abilities:
        check_for(battle, unit, ability)
