"""A unit's sheet."""

from functools import cached_property
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from combat.engine.dice import Dice
from combat.engine.display import Symbol
from combat.engine.state import Name, Unit
from combat.rulesets.shared.damage_dice import DamageText, read_damage

Scale = Literal["personal", "vehicle", "starship", "space_station"]
Band = Literal["close", "short", "medium", "long", "distant"]
Armour = Literal["none", "light", "medium", "heavy"]

SCALES: tuple[Scale, ...] = get_args(Scale)
BANDS: tuple[Band, ...] = get_args(Band)
DAMAGE_REDUCTION = {"none": 0, "light": 1, "medium": 2, "heavy": 3}
MANEUVERABILITY_CAP = {"light": 16, "medium": 13, "heavy": 10}

Attribute = Annotated[int, Meta(ge=1, le=40)]
_BLANK = "Blank means 10 + Hit Dice."


class Weapon(Struct, frozen=True, dict=True, cache_hash=True, forbid_unknown_fields=True):
    name: Annotated[Name, Meta(title="Weapon")]
    damage: DamageText = "1d6"
    range: Annotated[
        Band,
        Meta(title="Range", description="Its farthest band. A close weapon is a melee weapon."),
    ] = "medium"
    shots: Annotated[
        int, Meta(ge=1, le=10, title="Shots", description="The most it can fire in one Action.")
    ] = 1

    def __post_init__(self) -> None:
        read_damage(self.damage)

    @cached_property
    def dice(self) -> Dice:
        return read_damage(self.damage)

    @cached_property
    def band(self) -> int:
        return BANDS.index(self.range)


class Stats(Struct, frozen=True, dict=True, cache_hash=True, forbid_unknown_fields=True):
    """A person, creature or craft. A craft's Hit Dice and attributes are those of its own crew."""

    kind: Annotated[
        Literal["person", "craft"],
        Meta(title="Kind", description="Creatures and robots count as people."),
    ] = "person"
    scale: Annotated[
        Scale,
        Meta(title="Scale", description="Personal takes in vehicles for up to six people."),
    ] = "personal"
    hit_dice: Annotated[
        int,
        Meta(ge=0, le=30, title="Hit Dice", description="For a player character, their Level."),
    ] = 1
    hit_points: Annotated[
        int, Meta(ge=1, le=1_000_000, title="Hit points", description="For a craft, its Hull.")
    ] = 6
    armour: Annotated[
        Armour, Meta(title="Armour", description="Light, medium and heavy give DR 1, 2 and 3.")
    ] = "none"
    physique: Annotated[
        Attribute | None, Meta(title="Physique", description=f"For melee. {_BLANK}")
    ] = None
    agility: Annotated[
        Attribute | None,
        Meta(title="Agility", description=f"For shooting, defence and turn order. {_BLANK}"),
    ] = None
    intellect: Annotated[
        Attribute | None, Meta(title="Intellect", description=f"For repairs. {_BLANK}")
    ] = None
    maneuverability: Annotated[
        Attribute,
        Meta(title="Maneuverability", description="Craft only. It caps the pilot's Agility."),
    ] = 18
    crew: Annotated[
        int,
        Meta(ge=0, le=1_000_000, title="Crew", description="Craft only. Nameless people aboard."),
    ] = 1
    fixed: Annotated[bool, Meta(title="Fixed", description="It cannot move.")] = False
    symbol: Annotated[
        Symbol | None, Meta(title="Symbol", description="Blank picks one by kind and scale.")
    ] = None
    weapons: Annotated[tuple[Weapon, ...], Meta(max_length=12, title="Weapons")] = ()

    @cached_property
    def size(self) -> int:
        """Its place among the scales."""
        return SCALES.index(self.scale)

    @cached_property
    def attributes(self) -> dict[str, int]:
        given = {"Physique": self.physique, "Agility": self.agility, "Intellect": self.intellect}
        return {name: value or 10 + self.hit_dice for name, value in given.items()}

    @cached_property
    def agility_cap(self) -> int:
        """A craft's Maneuverability, which its armour caps in turn."""
        return min(self.maneuverability, MANEUVERABILITY_CAP.get(self.armour, self.maneuverability))

    @cached_property
    def firepower(self) -> int:
        """Its best weapon's mean damage to a target of Personal scale."""
        return round(max([0, *(each.dice.mean for each in self.weapons)]) * (self.size + 1))


def stats_of(unit: Unit) -> Stats:
    return unit.sheet.read(Stats)


def piloted_agility(pilot: Stats, body: Stats) -> int:
    """A pilot's Agility is capped by Maneuverability. On foot, nothing caps it."""
    agility = pilot.attributes["Agility"]
    return min(agility, body.agility_cap) if body.kind == "craft" else agility
