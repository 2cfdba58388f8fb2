"""What an ability does to those whom it reaches."""

from collections.abc import Sequence

from combat.engine.abilities.terms import dice_of, find_counter, scale_named
from combat.engine.battle import Battle
from combat.engine.conditions import add_condition, imposed
from combat.engine.dice import Roll, Working
from combat.engine.events import Acted, Damaged, StatusChanged, TracksSet
from combat.engine.nesting import defeat
from combat.engine.sheets.extras import full_toughness
from combat.engine.state import MAX_CONDITIONS, Effect, Unit

Rolled = list[tuple[Effect, Roll | None]]


def roll_effects(battle: Battle, effects: Sequence[Effect], by: Unit | None, name: str) -> Rolled:
    """One roll serves all in an area."""
    return [
        (effect, battle.roll(dice, by, f"the effect of {name}") if dice else None)
        for effect in effects
        for dice in [dice_of(effect)]
    ]


def mean_damage(battle: Battle, effects: Sequence[Effect]) -> float:
    """To the target, in the smallest scale."""
    scales = battle.rules.damage_scales
    return sum(
        max(0, dice.mean) * scales[scale_named(battle.rules, effect.scale)]
        for effect in effects
        if effect.damage and effect.on == "target" and (dice := dice_of(effect))
    )


def mean_healing(battle: Battle, unit: Unit, effect: Effect) -> float:
    """In the smallest scale, and no more than it lacks."""
    rules, dice = battle.rules, dice_of(effect) if effect.heal else None
    if dice is None:
        return 0
    lacks = full_toughness(rules, unit) - rules.toughness(unit)
    return min(lacks, dice.mean * rules.damage_scales[scale_named(rules, effect.scale)])


def apply_effects(battle: Battle, user: Unit, rolled: Rolled, targets: Sequence[Unit]) -> None:
    for effect, roll in rolled:
        for named in [user] if effect.on == "user" else targets:
            unit = battle.units[named.id]
            if unit.status not in ("active", "down"):
                continue
            if roll is not None:
                _harm_or_heal(battle, user, unit, effect, max(0, roll.total))
            elif effect.counter is not None:
                _change_counter(battle, unit, effect.counter, effect.change)
            elif effect.condition is not None and len(unit.conditions) < MAX_CONDITIONS:
                add_condition(battle, unit, imposed(effect.condition))
            _rise_or_fall(battle, unit)


def _harm_or_heal(battle: Battle, user: Unit, unit: Unit, effect: Effect, amount: int) -> None:
    rules, first = battle.rules, len(battle.events)
    if effect.heal:
        rules.heal(battle, unit, amount, scale_named(rules, effect.scale))
    elif unit.status == "active":
        rules.harm(battle, unit, amount, scale_named(rules, effect.scale))
        for event in battle.events[first:]:
            if type(event) is Damaged and event.unit == unit.id != user.id:
                event.by = user.id  # `harm` knows of no attacker, and reports credit one.


def _change_counter(battle: Battle, unit: Unit, name: str, change: int) -> None:
    """A unit that lacks it is not affected."""
    if found := find_counter(battle.rules, battle.rules.stats(unit), name):
        key, counter = found
        was = unit.tracks[key]
        now = max(counter.minimum, min(was + change * counter.per_point, counter.maximum))
        working = Working(result=f"{counter.label} {(now - was) / counter.per_point:+.12g}")
        with battle.causing(Acted(unit.id, "is affected", working=working)):
            battle.emit(TracksSet(unit.id, {key: now}))


def _rise_or_fall(battle: Battle, was: Unit) -> None:
    unit, is_beaten = battle.units[was.id], battle.rules.is_beaten
    if unit.status == "active" and is_beaten(unit):
        defeat(battle, unit)
    elif unit.status == "down" and is_beaten(was) and not is_beaten(unit):
        battle.emit(StatusChanged(unit.id, "active"))
