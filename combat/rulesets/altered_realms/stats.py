"""A unit's sheet. Its hit points, DR and speeds are in its own scale."""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct

from combat.engine.dice import Dice
from combat.engine.display import Symbol
from combat.engine.state import Unit
from combat.rulesets.altered_realms.scale import DAMAGES, SCALES, WORTH, Scale
from combat.rulesets.shared.damage_dice import DiceWeapon
from combat.rulesets.shared.fields import (
    ATTACK_HEADINGS,
    HIT_POINT_HEADINGS,
    PEOPLE,
    SHIPS,
    SPEED_HEADINGS,
    Heading,
    stat,
)

SAVE_BY_TIER = {1: 12, 2: 14, 3: 16}
ATTRIBUTES = ("Strength", "Constitution", "Dexterity", "Intellect", "Wisdom", "Charisma")

Score = Annotated[int, Meta(ge=0, le=60)]
Bonus = Annotated[int, Meta(ge=-30, le=30)]
Tiles = Annotated[int, Meta(ge=0, le=100)]

_CREATURES, _VEHICLES = ("creature",), ("vehicle",)
_KIND_WORDS = dict.fromkeys(PEOPLE, "creature") | dict.fromkeys(("craft", *SHIPS), "vehicle")
_POOL_HEADINGS = (
    *HIT_POINT_HEADINGS,
    Heading("DHP", {"scale": "deca"}),
    Heading("HHP", {"scale": "hecto"}),
    Heading("Hull", {"kind": "vehicle"}),
)
_SMALL_ARMOUR = Heading("Armour", pattern=r"^[0-5]\b")
"""Too low for an Armour Class."""


def _attribute(title: str, *also: str) -> Meta:
    headings = title[:3], *also
    return stat(
        title, "For checks. Blank means 10.", also=headings, kinds=_CREATURES, doubtful=True
    )


class Weapon(DiceWeapon, frozen=True):
    scale: Annotated[
        Scale | None,
        stat("Scale", "Of its damage and range. Blank means its carrier's."),
    ] = None
    range: Annotated[
        int,
        Meta(ge=1, le=100_000),
        stat("Range", "In tiles of its scale; 1 is melee.", also=("Rng",), words={"melee": 1}),
    ] = 20
    bonus: Annotated[Bonus, stat("Bonus", "Added to its attack rolls.")] = 0
    tier: Annotated[int, Meta(ge=1, le=3), stat("Tier", "Its blast is saved on 12, 14 or 16.")] = 1
    volley: Annotated[bool, stat("Volley", "It can join a volley.")] = True


class Arm(Struct, frozen=True, cache_hash=True):
    """A weapon as its carrier holds it, with its figures in standard points and metres."""

    name: str
    dice: Dice
    scale: int
    reach: int
    bonus: int
    save: int
    melee: bool
    volley: bool
    highest: int

    @property
    def damage_text(self) -> str:
        return f"{self.dice.text} {DAMAGES[self.scale]}"


class Stats(Struct, frozen=True, dict=True, cache_hash=True, forbid_unknown_fields=True):
    """A creature or vehicle. A vehicle's bonuses are those of its own crew."""

    kind: Annotated[
        Literal["creature", "vehicle"],
        stat("Kind", "People count as creatures, and turrets as vehicles.", words=_KIND_WORDS),
    ] = "creature"
    scale: Annotated[
        Scale,
        stat("Scale", "Deca for cars, ships and turrets; Hecto for what flies."),
    ] = "standard"
    hit_points: Annotated[
        int,
        Meta(ge=1, le=1_000_000),
        stat("Hit points", "HP, DHP or HHP, by scale.", also=_POOL_HEADINGS),
    ] = 10
    dr: Annotated[
        int,
        Meta(ge=0, le=10_000),
        stat("DR", "Damage Reduction, in its own scale.", also=("Damage Reduction", _SMALL_ARMOUR)),
    ] = 0
    armour_class: Annotated[
        int,
        Meta(ge=0, le=50),
        stat("Armour Class", "Attacks hit at or above it.", also=("AC", "Armour")),
    ] = 10
    attack_bonus: Annotated[
        Bonus, stat("Attack bonus", "Added to the d20 of its attacks.", also=ATTACK_HEADINGS)
    ] = 0
    dexterity_save: Annotated[
        Bonus,
        stat("Dexterity save", "Added to its saves against blasts.", also=("Dex save", "Reflex")),
    ] = 0
    initiative: Annotated[
        Bonus, stat("Initiative", "Added to its d20 for turn order.", also=("Init",))
    ] = 0
    footprint: Annotated[
        Annotated[int, Meta(ge=1, le=10**9)] | None,
        stat("Footprint", "In square metres. Blank means one of its tiles."),
    ] = None
    top_speed: Annotated[
        Tiles,
        stat("Top Speed", "Tiles of its scale, in a round or a Movement.", also=SPEED_HEADINGS),
    ] = 6
    handling: Annotated[
        Tiles, stat("Handling", "Tiles sideways or steps of rotation.", kinds=_VEHICLES)
    ] = 2
    acceleration: Annotated[
        Tiles | None,
        stat("Acceleration", "From a module. Blank means half Top Speed.", kinds=_VEHICLES),
    ] = None
    braking: Annotated[
        Tiles | None, stat("Braking", "From a module. Blank means Handling.", kinds=_VEHICLES)
    ] = None
    crew: Annotated[
        int,
        Meta(ge=0, le=1_000_000),
        stat("Crew", "Nameless, trained people.", also=("Complement",), kinds=_VEHICLES),
    ] = 1
    trained: Annotated[
        bool, stat("Trained", "It may drive.", kinds=_CREATURES, by_post={"driver": True})
    ] = False
    extra_acceleration: Annotated[
        Bonus, stat("Extra acceleration", "A driver's skill, trait or ability.", kinds=_CREATURES)
    ] = 0
    extra_braking: Annotated[
        Bonus, stat("Extra braking", "A driver's skill, trait or ability.", kinds=_CREATURES)
    ] = 0
    repair_bonus: Annotated[
        Bonus, stat("Repair bonus", "Added to an engineer's repair rolls.", kinds=_CREATURES)
    ] = 0
    strength: Annotated[Score | None, _attribute("Strength")] = None
    constitution: Annotated[Score | None, _attribute("Constitution")] = None
    dexterity: Annotated[Score | None, _attribute("Dexterity")] = None
    intellect: Annotated[Score | None, _attribute("Intellect", "Intelligence")] = None
    wisdom: Annotated[Score | None, _attribute("Wisdom")] = None
    charisma: Annotated[Score | None, _attribute("Charisma")] = None
    symbol: Annotated[Symbol | None, stat("Symbol", "Blank picks one by kind and scale.")] = None
    weapons: Annotated[
        tuple[Weapon, ...], Meta(max_length=12), stat("Weapons", also=("Attack",))
    ] = ()

    @cached_property
    def size(self) -> int:
        """Its place among the scales."""
        return SCALES.index(self.scale)

    @cached_property
    def attributes(self) -> dict[str, int]:
        """Those that the sheet gives."""
        scores = {name: getattr(self, name.lower()) for name in ATTRIBUTES}
        return {name: score for name, score in scores.items() if score is not None}

    @cached_property
    def square_metres(self) -> int:
        return self.footprint or WORTH[self.size] ** 2

    @cached_property
    def arms(self) -> tuple[Arm, ...]:
        return tuple(map(self._arm, self.weapons))

    @cached_property
    def volley(self) -> tuple[Arm, ...]:
        """The weapons that fire together; none unless there are two."""
        arms = tuple(arm for arm in self.arms if arm.volley)
        return arms if len(arms) > 1 else ()

    def _arm(self, weapon: Weapon) -> Arm:
        dice, scale = weapon.dice, SCALES.index(weapon.scale or self.scale)
        return Arm(
            name=weapon.name,
            dice=dice,
            scale=scale,
            reach=weapon.range * WORTH[scale],
            bonus=weapon.bonus,
            save=SAVE_BY_TIER[weapon.tier],
            melee=weapon.range == 1,
            volley=weapon.volley,
            highest=dice.maximum * WORTH[scale],
        )


def stats_of(unit: Unit) -> Stats:
    return unit.sheet.read(Stats)
