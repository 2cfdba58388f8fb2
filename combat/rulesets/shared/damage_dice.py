"""A weapon's damage, as a sheet gives it."""

from collections.abc import Sequence
from functools import cached_property
from math import sqrt
from statistics import NormalDist
from typing import Annotated

from msgspec import Meta, Struct

from combat.engine.battle import Battle
from combat.engine.dice import Dice, parse_dice
from combat.engine.errors import Refused
from combat.engine.state import Name
from combat.rulesets.shared.fields import DAMAGE_HEADINGS, WEAPON_HEADINGS, stat

MAX_DAMAGE_DICE = 40
MAX_DAMAGE = 1_000_000

DamageText = Annotated[
    str,
    Meta(min_length=1, max_length=40, title="Damage", description="Dice or a number: 2d6+1, 8"),
]


def read_damage(text: str) -> Dice:
    """Raises `ValueError`, which is how a sheet refuses a value."""
    try:
        dice = parse_dice(text)
    except Refused as refusal:
        raise ValueError(f"damage: {refusal}") from None
    if any(not pool.is_plain or pool.sign < 0 or not pool.lowest for pool in dice.pools):
        raise ValueError(f"damage {text!r} must be plain dice and a number, such as 2d6+1")
    if len(dice.each) > MAX_DAMAGE_DICE:
        raise ValueError(f"damage {text!r} has more than {MAX_DAMAGE_DICE} dice")
    if not 0 < dice.maximum <= MAX_DAMAGE or dice.minimum < -MAX_DAMAGE:
        raise ValueError(f"the most that damage {text!r} can do must be 1 to {MAX_DAMAGE:,}")
    return dice


class DiceWeapon(Struct, frozen=True, dict=True, cache_hash=True, forbid_unknown_fields=True):
    """The first fields of a weapon whose damage is rolled."""

    name: Annotated[Name, stat("Weapon", also=WEAPON_HEADINGS)]
    damage: Annotated[DamageText, stat("Damage", also=DAMAGE_HEADINGS, essential=True)] = "1d6"

    def __post_init__(self) -> None:
        read_damage(self.damage)

    @cached_property
    def dice(self) -> Dice:
        return read_damage(self.damage)


def variance_of(dice: Dice) -> float:
    return sum(pool.count * (pool.sides**2 - 1) / 12 for pool in dice.pools)


def mean_excess(mean: float, variance: float, highest: int, armour: int) -> float:
    """About how much of a roll gets past armour, taking its totals as a bell curve."""
    if highest <= armour:
        return 0.0
    if not variance:
        return max(0.0, mean - armour)
    curve = NormalDist(mean, sqrt(variance))
    return (mean - armour) * (1 - curve.cdf(armour)) + variance * curve.pdf(armour)


def some_hits(battle: Battle, chances: Sequence[float]) -> list[int]:
    """Which of several shots hit, given that at least one does."""
    hits = [0] if len(chances) == 1 else []
    while not hits:
        hits = [shot for shot, chance in enumerate(chances) if battle.chance() < chance]
    return hits


def overkill_text(points: float) -> str:
    """A wound's line gives what was lost, as the report does. This is the rest of the blow."""
    return f" ({points:.12g} overkill)" if points else ""
