"""A unit's sheet."""

from functools import cached_property
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from combat.engine.display import Symbol
from combat.engine.state import Unit
from combat.rulesets.shared.damage_dice import DiceWeapon
from combat.rulesets.shared.fields import HIT_POINT_HEADINGS, PEOPLE, SHIPS, Heading, stat

Scale = Literal["personal", "vehicle", "starship", "space_station"]
Band = Literal["close", "short", "medium", "long", "distant"]
Armour = Literal["none", "light", "medium", "heavy"]

SCALES: tuple[Scale, ...] = get_args(Scale)
BANDS: tuple[Band, ...] = get_args(Band)
ATTRIBUTES = ("Physique", "Agility", "Intellect", "Willpower")
DAMAGE_REDUCTION = {"none": 0, "light": 1, "medium": 2, "heavy": 3}
MANEUVERABILITY_CAP = {"light": 16, "medium": 13, "heavy": 10}

SHIELDS, DURABILITY, DESTRUCTION = "shields", "durability", "destruction"

Attribute = Annotated[int, Meta(ge=1, le=40)]
_BLANK = "Blank means 10 + Hit Dice."
_CRAFT = ("craft",)
_NIMBLE = 14
_KIND_WORDS = dict.fromkeys(PEOPLE, "person") | dict.fromkeys(("vehicle", *SHIPS), "craft")
_ARMOUR_BY_DR = {str(points): armour for armour, points in DAMAGE_REDUCTION.items()}


class Weapon(DiceWeapon, frozen=True):
    range: Annotated[
        Band,
        stat(
            "Range",
            "Its farthest band. A close weapon is a melee weapon.",
            also=("Rng",),
            words={"melee": "close"},
        ),
    ] = "medium"
    shots: Annotated[
        int, Meta(ge=1, le=10), stat("Shots", "The most it can fire in one Action.")
    ] = 1
    kind: Annotated[
        Literal["gun", "torpedo", "tracking_torpedo", "traction_beam"],
        stat("Kind", "A torpedo has one use. A traction beam holds a craft, and does no damage."),
    ] = "gun"
    electromagnetic: Annotated[bool, stat("Electromagnetic", "It passes armour.")] = False
    autofire: Annotated[
        int, Meta(ge=0, le=100), stat("Autofire", "Its Durability: the sweeps that it can fire.")
    ] = 0

    @cached_property
    def is_torpedo(self) -> bool:
        return self.kind in ("torpedo", "tracking_torpedo")

    @cached_property
    def band(self) -> int:
        return BANDS.index(self.range)


class Stats(Struct, frozen=True, dict=True, cache_hash=True, forbid_unknown_fields=True):
    """A person, creature or craft. A craft's Hit Dice and attributes are those of its own crew."""

    kind: Annotated[
        Literal["person", "craft"],
        stat("Kind", "Creatures and robots count as people.", words=_KIND_WORDS),
    ] = "person"
    scale: Annotated[
        Scale,
        stat(
            "Scale",
            "Personal takes in vehicles for up to six people.",
            words={"station": "space_station"},
        ),
    ] = "personal"
    hit_dice: Annotated[
        int,
        Meta(ge=0, le=30),
        stat("Hit Dice", "For a player character, their Level.", also=("HD", "Level", "Lvl")),
    ] = 1
    hit_points: Annotated[
        int,
        Meta(ge=1, le=1_000_000),
        stat(
            "Hit points",
            "A character's Vitality, or a craft's Hull.",
            also=(*HIT_POINT_HEADINGS, "Vitality", "Vit", Heading("Hull", {"kind": "craft"})),
        ),
    ] = 6
    armour: Annotated[
        Armour,
        stat(
            "Armour",
            "Light, medium and heavy give DR 1, 2 and 3.",
            also=("DR",),
            words=_ARMOUR_BY_DR | {"no": "none"},
        ),
    ] = "none"
    physique: Annotated[
        Attribute | None, stat("Physique", f"For melee. {_BLANK}", also=("Phy",))
    ] = None
    agility: Annotated[
        Attribute | None,
        stat("Agility", f"For shooting, defence and turn order. {_BLANK}", also=("Agi",)),
    ] = None
    intellect: Annotated[
        Attribute | None, stat("Intellect", f"For repairs. {_BLANK}", also=("Int",))
    ] = None
    willpower: Annotated[
        Attribute | None,
        stat("Willpower", f"For checks. {_BLANK}", also=("Wil", "Will"), doubtful=True),
    ] = None
    luck: Annotated[
        Attribute | None,
        stat("Luck", "For checks. For Luck to spend, add a counter.", doubtful=True),
    ] = None
    maneuverability: Annotated[
        Attribute,
        stat("Maneuverability", "It caps the pilot's Agility.", kinds=_CRAFT),
    ] = 18
    crew: Annotated[
        int,
        Meta(ge=0, le=1_000_000),
        stat("Crew", "Nameless people aboard.", also=("Complement",), kinds=_CRAFT),
    ] = 1
    shields: Annotated[
        int,
        Meta(ge=0, le=1_000_000),
        stat("Shields", "They absorb what gets past armour.", also=("Shield",), kinds=_CRAFT),
    ] = 0
    durability: Annotated[
        int, Meta(ge=0, le=100), stat("Durability", "Each boost uses one.", kinds=_CRAFT)
    ] = 3
    fixed: Annotated[bool, stat("Fixed", "It cannot move.")] = False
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
        scores = {name: getattr(self, name.lower()) or 10 + self.hit_dice for name in ATTRIBUTES}
        return scores | ({"Luck": self.luck} if self.luck else {})

    @cached_property
    def stores(self) -> dict[int, tuple[str, int]]:
        """For each torpedo and each weapon with autofire, by its number: a track, and its uses."""
        names = [weapon.name for weapon in self.weapons]
        return {
            number: (
                f"{weapon.name}{f' #{number + 1}' * (names.count(weapon.name) > 1)}"
                + (" left" if weapon.is_torpedo else " autofire"),
                1 if weapon.is_torpedo else weapon.autofire,
            )
            for number, weapon in enumerate(self.weapons)
            if weapon.is_torpedo or weapon.autofire
        }

    @cached_property
    def dogfights(self) -> bool:
        is_small = self.kind == "craft" and self.crew <= 2 and not self.fixed
        return is_small and self.agility_cap >= _NIMBLE

    @cached_property
    def agility_cap(self) -> int:
        """A craft's Maneuverability, which its armour caps in turn."""
        return min(self.maneuverability, MANEUVERABILITY_CAP.get(self.armour, self.maneuverability))


def stats_of(unit: Unit) -> Stats:
    return unit.sheet.read(Stats)


def piloted_agility(pilot: Stats, body: Stats) -> int:
    """A pilot's Agility is capped by Maneuverability. On foot, nothing caps it."""
    agility = pilot.attributes["Agility"]
    return min(agility, body.agility_cap) if body.kind == "craft" else agility
