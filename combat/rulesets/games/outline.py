"""What a game's file may say. Its schema and the editor's forms are made from these types."""

from typing import Annotated, Any, Literal

from msgspec import Meta, field

from combat.engine.display import Symbol
from combat.engine.sheets.checks import Passes
from combat.engine.state import Label, Name, Text, Value
from combat.rulesets.shared.fields import stat

MAX_BYTES = 2**18
MAX_FORMULA = 300
MAX_NUMBER = 1_000_000

Written = int | Annotated[str, Meta(max_length=MAX_FORMULA, extra_json_schema={"x-formula": True})]
"""A formula, which may be a plain number."""
Default = int | Annotated[str, Meta(max_length=MAX_FORMULA)]
Names = Annotated[str, Meta(max_length=500)]
"""With commas between them."""
Number = Annotated[int, Meta(ge=-MAX_NUMBER, le=MAX_NUMBER)]
Positive = Annotated[int, Meta(ge=1, le=MAX_NUMBER)]
Who = Annotated[Literal["all", "people", "craft"], stat("For")]
Formerly = Annotated[
    Names,
    stat("Former names", "What was stored or written under these still finds it."),
]


_ORDERED = Meta(extra_json_schema={"x-ordered": True})
"""For the editor, which can then move its entries."""


def _one_of(section: str, blank: str) -> Meta:
    """For the editor, which offers the names in that section."""
    return Meta(extra_json_schema={"x-one-of": section, "x-blank": blank})


class Named(Value, frozen=True, kw_only=True):
    """In a formula, its name is in small letters with _ for a space: hit_points."""

    name: Label
    formerly: Formerly = ""


class Scale(Named, frozen=True, kw_only=True):
    worth: Annotated[
        Positive,
        stat("A point is worth", "So many points of the smallest scale, dealt or taken."),
    ] = 1
    hurt_by: Annotated[
        Label | None,
        stat("Smallest weapons that hurt it", "Those of a smaller scale do nothing to it."),
        _one_of("scales", "Any"),
    ] = None
    size: Annotated[
        Number, stat("Size", "Formulas read the gap between two as larger_by and smaller_by.")
    ] = 0
    square: Annotated[Positive, stat("Square", "The metres of a square of its map.")] = 1
    craft: Annotated[bool, stat("Craft", "It has a crew, and can be boarded.")] = False
    symbol: Symbol | None = None


class Stat(Named, frozen=True, kw_only=True):
    type: Literal["number", "dice", "yes_no"] = "number"
    default: Annotated[Default, stat("Default", "A number, dice, or yes or no.")] = 0
    least: Number = 0
    most: Number = MAX_NUMBER
    description: Annotated[str, Meta(max_length=200)] = ""


class UnitStat(Stat, frozen=True, kw_only=True):
    who: Who = field(default="all", name="for")
    formula: Annotated[
        Written | None, stat("Worked out as", "From the stats above it. No sheet then gives it.")
    ] = None
    check: Annotated[bool, stat("Can be checked", "Like a skill.")] = False


class Gauge(Named, frozen=True, kw_only=True):
    full: Annotated[Written, stat("Starts at", "A stat, or a formula of stats.")] = 10
    who: Who = field(default="all", name="for")
    takes_damage: Annotated[bool, stat("Takes damage", "Damage empties these in order.")] = True
    out: Annotated[bool, stat("Out when empty", "A person falls; a craft is destroyed.")] = False
    empty: Annotated[Label | None, stat("Word when empty", "Such as unconscious.")] = None


class Level(Value, frozen=True):
    """What damage does that no gauge takes. A wound no worse than the last moves one level on."""

    name: Label
    who: Who = field(default="all", name="for")
    least: Annotated[
        Positive | None, stat("From damage", "If blank, only a further wound leads here.")
    ] = field(default=None, name="from")
    penalty: Annotated[Number, stat("Penalty", "Formulas read it as penalty.")] = 0
    rounds: Annotated[
        Annotated[int, Meta(ge=1, le=100)] | None, stat("Rounds", "If it wears off.")
    ] = None
    immobile: bool = False
    out: Annotated[bool, stat("Out", "A person falls; a craft is destroyed.")] = False
    passengers: Annotated[
        int, Meta(ge=0, le=100), stat("Those aboard take", "This percent of the damage rolled.")
    ] = 0


class Turn(Value, frozen=True):
    initiative: Annotated[Written, stat("Initiative", "Rolled once. The highest acts first.")] = 0
    actions: Annotated[int, Meta(ge=1, le=4), stat("Actions", "Each may be a move instead.")] = 1
    moves: Annotated[int, Meta(ge=0, le=4)] = 1
    speed: Annotated[Written, stat("Speed", "The metres of one move.")] = 10


class Band(Value, frozen=True):
    name: Label
    up_to: Annotated[Written, stat("Up to", "Metres. It may use the weapon's stats.")] = 10
    modifier: Annotated[Number, stat("Modifier", "Formulas read it as range.")] = 0


class Ranges(Named, frozen=True, kw_only=True):
    """Each weapon uses one such table."""

    bands: Annotated[tuple[Band, ...], Meta(min_length=1, max_length=10)] = (Band("in range"),)


class Attack(Value, frozen=True):
    name: Label
    roll: Annotated[Written, stat("Roll", "Such as d20 + aim + range.")] = "d20"
    against: Annotated[Written, stat("Against", "A number or, to be opposed, dice.")] = 11
    hits: Passes = "at_or_above"
    damage: Annotated[Written, stat("Damage", "It may use margin and critical.")] = "d6"
    protection: Annotated[Written, stat("Protection", "Comes off, in the target's points.")] = 0
    threshold: Annotated[Written, stat("Threshold", "Damage below it does nothing.")] = 0
    least: Annotated[Written, stat("Least damage", "Whatever the protection.")] = 0
    percent: Annotated[Written, stat("Percent", "Of the damage rolled: 200 doubles it.")] = 100
    advantage: Annotated[Written, stat("Advantage if", "One more die, without the worst.")] = 0
    disadvantage: Annotated[Written, stat("Disadvantage if", "The two cancel.")] = 0
    miss_on: Annotated[Number | None, stat("Always misses on", "The dice alone, or worse.")] = None
    critical_on: Annotated[
        Number | None, stat("Critical on", "The dice alone, or better. It always hits.")
    ] = None
    critical_doubles_dice: bool = False
    shots: Annotated[int, Meta(ge=1, le=3), stat("Shots", "Each is rolled, at one target.")] = 1
    only_if: Annotated[Written, stat("Only if", "Which weapons and units can make it.")] = 1


class Checks(Value, frozen=True):
    """How a skill or a stat is checked. The formulas read its number as value."""

    roll: Written = "d20"
    against: Written = "value"
    passes: Passes = "at_or_below"


class Post(Value, frozen=True):
    name: Literal["pilot", "driver", "gunner"]
    brings: Annotated[
        Names, stat("Brings", "The stats of whoever is there that count in place of the craft's.")
    ] = ""


class HouseRule(Named, frozen=True, kw_only=True):
    """A ruling, or a departure from a book. With a number, formulas read it as house.its_name."""

    ruling: Text = ""
    reason: Text = ""
    number: Annotated[Number | None, stat("Number", "A campaign can change it.")] = None
    least: Number = 0
    most: Number = 1000


class ReadyUnit(Value, frozen=True):
    name: Name
    description: Text = ""
    stats: dict[str, Any] = {}


class Game(Value, frozen=True, kw_only=True):
    """A game for Echelon. With no attacks it is manual: the table rolls, and the GM types."""

    version: Literal[1]
    name: Label
    description: Text = ""
    credit: Text = ""
    scales: Annotated[
        tuple[Scale, ...],
        Meta(min_length=1, max_length=12),
        _ORDERED,
        stat("Scales", "Smallest first."),
    ]
    stats: Annotated[tuple[UnitStat, ...], Meta(max_length=60), _ORDERED] = ()
    weapon_stats: Annotated[tuple[Stat, ...], Meta(max_length=20)] = ()
    gauges: Annotated[
        tuple[Gauge, ...],
        Meta(max_length=12),
        _ORDERED,
        stat("Gauges", "Damage empties them in this order."),
    ] = ()
    levels: Annotated[
        tuple[Level, ...], Meta(max_length=24), _ORDERED, stat("Wound levels", "Lightest first.")
    ] = ()
    turn: Turn = Turn()
    ranges: Annotated[tuple[Ranges, ...], Meta(max_length=20)] = ()
    attacks: Annotated[tuple[Attack, ...], Meta(max_length=6), _ORDERED] = ()
    checks: Checks = Checks()
    posts: Annotated[
        tuple[Post, ...], Meta(max_length=2), _ORDERED, stat("Posts", "The first steers the craft.")
    ] = (Post("pilot"), Post("gunner"))
    house_rules: Annotated[tuple[HouseRule, ...], Meta(max_length=50)] = ()
    defender: Annotated[
        Name | None,
        stat("Defender", "The unit that a boarded craft's nameless crew fight as."),
        _one_of("units", "Nobody"),
    ] = None
    units: Annotated[tuple[ReadyUnit, ...], Meta(max_length=200)] = ()
