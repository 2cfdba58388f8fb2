"""A combatant's sheet. Forms, rosters and the scenario schema are made from these types."""

from collections import Counter
from functools import cached_property
from operator import attrgetter
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from combat.engine.display import Symbol
from combat.engine.state import ONE_LINE, Unit
from combat.rulesets.shared.fields import (
    ATTACK_HEADINGS,
    DAMAGE_HEADINGS,
    HIT_POINT_HEADINGS,
    PEOPLE,
    SHIPS,
    SPEED_HEADINGS,
    WEAPON_HEADINGS,
    stat,
)

Kind = Literal["character", "vehicle", "capital_ship", "ordnance"]
Medium = Literal["foot", "land", "sea", "air", "space"]
Arc = Literal["front", "right", "rear", "left"]

DAMAGE_SCALES = {"character": 1, "vehicle": 10}
ARCS: dict[Arc, int] = {"front": 0, "right": 90, "rear": 180, "left": 270}
"""Each arc's centre, in degrees clockwise from the bow."""

ATTRIBUTES = (
    *("Power", "Finesse", "Physique", "Intellect", "Acumen", "Charm"),
    *("Command", "Science", "Navigation", "Tactical", "Engineering", "Communications", "Medicine"),
)
_scores = attrgetter(*map(str.lower, ATTRIBUTES))
"""The six Attributes, then the seven Disciplines."""

Points = Annotated[int, Meta(ge=0, le=1_000_000)]
Count = Annotated[int, Meta(ge=0, le=1000)]
Squares = Annotated[int, Meta(ge=1, le=1000)]
Skill = Annotated[int, Meta(ge=0, le=250)]
Rating = Annotated[int, Meta(ge=-100, le=200)]

_COCKPIT_SEATS = _USUAL_DECOYS = 2
_ON_FOOT, _CRAFT = ("character",), ("vehicle", "capital_ship")
_CARRIERS_SCALE = {kind: "character" if kind in _ON_FOOT else "vehicle" for kind in get_args(Kind)}
_KIND_WORDS = dict.fromkeys(PEOPLE, "character") | dict.fromkeys(SHIPS, "capital_ship")
_CREWS_HP = (
    "HP on a craft is that of each of its crew. The craft itself has Shields, Armour, "
    "and a Core of 100 points for each Size Class"
)


def _score(title: str, sort: str) -> Meta:
    return stat(title, f"{sort}, for checks.", kinds=_ON_FOOT, doubtful=True)


class Weapon(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    name: Annotated[
        str, Meta(min_length=1, max_length=60, pattern=ONE_LINE), stat("Name", also=WEAPON_HEADINGS)
    ]
    kind: Annotated[
        Literal["gun", "melee", "missile", "torpedo"],
        stat("Kind", "A missile strikes at once. A torpedo is heavy ordnance: it flies."),
    ] = "gun"
    scale: Annotated[
        Literal["character", "vehicle"],
        stat(
            "Damage scale",
            "Ten character points make one vehicle point, whoever fires.",
            by_carrier=_CARRIERS_SCALE,
        ),
    ] = "character"
    damage: Annotated[
        Points,
        stat(
            "Damage", "Points of its own scale for each hit.", also=DAMAGE_HEADINGS, essential=True
        ),
    ] = 20
    non_lethal: Annotated[
        bool, stat("Non-lethal", "Stuns characters and does nothing to craft.")
    ] = False
    optimal: Annotated[
        Squares,
        stat(
            "Optimal range",
            "Increments with no penalty; a torpedo's life in rounds.",
            also=("Range", "Rng"),
        ),
    ] = 4
    maximum: Annotated[
        Squares | None,
        stat("Maximum range", "In increments. Twice the optimal if left out.", also=("Max range",)),
    ] = None
    increment: Annotated[
        Medium | None, stat("Range increment", "Whose increment it uses, if not its carrier's.")
    ] = None
    refire: Annotated[int, Meta(ge=1, le=2), stat("Refire", "Shots in one round.")] = 2
    ammo: Annotated[
        Count, stat("Ammunition", "Shots in one load; 0 never runs out.", also=("Rounds",))
    ] = 0
    reloads: Annotated[Count, stat("Reloads", "Spare loads.")] = 0
    lock: Annotated[Count, stat("Lock period", "Rounds of lock before it can fire.")] = 0
    speed: Annotated[
        Squares, stat("Speed", "A torpedo's increments for each move.", kinds=("torpedo",))
    ] = 2
    arc: Annotated[
        Literal["all", "front", "right", "rear", "left"] | None,
        stat("Arc", "Where it can fire. Left out: front for a one-seat flier's guns, else all."),
    ] = None
    anti_vehicle: Annotated[
        bool, stat("Anti-vehicle", "Always reaches its own square, as vehicle weapons do.")
    ] = False
    against: Annotated[
        Literal["hd", "blast", "touch"] | None,
        stat("Rolls against", "Left out: BHD for ordnance, HD for the rest."),
    ] = None

    def __post_init__(self) -> None:
        if self.maximum is not None and self.maximum < self.optimal:
            raise ValueError(
                f"{self.name}: maximum range {self.maximum} is under optimal range {self.optimal}"
            )


class Mount(Struct, frozen=True):
    """A weapon on its carrier, with all that follows from the sheet worked out once."""

    index: int
    weapon: Weapon
    name: str
    medium: Medium
    maximum: int
    power: int
    """Its damage in character points."""
    stuns: bool
    is_ordnance: bool
    against: str
    arc: Arc | Literal["all"]
    reaches_own_square: bool
    ammo_track: str
    reloads_track: str
    out_track: str

    def hurts(self, *, person: bool) -> bool:
        return self.power > 0 and (person or not self.weapon.non_lethal)


class Stats(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, dict=True):
    kind: Annotated[Kind, stat("Kind", "Ordnance is a torpedo in flight.", words=_KIND_WORDS)] = (
        "character"
    )
    medium: Annotated[
        Medium | None,
        stat(
            "Medium",
            "Left out: foot for a character, land for a vehicle, else space.",
            kinds=(*_CRAFT, "ordnance"),
        ),
    ] = None
    size: Annotated[int, Meta(ge=1, le=100), stat("Size Class", "A human is 5.")] = 5
    hd: Annotated[
        Rating,
        stat("HD", "A d% at or below this hits, so lower is safer.", also=("Hit Difficulty",)),
    ] = 50
    blast_hd: Annotated[Rating | None, stat("BHD", "Against ordnance. HD if left out.")] = None
    touch_hd: Annotated[
        Rating | None, stat("THD", "Against a touch. HD if left out.", kinds=_ON_FOOT)
    ] = None
    flat_hd: Annotated[Rating | None, stat("FHD", "When flat-footed. HD if left out.")] = None
    initiative: Annotated[Rating, stat("Initiative", "Added to 2d10.", also=("Init",))] = 0
    speed: Annotated[
        Count, stat("Speed", "Its own increments for each move action.", also=SPEED_HEADINGS)
    ] = 2
    hp: Annotated[
        int,
        Meta(ge=1, le=1_000_000),
        stat(
            "HP",
            "A character's, or each crew member's.",
            also=HIT_POINT_HEADINGS,
            means=dict.fromkeys(_CRAFT, _CREWS_HP),
        ),
    ] = 60
    non_lethal_hp: Annotated[
        Annotated[int, Meta(ge=1, le=1_000_000)] | None,
        stat("Non-lethal HP", "A character's. HP if left out.", also=("NHP",), kinds=_ON_FOOT),
    ] = None
    shields: Annotated[
        Points, stat("Shields", "SHP, in the unit's own damage scale.", also=("Shield", "SHP"))
    ] = 0
    shield_regen: Annotated[
        Points, stat("Shield regeneration", "SHP each round.", also=("Regen",))
    ] = 0
    armour: Annotated[
        Points, stat("Armour", "AHP. A craft has this much in each arc.", also=("AHP",))
    ] = 0
    crew: Annotated[
        Points,
        stat(
            "Crew",
            "A craft's unnamed officers, crew and passengers.",
            also=("Complement",),
            kinds=_CRAFT,
        ),
    ] = 1
    automated: Annotated[bool, stat("Automated", "A craft that needs no crew.", kinds=_CRAFT)] = (
        False
    )
    decoys: Annotated[
        Count | None,
        stat("Decoys", "Against missiles. Left out: 2 for a small flier.", kinds=_CRAFT),
    ] = None
    marksmanship: Annotated[Skill, stat("Marksmanship", "Skill with guns.")] = 0
    ballistics: Annotated[Skill, stat("Ballistics", "Skill with ordnance.")] = 0
    melee: Annotated[Skill, stat("Melee", "Skill hand to hand.")] = 0
    combat_maneuvers: Annotated[Skill, stat("Combat Maneuvers", "A pilot's attack.")] = 0
    evasive_maneuvers: Annotated[Skill, stat("Evasive Maneuvers", "A pilot's defence.")] = 0
    attack_bonus: Annotated[
        Rating, stat("Attack Bonus", "Added whole, on foot.", also=ATTACK_HEADINGS, kinds=_ON_FOOT)
    ] = 0
    dodge: Annotated[Skill, stat("Dodge", "Skill at defence on foot.", kinds=_ON_FOOT)] = 0
    engineering: Annotated[Skill, stat("Engineering", "A Discipline, and skill at repairs.")] = 0
    medicine: Annotated[
        Skill, stat("Medicine", "A Discipline, and skill at giving aid.", kinds=_ON_FOOT)
    ] = 0
    command: Annotated[Skill, _score("Command", "A Discipline")] = 0
    science: Annotated[Skill, _score("Science", "A Discipline")] = 0
    navigation: Annotated[Skill, _score("Navigation", "A Discipline")] = 0
    tactical: Annotated[Skill, _score("Tactical", "A Discipline")] = 0
    communications: Annotated[Skill, _score("Communications", "A Discipline")] = 0
    power: Annotated[Skill, _score("Power", "An Attribute")] = 0
    finesse: Annotated[Skill, _score("Finesse", "An Attribute")] = 0
    physique: Annotated[Skill, _score("Physique", "An Attribute")] = 0
    intellect: Annotated[Skill, _score("Intellect", "An Attribute")] = 0
    acumen: Annotated[Skill, _score("Acumen", "An Attribute")] = 0
    charm: Annotated[Skill, _score("Charm", "An Attribute")] = 0
    symbol: Annotated[Symbol | None, stat("Symbol", "How the map draws it.")] = None
    weapons: Annotated[
        tuple[Weapon, ...], Meta(max_length=20), stat("Weapons", also=("Attack",))
    ] = ()

    def __post_init__(self) -> None:
        if (self.kind == "character") != (self.travels == "foot"):
            raise ValueError(
                f"kind {self.kind} does not go with medium {self.medium}: "
                "characters, and only characters, are on foot"
            )
        if self.kind == "ordnance" and [each.kind for each in self.weapons] != ["torpedo"]:
            raise ValueError("ordnance needs exactly one weapon, of kind torpedo: its warhead")

    @cached_property
    def travels(self) -> Medium:
        return self.medium or _USUAL_MEDIUM[self.kind]

    @cached_property
    def is_small(self) -> bool:
        """Its crew sit in a cockpit."""
        return self.kind == "vehicle" and self.crew <= _COCKPIT_SEATS

    @cached_property
    def dogfights(self) -> bool:
        return self.is_small and self.travels in ("air", "space") and self.speed > 0

    @property
    def full_decoys(self) -> int:
        return _USUAL_DECOYS * self.dogfights if self.decoys is None else self.decoys

    @property
    def attributes(self) -> dict[str, int]:
        return dict(zip(ATTRIBUTES, _scores(self), strict=True))

    @property
    def full_non_lethal_hp(self) -> int:
        return self.non_lethal_hp or self.hp

    @cached_property
    def mounts(self) -> tuple[Mount, ...]:
        names = Counter(weapon.name for weapon in self.weapons)
        return tuple(
            self._mount(index, weapon, f" #{index + 1}" if names[weapon.name] > 1 else "")
            for index, weapon in enumerate(self.weapons)
        )

    def _mount(self, index: int, weapon: Weapon, suffix: str) -> Mount:
        name = weapon.name + suffix
        is_ordnance = weapon.kind in ("missile", "torpedo")
        is_fixed = weapon.kind == "gun" and self.dogfights and self.crew <= 1
        usual_maximum = 1 if weapon.kind == "melee" else 2 * weapon.optimal
        return Mount(
            index=index,
            weapon=weapon,
            name=name,
            medium=weapon.increment or self.travels,
            maximum=weapon.maximum or usual_maximum,
            power=weapon.damage * DAMAGE_SCALES[weapon.scale],
            # Vehicle-scale weapons do only Lethal damage to characters.
            stuns=weapon.non_lethal and weapon.scale == "character",
            is_ordnance=is_ordnance,
            arc=weapon.arc or ("front" if is_fixed else "all"),
            against=weapon.against or ("blast" if is_ordnance else "hd"),
            reaches_own_square=weapon.scale == "vehicle" or weapon.anti_vehicle,
            ammo_track=f"{name} ammo",
            reloads_track=f"{name} reloads",
            out_track=f"{name} out",
        )


_USUAL_MEDIUM: dict[Kind, Medium] = {
    "character": "foot",
    "vehicle": "land",
    "capital_ship": "space",
    "ordnance": "space",
}


def stats_of(unit: Unit) -> Stats:
    return unit.sheet.read(Stats)
