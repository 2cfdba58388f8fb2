"""A weapon's damage, as a sheet gives it."""

from functools import cached_property
from typing import Annotated

from msgspec import Meta, Struct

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
    if any(pool.keep or pool.sign < 0 or not pool.lowest for pool in dice.pools):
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


def mean_excess(lowest: int, highest: int, armour: int) -> float:
    """About how much of a roll gets past armour, taking its totals as equally likely."""
    if highest <= armour:
        return 0.0
    if lowest >= armour:
        return (lowest + highest) / 2 - armour
    best = highest - armour
    return best * (best + 1) / 2 / (highest - lowest + 1)


def overkill_text(points: float) -> str:
    """A wound's line gives what was lost, as the report does. This is the rest of the blow."""
    return f" ({points:.12g} overkill)" if points else ""
