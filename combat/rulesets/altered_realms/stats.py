"""A unit's sheet. Its hit points, DR and speeds are in its own scale."""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct

from combat.engine.dice import Dice
from combat.engine.display import Symbol
from combat.engine.state import Name, Unit
from combat.rulesets.altered_realms.scale import SCALES, WORTH, Scale
from combat.rulesets.shared.damage_dice import DamageText, read_damage

SAVE_BY_TIER = {1: 12, 2: 14, 3: 16}

Bonus = Annotated[int, Meta(ge=-30, le=30)]
Tiles = Annotated[int, Meta(ge=0, le=100)]


class Weapon(Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[Name, Meta(title="Weapon")]
    damage: DamageText = "1d6"
    scale: Annotated[
        Scale | None,
        Meta(title="Scale", description="Of its damage and range. Blank means its carrier's."),
    ] = None
    range: Annotated[
        int, Meta(ge=1, le=100_000, title="Range", description="In tiles of its scale; 1 is melee.")
    ] = 20
    bonus: Annotated[Bonus, Meta(title="Bonus", description="Added to its attack rolls.")] = 0
    tier: Annotated[
        int, Meta(ge=1, le=3, title="Tier", description="Its blast is saved on 12, 14 or 16.")
    ] = 1
    volley: Annotated[bool, Meta(title="Volley", description="It can join a volley.")] = True

    def __post_init__(self) -> None:
        read_damage(self.damage)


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
    lowest: int
    highest: int


class Stats(Struct, frozen=True, dict=True, cache_hash=True, forbid_unknown_fields=True):
    """A creature or vehicle. A vehicle's bonuses are those of its own crew."""

    kind: Annotated[
        Literal["creature", "vehicle"],
        Meta(title="Kind", description="People count as creatures, and turrets as vehicles."),
    ] = "creature"
    scale: Annotated[
        Scale,
        Meta(title="Scale", description="Deca for cars, ships and turrets; Hecto for what flies."),
    ] = "standard"
    hit_points: Annotated[
        int, Meta(ge=1, le=1_000_000, title="Hit points", description="HP, DHP or HHP, by scale.")
    ] = 10
    dr: Annotated[
        int, Meta(ge=0, le=10_000, title="DR", description="Damage Reduction, in its own scale.")
    ] = 0
    armour_class: Annotated[
        int, Meta(ge=0, le=50, title="Armour Class", description="Attacks hit at or above it.")
    ] = 10
    attack_bonus: Annotated[
        Bonus, Meta(title="Attack bonus", description="Added to the d20 of its attacks.")
    ] = 0
    dexterity_save: Annotated[
        Bonus, Meta(title="Dexterity save", description="Added to its saves against blasts.")
    ] = 0
    initiative: Annotated[
        Bonus, Meta(title="Initiative", description="Added to its d20 for turn order.")
    ] = 0
    footprint: Annotated[
        Annotated[int, Meta(ge=1, le=10**9)] | None,
        Meta(title="Footprint", description="In square metres. Blank means one of its tiles."),
    ] = None
    top_speed: Annotated[
        Tiles, Meta(title="Top Speed", description="Tiles of its scale, in a round or a Movement.")
    ] = 6
    handling: Annotated[
        Tiles, Meta(title="Handling", description="Vehicles: tiles sideways or steps of rotation.")
    ] = 2
    acceleration: Annotated[
        Tiles | None,
        Meta(title="Acceleration", description="From a module. Blank means half Top Speed."),
    ] = None
    braking: Annotated[
        Tiles | None, Meta(title="Braking", description="From a module. Blank means Handling.")
    ] = None
    crew: Annotated[
        int,
        Meta(ge=0, le=1_000_000, title="Crew", description="Vehicles: nameless, trained people."),
    ] = 1
    trained: Annotated[bool, Meta(title="Trained", description="Creatures: it may drive.")] = False
    extra_acceleration: Annotated[
        Bonus, Meta(title="Extra acceleration", description="A driver's skill, trait or ability.")
    ] = 0
    extra_braking: Annotated[
        Bonus, Meta(title="Extra braking", description="A driver's skill, trait or ability.")
    ] = 0
    repair_bonus: Annotated[
        Bonus, Meta(title="Repair bonus", description="Added to an engineer's repair rolls.")
    ] = 0
    symbol: Annotated[
        Symbol | None, Meta(title="Symbol", description="Blank picks one by kind and scale.")
    ] = None
    weapons: Annotated[tuple[Weapon, ...], Meta(max_length=12, title="Weapons")] = ()

    @cached_property
    def size(self) -> int:
        """Its place among the scales."""
        return SCALES.index(self.scale)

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

    @cached_property
    def firepower(self) -> int:
        """Its best weapon's mean damage, in standard points."""
        return round(max([0, *(arm.dice.mean * WORTH[arm.scale] for arm in self.arms)]))

    def _arm(self, weapon: Weapon) -> Arm:
        dice, scale = read_damage(weapon.damage), SCALES.index(weapon.scale or self.scale)
        return Arm(
            name=weapon.name,
            dice=dice,
            scale=scale,
            reach=weapon.range * WORTH[scale],
            bonus=weapon.bonus,
            save=SAVE_BY_TIER[weapon.tier],
            melee=weapon.range == 1,
            volley=weapon.volley,
            lowest=dice.minimum * WORTH[scale],
            highest=dice.maximum * WORTH[scale],
        )


def stats_of(unit: Unit) -> Stats:
    return unit.sheet.read(Stats)
