"""A combatant's sheet. Forms, rosters and the scenario schema are made from these types."""

from collections import Counter
from functools import cached_property
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from combat.engine.display import Symbol
from combat.engine.state import ONE_LINE, Unit

Kind = Literal["character", "vehicle", "capital_ship", "ordnance"]
Medium = Literal["foot", "land", "sea", "air", "space"]
Arc = Literal["front", "right", "rear", "left"]
Prey = Literal["person", "ordnance", "craft", "large craft"]
_PREY: tuple[Prey, ...] = get_args(Prey)

DAMAGE_SCALES = {"character": 1, "vehicle": 10}
ARCS: dict[Arc, int] = {"front": 0, "right": 90, "rear": 180, "left": 270}
"""Each arc's centre, in degrees clockwise from the bow."""

Points = Annotated[int, Meta(ge=0, le=1_000_000)]
Count = Annotated[int, Meta(ge=0, le=1000)]
Squares = Annotated[int, Meta(ge=1, le=1000)]
Skill = Annotated[int, Meta(ge=0, le=250)]
Rating = Annotated[int, Meta(ge=-100, le=200)]


def _field(title: str, description: str) -> Meta:
    return Meta(title=title, description=description)


class Weapon(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    name: Annotated[str, Meta(title="Name", min_length=1, max_length=60, pattern=ONE_LINE)]
    kind: Annotated[
        Literal["gun", "melee", "missile", "torpedo"],
        _field("Kind", "A missile strikes at once. A torpedo is heavy ordnance: it flies."),
    ] = "gun"
    scale: Annotated[
        Literal["character", "vehicle"],
        _field("Damage scale", "Ten character points make one vehicle point, whoever fires."),
    ] = "character"
    damage: Annotated[Points, _field("Damage", "Points of its own scale for each hit.")] = 20
    non_lethal: Annotated[
        bool, _field("Non-lethal", "Stuns characters and does nothing to craft.")
    ] = False
    optimal: Annotated[
        Squares, _field("Optimal range", "Increments with no penalty; a torpedo's life in rounds.")
    ] = 4
    maximum: Annotated[
        Squares | None, _field("Maximum range", "In increments. Twice the optimal if left out.")
    ] = None
    increment: Annotated[
        Medium | None, _field("Range increment", "Whose increment it uses, if not its carrier's.")
    ] = None
    refire: Annotated[int, Meta(ge=1, le=2), _field("Refire", "Shots in one round.")] = 2
    ammo: Annotated[Count, _field("Ammunition", "Shots in one load; 0 never runs out.")] = 0
    reloads: Annotated[Count, _field("Reloads", "Spare loads.")] = 0
    lock: Annotated[Count, _field("Lock period", "Rounds of lock before it can fire.")] = 0
    speed: Annotated[Squares, _field("Speed", "A torpedo's increments for each move.")] = 2
    arc: Annotated[
        Literal["all", "front", "right", "rear", "left"], _field("Arc", "Where it can fire.")
    ] = "all"
    anti_vehicle: Annotated[
        bool, _field("Anti-vehicle", "Always reaches its own square, as vehicle weapons do.")
    ] = False
    against: Annotated[
        Literal["hd", "blast", "touch"] | None,
        _field("Rolls against", "Left out: BHD for ordnance, HD for the rest."),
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
    reaches_own_square: bool
    ammo_track: str
    reloads_track: str
    out_track: str

    def hurts(self, *, person: bool) -> bool:
        return self.power > 0 and (person or not self.weapon.non_lethal)

    def is_wasted_on(self, prey: Prey) -> bool:
        """Scarce rounds are kept for the targets that they are made for."""
        if prey == "person":
            return self.weapon.ammo > 0 and self.weapon.scale == "vehicle"
        if prey == "ordnance":
            return self.is_ordnance
        return prey == "craft" and self.weapon.kind == "torpedo"


class Stats(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, dict=True):
    kind: Annotated[Kind, _field("Kind", "Ordnance is a torpedo in flight.")] = "character"
    medium: Annotated[
        Medium | None,
        _field("Medium", "Left out: foot for a character, land for a vehicle, else space."),
    ] = None
    size: Annotated[int, Meta(ge=1, le=100), _field("Size Class", "A human is 5.")] = 5
    hd: Annotated[Rating, _field("HD", "A d% at or below this hits, so lower is safer.")] = 50
    blast_hd: Annotated[Rating | None, _field("BHD", "Against ordnance. HD if left out.")] = None
    touch_hd: Annotated[Rating | None, _field("THD", "Against a touch. HD if left out.")] = None
    flat_hd: Annotated[Rating | None, _field("FHD", "When flat-footed. HD if left out.")] = None
    initiative: Annotated[Rating, _field("Initiative", "Added to 2d10.")] = 0
    speed: Annotated[Count, _field("Speed", "Its own increments for each move action.")] = 2
    hp: Annotated[
        int, Meta(ge=1, le=1_000_000), _field("HP", "A character's, or each crew member's.")
    ] = 60
    non_lethal_hp: Annotated[
        Annotated[int, Meta(ge=1, le=1_000_000)] | None,
        _field("Non-lethal HP", "A character's. HP if left out."),
    ] = None
    shields: Annotated[Points, _field("Shields", "SHP, in the unit's own damage scale.")] = 0
    shield_regen: Annotated[Points, _field("Shield regeneration", "SHP each round.")] = 0
    armour: Annotated[Points, _field("Armour", "AHP. A craft has this much in each arc.")] = 0
    crew: Annotated[Points, _field("Crew", "A craft's unnamed officers, crew and passengers.")] = 1
    automated: Annotated[bool, _field("Automated", "A craft that needs no crew.")] = False
    marksmanship: Annotated[Skill, _field("Marksmanship", "Skill with guns.")] = 0
    ballistics: Annotated[Skill, _field("Ballistics", "Skill with ordnance.")] = 0
    melee: Annotated[Skill, _field("Melee", "Skill hand to hand.")] = 0
    combat_maneuvers: Annotated[Skill, _field("Combat Maneuvers", "A pilot's attack.")] = 0
    evasive_maneuvers: Annotated[Skill, _field("Evasive Maneuvers", "A pilot's defence.")] = 0
    attack_bonus: Annotated[Rating, _field("Attack Bonus", "Added whole, on foot.")] = 0
    dodge: Annotated[Skill, _field("Dodge", "Skill at defence on foot.")] = 0
    engineering: Annotated[Skill, _field("Engineering", "Skill at repairs.")] = 0
    medicine: Annotated[Skill, _field("Medicine", "Skill at giving aid.")] = 0
    symbol: Annotated[Symbol | None, _field("Symbol", "How the map draws it.")] = None
    weapons: Annotated[tuple[Weapon, ...], Meta(title="Weapons", max_length=20)] = ()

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
    def mounts(self) -> tuple[Mount, ...]:
        names = Counter(weapon.name for weapon in self.weapons)
        return tuple(
            self._mount(index, weapon, f" #{index + 1}" if names[weapon.name] > 1 else "")
            for index, weapon in enumerate(self.weapons)
        )

    @cached_property
    def arsenal(self) -> dict[Prey, tuple[list[Mount], list[Mount]]]:
        """The weapons that can hurt each prey, strongest first: the fit, then the wasteful."""
        arsenal: dict[Prey, tuple[list[Mount], list[Mount]]] = {prey: ([], []) for prey in _PREY}
        for mount in sorted(self.mounts, key=lambda mount: -mount.power):
            for prey, (fit, wasteful) in arsenal.items():
                if mount.hurts(person=prey == "person"):
                    (wasteful if mount.is_wasted_on(prey) else fit).append(mount)
        return arsenal

    def _mount(self, index: int, weapon: Weapon, suffix: str) -> Mount:
        name = weapon.name + suffix
        is_ordnance = weapon.kind in ("missile", "torpedo")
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
