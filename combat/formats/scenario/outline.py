"""The types of a scenario file: nested, with names in place of ids and much left optional."""

from typing import Annotated, Any, Literal

from msgspec import Meta, field

from combat.engine.state import (
    MAX_CONDITIONS,
    MAX_FIGHTS,
    MAX_UNITS,
    Abilities,
    Amount,
    Condition,
    Detail,
    Doors,
    Goal,
    GoalKind,
    Id,
    Method,
    Name,
    NamedRooms,
    Options,
    PlanPicture,
    Round,
    Skill,
    Stance,
    Text,
    Value,
    Walls,
)

VERSION = 1

WrittenLength = Annotated[str, Meta(max_length=40, description='Such as "40 m" or "2.5 km".')]
Length = int | WrittenLength
Place = tuple[Length, Length]
Compass = Literal[
    "north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"
]


class StanceEntry(Value, frozen=True):
    """A stance, with the unit to guard or hunt."""

    kind: Stance
    unit: Name | None = None


class SideEntry(Value, frozen=True):
    name: Name
    shown: Detail = "exact"
    skill: Skill | None = None
    stance: Stance | StanceEntry | None = None


class TerrainEntry(Value, frozen=True):
    kind: Literal["cover", "wall"]
    start: Place = field(name="from")
    end: Place = field(name="to")


class PlanEntry(Value, frozen=True):
    """A deck plan: a `stock` one, a map `file`, or neither, with any parts that are listed."""

    stock: Id | None = None
    file: Annotated[str, Meta(min_length=1, max_length=1000)] | None = None
    name: Name | None = None
    square: float | WrittenLength | None = None
    picture: PlanPicture | None = None
    rooms: NamedRooms = ()
    doors: Doors = ()
    walls: Walls = ()


PlanChoice = Annotated[Id, Meta(description="One of `plans`, or a stock plan.")] | PlanEntry


class UnitEntry(Value, frozen=True):
    """A unit, or `count` numbered copies: a `template`, `stats`, or a template changed by stats."""

    name: Name | None = None
    side: Name | None = None
    template: Id | None = None
    count: Annotated[int, Meta(ge=1, le=MAX_UNITS)] = 1
    player: Name | None = None
    group: Name | None = None
    post: Id | None = None
    at: Place | None = None
    places: Annotated[tuple[Place, ...], Meta(description="One for each copy.")] = ()
    zone: Annotated[int, Meta(ge=-1000, le=1000)] | None = None
    room: Name | None = None
    facing: Literal[0, 45, 90, 135, 180, 225, 270, 315] | Compass | None = None
    hidden: bool = False
    arrives: Round | None = None
    target: Name | None = None
    skill: Skill | None = None
    stance: Stance | StanceEntry | None = None
    stats: dict[str, Any] | None = None
    tracks: dict[Id, Amount] = {}
    conditions: Annotated[tuple[Condition, ...], Meta(max_length=MAX_CONDITIONS)] = ()
    abilities: Abilities = ()
    origin: Id | None = None
    plan: PlanChoice | None = None
    riders: "tuple[UnitEntry, ...]" = ()
    fight: "FightEntry | None" = None


class FightEntry(Value, frozen=True):
    """A place where units engage. Inside a unit, it is a fight aboard that unit."""

    name: Name | None = None
    criticality: Annotated[int, Meta(ge=-100, le=100)] = 0
    method: Literal["auto", Method] = "auto"
    turn_by_turn: bool = False
    hidden: bool = False
    auto_accept: bool = False
    close_quarters: bool | None = None
    sight: bool | None = None
    surprised: Name | None = None
    plan: PlanChoice | None = None
    goals: dict[Name, GoalKind | Goal] = {}
    terrain: Annotated[tuple[TerrainEntry, ...], Meta(max_length=500)] = ()
    units: tuple[UnitEntry, ...] = ()


class Scenario(Value, frozen=True, kw_only=True):
    """An Echelon scenario: all that a battle starts from."""

    version: Literal[1]
    name: Name
    description: Text = ""
    ruleset: Id
    house_rules: dict[Id, Amount] = {}
    options: Options = Options()
    sides: Annotated[tuple[Name | SideEntry, ...], Meta(max_length=100)] = ()
    fights: Annotated[tuple[FightEntry, ...], Meta(min_length=1, max_length=MAX_FIGHTS)]
    plans: dict[Id, PlanEntry] = {}
    pictures: Annotated[
        dict[Id, str], Meta(max_length=MAX_FIGHTS, description="The plans' pictures, in base64.")
    ] = {}
