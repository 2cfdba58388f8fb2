"""A fight: the GM's choices for it, and what has come of them so far."""

from typing import Annotated, Literal

from msgspec import Meta

from combat.engine.state.plans import Terrain
from combat.engine.state.values import (
    MAX_TERRAIN,
    DoorState,
    GoalKind,
    Id,
    Method,
    Name,
    Point,
    RoomKind,
    Status,
    Value,
)


class Goal(Value, frozen=True):
    kind: GoalKind = "drive_off"
    rounds: Annotated[int, Meta(ge=1, le=1000)] | None = None
    unit: Id | None = None
    system: Id | None = None


class LastSeen(Value, frozen=True, array_like=True):
    x: int
    y: int
    name: str
    side: str
    status: Status = "active"


class Knowledge(Value, frozen=True):
    """What a side remembers of a fight with sight."""

    doors: dict[str, DoorState] = {}
    """As it last saw them. It takes the others to be shut."""
    last_seen: dict[str, LastSeen] = {}
    """The units that have left its sight."""
    checked: tuple[Point, ...] = ()
    """Those of their places to which it has since been."""
    looked_from: tuple[Point, ...] = ()
    """In its present search of the map."""
    sweeps: int = 0
    """How many such searches it has finished."""


class Grid(Value, frozen=True):
    """A fight's map, in metres. Zones lie along the x axis, one increment apart.

    On a deck plan, a game of zones counts rooms instead.
    """

    increment: int = 1
    label: str = ""
    layout: Literal["squares", "zones", "rooms"] = "squares"
    fine: int | None = None
    """A smaller square, for units that the increment cannot tell apart."""
    longest_move: int | None = None
    """On a deck plan, the cap on a move that is measured for open ground."""


class Outcome(Value, frozen=True):
    winner: str | None
    met: tuple[str, ...]
    """The sides that met their goal."""
    reason: str


class Assessment(Value, frozen=True):
    """What follows from who is present, worked out afresh for each round."""

    method: Method = "live"
    grid: Grid = Grid()
    scale: int = 0
    initiative: dict[str, int] = {}
    """Each unit's total, in the order of acting."""
    watchers: tuple[str, ...] = ()
    """The sides with a player character in the fight or aboard its craft."""
    since: int = 0
    """How many rounds had been fought when this method took over."""
    turn_by_turn: bool = False
    """It holds to the end of a round under way, whose later units have no orders yet."""
    worn: dict[str, float] = {}
    """The share of its full strength with which a side began, if that was less than all."""


class FightSetup(Value, frozen=True):
    """The GM's choices for a fight."""

    name: Name
    criticality: Annotated[int, Meta(ge=-100, le=100)] = 0
    method: Method | Literal["auto"] = "auto"
    turn_by_turn: bool = False
    hidden: bool = False
    auto_accept: bool = False
    """A worker's result lands without waiting for the GM."""
    close_quarters: bool = False
    """Use the game's shorter increment, where it offers a choice."""
    goals: dict[Id, Goal] = {}
    terrain: Annotated[tuple[Terrain, ...], Meta(max_length=MAX_TERRAIN)] = ()
    sight: bool | None = None
    """Whether walls hide units. If it is left out, they do in a fight that has a plan."""
    surprised: Id | None = None
    """The side that cannot act in the coming round, after which this is cleared."""


class Footing(Value, frozen=True, array_like=True):
    """Where Simple Combat takes a unit to have got to, which gives its ranges. The map stays."""

    x: int
    y: int
    facing: int
    turn: int
    """The lowest acts first."""
    evading: bool = False


class Lull(Value, frozen=True, array_like=True):
    """The lowest that an automatic fight's health and range have been, and how long ago."""

    units: int
    health: int
    gap: int | None = None
    rounds: int = 0
    places: int = 0
    """Among walls, a checksum of where those stand who have a line to no enemy."""
    searching: int = 0
    """The rounds in which a search made headway, which the round limit leaves out."""


class Fight(Value, frozen=True):
    id: str
    setup: FightSetup
    aboard: str | None = None
    status: Literal["open", "away", "ended"] = "open"
    now: Assessment = Assessment()
    rounds: int = 0
    """Rounds fought so far."""
    sides: tuple[str, ...] = ()
    """Those that have taken part."""
    footings: dict[str, Footing] = {}
    lull: Lull | None = None
    outcome: Outcome | None = None
    plan: str | None = None
    """A key of `State.plans`."""
    doors: dict[str, DoorState] = {}
    known: dict[str, Knowledge] = {}
    """By side."""
    held: dict[RoomKind, str] = {}
    """The rooms that boarders hold, each with their side."""
    surprised: str | None = None
    """The side that is, during a surprise round."""
    had_surprise: bool = False

    @property
    def has_sight(self) -> bool:
        return self.plan is not None if self.setup.sight is None else self.setup.sight

    @property
    def is_turn_by_turn(self) -> bool:
        return self.setup.turn_by_turn or self.now.turn_by_turn

    def goal_of(self, side: str) -> Goal:
        return self.setup.goals.get(side, _DRIVE_OFF)


_DRIVE_OFF = Goal()
