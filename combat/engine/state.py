"""What a battle is at one moment. Values never change: events make new ones."""

import hashlib
from functools import cache, cached_property
from itertools import filterfalse
from typing import Annotated, Any, Literal, TypeVar, cast

import msgspec
from msgspec import Meta, Struct

from combat.engine.dice import Roll
from combat.engine.errors import Refused
from combat.engine.index import Index

MAX_UNITS = 10_000
MAX_FIGHTS = 500
MAX_DEPTH = 32
MAX_CONDITIONS = 30
MAX_TERRAIN = 500
MAX_WALLS = 50_000
MAX_DOORS = 10_000
MAX_NAMED_ROOMS = 500
MAX_ATTEMPTS = 10
MAX_EXTRAS = 100
MAX_LABEL = 60
MAX_ABILITIES = 30
MAX_COORDINATE = 10**13

ONE_LINE = r"^(?![\s\S]*[\x00-\x1f])"
"""Not anchored with `$`, which would let a final line break through."""
Id = Annotated[str, Meta(min_length=1, max_length=80, pattern=ONE_LINE)]
Name = Annotated[str, Meta(min_length=1, max_length=120, pattern=ONE_LINE)]
Label = Annotated[str, Meta(min_length=1, max_length=MAX_LABEL, pattern=ONE_LINE)]
Text = Annotated[str, Meta(max_length=2000, pattern=r"^[^\x00]*$")]
Metres = Annotated[int, Meta(ge=-MAX_COORDINATE, le=MAX_COORDINATE)]
Amount = Annotated[int, Meta(ge=-(10**9), le=10**9)]
Facing = Annotated[int, Meta(ge=0, lt=360, multiple_of=45)]
"""Degrees clockwise from north. North is toward smaller y."""
Point = tuple[Metres, Metres]
"""Where a unit can be: on whole metres."""
FineMetres = Annotated[float, Meta(ge=-MAX_COORDINATE, le=MAX_COORDINATE)]
FinePoint = tuple[FineMetres, FineMetres]
"""Where a wall can end."""

Form = Literal["person", "craft", "ordnance"]
Status = Literal[
    "active", "down", "dead", "destroyed", "withdrawn", "surrendered", "spent", "away", "removed"
]
LIVING: tuple[Status, ...] = ("active", "down", "surrendered", "withdrawn")
LOST: tuple[Status, ...] = ("down", "dead", "destroyed", "surrendered")
Method = Literal["live", "simple", "computer"]
Phase = Literal["setup", "declaring", "resolving", "ended"]
Detail = Literal["exact", "rough", "none"]
GoalKind = Literal[
    "drive_off", "destroy", "hold", "escape", "protect", "eliminate", "capture", "disable"
]
Skill = Literal["green", "regular", "ace"]
Stance = Literal["hold", "advance", "guard", "hunt", "flee"]
DoorState = Literal["open", "shut", "locked", "secret", "broken"]
RoomKind = Literal["airlock", "hangar", "bridge", "engineering", "gun_deck", "other"]

T = TypeVar("T")


class Value(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """The base of everything that is stored or sent in."""


class OwnSkill(Value, frozen=True):
    name: Label
    value: Annotated[int, Meta(ge=-250, le=250)] = 0
    attribute: Annotated[
        Label | None, Meta(description="The game's attribute that it goes with, if any.")
    ] = None

    @property
    def label(self) -> str:
        return f"{self.name} ({self.attribute})" if self.attribute else self.name


class OwnCounter(Value, frozen=True):
    name: Label
    maximum: Annotated[int, Meta(ge=0, le=1_000_000, description="It starts full.")] = 1

    @property
    def track(self) -> str:
        """Its key among a unit's `tracks`."""
        return f"own: {self.name}"


class OwnNote(Value, frozen=True):
    name: Label
    text: Annotated[Text, Meta(description="Only the unit's side sees it.")] = ""


EXTRAS = {
    "own_skills": Annotated[tuple[OwnSkill, ...], Meta(max_length=MAX_EXTRAS, title="Skills")],
    "own_counters": Annotated[
        tuple[OwnCounter, ...], Meta(max_length=MAX_EXTRAS, title="Counters")
    ],
    "own_notes": Annotated[tuple[OwnNote, ...], Meta(max_length=MAX_EXTRAS, title="Notes")],
}
"""The fields that every game's sheet has besides its own."""


@cache
def with_extras(schema: type) -> type:
    """A game's type of sheet, with the `EXTRAS` too."""
    fields = [(key, kind, msgspec.field(default=(), name=key)) for key, kind in EXTRAS.items()]
    about = {"__doc__": schema.__doc__}
    return msgspec.defstruct(
        schema.__name__, fields, bases=(schema,), namespace=about, kw_only=True
    )


def own_skills(stats: Any) -> tuple[OwnSkill, ...]:
    """Those of a sheet that the engine has read."""
    return cast(tuple[OwnSkill, ...], stats.own_skills)


class Sheet(Struct, frozen=True, dict=True, omit_defaults=True):
    """A unit's stats as plain data, so that stored battles fold without their ruleset."""

    values: dict[str, Any]
    version: int = 1
    """That of its game, when it was written."""

    def read(self, schema: type[T]) -> T:
        """The stats as the ruleset's own type, converted once."""
        try:
            typed: T = self.__dict__["typed"]
        except KeyError:
            whole = with_extras(cast(type, schema))
            typed = self.__dict__["typed"] = msgspec.convert(self.values, whole)
        return typed

    @cached_property
    def key(self) -> bytes:
        """The same for sheets that say the same, but for their `EXTRAS`."""
        return msgspec.json.encode({k: v for k, v in self.values.items() if k not in EXTRAS})


class Action(Value, frozen=True):
    """One thing that a unit does. Its verb says which of the other fields it needs."""

    verb: Id
    target: Id | None = None
    weapon: Annotated[int, Meta(ge=0, le=1000)] | None = None
    to: Point | None = None
    facing: Facing | None = None
    amount: Amount | None = None
    text: Text | None = None
    keep_clear: Annotated[int, Meta(ge=1, le=MAX_COORDINATE)] | None = None
    """It is held back while a friend stands in a blast this many metres across on its target."""
    door: Id | None = None
    on_sight: bool = False
    """An attack with no target: it goes at the first enemy seen before the unit's next turn."""


Orders = Annotated[tuple[Action, ...], Meta(max_length=8)]
"""A unit's actions for one round. With none, it holds."""


class Condition(Value, frozen=True):
    """Lasts until the moment `ends` has come `rounds` times; with no `rounds`, until lifted."""

    name: Name
    rounds: Annotated[int, Meta(ge=1, le=10_000)] | None = None
    ends: Literal["turn_start", "turn_end", "round_end"] = "round_end"
    attack: Amount = 0
    defence: Amount = 0
    helpless: bool = False
    """The unit cannot act."""
    waits: bool = False
    """It has yet to apply to a turn, so the start of the next one does not count."""
    stops: Literal["moves", "attacks", "launches", "docking"] | None = None
    """What the unit, and any crew that works it, cannot do."""


class Effect(Value, frozen=True):
    """One of `damage`, `heal`, a `condition`, and a `change` to a `counter`."""

    damage: Id | None = None
    heal: Id | None = None
    """These two are dice or a number, at a damage `scale`: by default the smallest."""
    scale: Id | None = None
    condition: Condition | None = None
    counter: Name | None = None
    change: Amount = 0
    on: Literal["target", "user"] = "target"


AbilityEffects = Annotated[tuple[Effect, ...], Meta(max_length=10)]


class Ability(Value, frozen=True):
    """A ruling saved on a unit. It takes an action, and with no `skill` or `dice` it succeeds."""

    name: Name
    target: Literal["self", "craft", "friend", "enemy", "area"] = "enemy"
    range: FineMetres = 0
    area: FineMetres = 0
    """The side of a square."""
    skill: Name | None = None
    modifier: Amount = 0
    dice: Name | None = None
    needs: Amount = 0
    passes: Literal["at_or_above", "at_or_below"] = "at_or_above"
    uses: Annotated[int, Meta(ge=1, le=100)] | None = None
    """In each battle."""
    counter: Name | None = None
    cost: Annotated[int, Meta(ge=1, le=10**6)] = 1
    """What each use takes from its user's `counter`."""
    success: AbilityEffects = ()
    failure: AbilityEffects = ()

    @property
    def is_hostile(self) -> bool:
        """An area is, unless it heals and does no damage."""
        if self.target != "area":
            return self.target == "enemy"
        effects = [each for each in self.success if each.on == "target"]
        return any(each.damage for each in effects) or not any(each.heal for each in effects)


Abilities = Annotated[tuple[Ability, ...], Meta(max_length=MAX_ABILITIES)]


class Conduct(Value, frozen=True):
    """How the computer plays a side or a unit. What a unit leaves out, it takes from its side."""

    skill: Skill | None = None
    stance: Stance | None = None
    """With none, it follows its side's goal."""
    unit: Id | None = None
    """Whom it guards or hunts."""


class Unit(Value, frozen=True):
    """A combatant.

    It is in a `fight`, or rides `aboard` a craft, or both when the fight is aboard that craft.
    A rider with a `post` works the craft. `tracks` are the ruleset's counters: wounds, ammunition.
    """

    id: str
    name: str
    side: str
    sheet: Sheet
    form: Form
    scale: int
    symbol: str
    tracks: dict[str, int]
    fight: str | None = None
    aboard: str | None = None
    post: str | None = None
    x: int = 0
    y: int = 0
    facing: int = 0
    status: Status = "active"
    player: str | None = None
    group: str | None = None
    hidden: bool = False
    escapee: bool = False
    conditions: tuple[Condition, ...] = ()
    initiative: int | None = None
    """As rolled, before any bonus that depends on who else is present."""
    target: str | None = None
    """What it has locked on to, or flies toward."""
    orders: tuple[Action, ...] | None = None
    previous_orders: tuple[Action, ...] = ()
    attempt: str | None = None
    """Something that no rule covers, waiting for the GM's ruling."""
    forced: tuple[int, ...] = ()
    """The faces that the GM set for its next roll."""
    origin: str | None = None
    """Where it came from in the campaign's library."""
    later_attempts: tuple[str, ...] = ()
    """Those that wait behind `attempt`."""
    left_as: Status = "active"
    """While it is away, the status that it left with."""
    conduct: Conduct | None = None
    plan: str | None = None
    """A craft's deck plan, as a key of `State.plans`."""
    unseen_by: tuple[str, ...] = ()
    """The sides that walls or a hull keep from seeing it."""
    held_shot: Action | None = None
    """An attack that waits for an enemy to come into view."""
    abilities: tuple[Ability, ...] = ()
    used: tuple[str, ...] = ()
    """The name of an ability for each of its `uses` that is spent."""

    def uses_left(self, ability: Ability) -> int:
        return max(0, (ability.uses or 0) - self.used.count(ability.name))

    def is_hidden_from(self, side: str) -> bool:
        return (self.hidden and side != self.side) or side in self.unseen_by

    @property
    def attempts(self) -> tuple[str, ...]:
        return () if self.attempt is None else (self.attempt, *self.later_attempts)

    @property
    def can_act(self) -> bool:
        if self.status != "active":
            return False
        return not self.conditions or not any(each.helpless for each in self.conditions)

    @property
    def is_gone(self) -> bool:
        """Whether nothing of it is left on the map."""
        return self.status != "active" and (self.status == "removed" or self.form == "ordnance")

    @property
    def holds_ground(self) -> bool:
        """Whether it keeps its side in the fight."""
        if self.status != "active" or self.form == "ordnance":
            return False
        return self.form == "craft" or not self.escapee


class Side(Value, frozen=True):
    id: Id
    name: Name
    shown: Detail = "exact"
    """How much of this side's stats the other sides see."""
    conduct: Conduct | None = None


class Part(Value, frozen=True):
    """A part that someone at the table can take. Who has taken it is kept outside the stream."""

    id: Id
    name: Name
    side: Id
    stand_in: bool = False
    """The computer declares for this player."""
    real_dice: bool = False


class Goal(Value, frozen=True):
    kind: GoalKind = "drive_off"
    rounds: Annotated[int, Meta(ge=1, le=1000)] | None = None
    unit: Id | None = None
    system: Id | None = None


class Terrain(Value, frozen=True):
    """A rectangle between two corners. Cover hinders shots across it; a wall stops all."""

    kind: Literal["cover", "wall"]
    start: Point
    end: Point


class Wall(Value, frozen=True, array_like=True):
    """A thin line. A window stops moves and hinders shots; cover only hinders shots."""

    start: FinePoint
    end: FinePoint
    kind: Literal["wall", "window", "cover"] = "wall"


class Door(Value, frozen=True):
    """A secret door is a wall to every side, until the GM gives it another state."""

    start: FinePoint
    end: FinePoint
    state: DoorState = "shut"
    """As a fight begins."""

    @property
    def middle(self) -> FinePoint:
        return (self.start[0] + self.end[0]) / 2, (self.start[1] + self.end[1]) / 2

    @property
    def key(self) -> str:
        """Its id, which says nothing of what other doors there are."""
        return "{:.2f},{:.2f}".format(*self.middle)


class NamedRoom(Value, frozen=True):
    """The room that walls and doors make around a point."""

    at: FinePoint
    kind: RoomKind = "other"
    name: Name | None = None

    @property
    def label(self) -> str:
        return self.name or self.kind.replace("other", "room").replace("_", " ").capitalize()


class PlanPicture(Value, frozen=True):
    """It is stored outside the stream, under the SHA-256 of its bytes."""

    id: Annotated[str, Meta(pattern=r"^[0-9a-f]{64}$", max_length=64)]
    top_left: FinePoint
    bottom_right: FinePoint


SquareSide = Annotated[float, Meta(ge=0.01, le=10**7)]
Walls = Annotated[tuple[Wall, ...], Meta(max_length=MAX_WALLS)]
Doors = Annotated[tuple[Door, ...], Meta(max_length=MAX_DOORS)]
NamedRooms = Annotated[tuple[NamedRoom, ...], Meta(max_length=MAX_NAMED_ROOMS)]


class PlanParts(Value, frozen=True):
    walls: Walls = ()
    doors: Doors = ()
    rooms: NamedRooms = ()


class DeckPlan(Struct, frozen=True, dict=True, omit_defaults=True, forbid_unknown_fields=True):
    """Walls, doors and rooms, in metres."""

    walls: Walls = ()
    doors: Doors = ()
    rooms: NamedRooms = ()
    square: SquareSide | None = None
    """The side of the squares that it was drawn on. Walls drawn on open ground have none."""
    picture: PlanPicture | None = None
    name: Name | None = None

    @cached_property
    def key(self) -> str:
        """The same for plans that say the same."""
        return hashlib.sha256(msgspec.json.encode(self)).hexdigest()[:32]

    def edited(self, add: PlanParts, remove: PlanParts) -> "DeckPlan":
        def after(parts: tuple[T, ...], new: tuple[T, ...], gone: tuple[T, ...]) -> tuple[T, ...]:
            return (*(filterfalse(set(gone).__contains__, parts) if gone else parts), *new)

        return msgspec.structs.replace(
            self,
            walls=after(self.walls, add.walls, remove.walls),
            doors=after(self.doors, add.doors, remove.doors),
            rooms=after(self.rooms, add.rooms, remove.rooms),
        )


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


class Step(Value, frozen=True, array_like=True):
    """A place in the round's queue: a unit's or group's turn, or something a whole fight does."""

    kind: Literal["turn", "simple", "close"]
    fight: str
    units: tuple[str, ...] = ()


class RollRequest(Value, frozen=True):
    """A step that waits for real dice. It runs again from its start with what is known so far."""

    unit: str
    dice: str
    purpose: str
    each: tuple[tuple[int, int], ...]
    drawn: tuple[float, ...] = ()
    typed: tuple[Roll, ...] = ()


class Options(Value, frozen=True):
    """The GM's choices for the whole battle."""

    autopilot: bool = False
    """The computer declares for the GM's units, so a round waits for the players alone."""
    allow_real_dice: bool = False
    gm_real_dice: bool = False
    secret_rolls: bool = False
    """Only the GM sees the working of the GM's units."""
    timer: Annotated[int, Meta(ge=5, le=3600)] | None = None
    """Seconds for declarations, after which the round resolves."""


class State(Struct, omit_defaults=True, dict=True):
    """Only `Event.apply` writes to a state, and only to a private `copy`."""

    name: str = ""
    ruleset: str = ""
    house: dict[str, int] = {}
    options: Options = Options()
    round: int = 0
    phase: Phase = "setup"
    sides: dict[str, Side] = {}
    players: dict[str, Part] = {}
    fights: dict[str, Fight] = {}
    units: dict[str, Unit] = {}
    """Nothing leaves this table: a removed unit keeps its name for the log."""
    queue: tuple[Step, ...] = ()
    cursor: int = 0
    roll_request: RollRequest | None = None
    plans: dict[str, DeckPlan] = {}
    """Each once, however many craft and fights have it."""

    def copy(self) -> "State":
        twin = msgspec.structs.replace(self, fights=self.fights.copy(), units=self.units.copy())
        if "index" in self.__dict__:
            twin.index = self.index.copy()
        return twin

    @cached_property
    def index(self) -> Index:
        """The one cache. It is made on first use, and is neither stored nor compared."""
        return Index.of(self.units.values())

    def drop_index(self) -> None:
        self.__dict__.pop("index", None)

    def place(self, unit: Unit) -> None:
        """Stores a unit that is new, or whose fight, craft or side has changed."""
        self.units[unit.id] = unit
        self.drop_index()

    def move(self, unit: Unit) -> None:
        """Stores a unit that stands somewhere else in the same fight."""
        self.units[unit.id] = unit
        if "index" in self.__dict__:
            self.index.note_move(unit)

    def unit(self, unit_id: str | None) -> Unit:
        unit = self.units.get(unit_id or "")
        if unit is None or unit.status == "removed":
            raise Refused(f"there is no unit {unit_id!r}")
        return unit

    def fight(self, fight_id: str | None) -> Fight:
        if fight_id not in self.fights:
            raise Refused(f"there is no fight {fight_id!r}")
        return self.fights[fight_id]

    def open_fight(self, fight_id: str) -> Fight:
        fight = self.fight(fight_id)
        if fight.status != "open":
            raise Refused(f"{fight.setup.name} is {'away' if fight.status == 'away' else 'over'}")
        return fight

    def side(self, side_id: str) -> Side:
        if side_id not in self.sides:
            raise Refused(f"there is no side {side_id!r}")
        return self.sides[side_id]

    def player(self, player_id: str) -> Part:
        if player_id not in self.players:
            raise Refused(f"there is no player {player_id!r}")
        return self.players[player_id]

    def members(self, fight_id: str) -> list[Unit]:
        """All units of a fight, whatever their status."""
        units = self.units
        return [units[each] for each in self.index.in_fight.get(fight_id, ())]

    def active(self, fight_id: str) -> list[Unit]:
        return [unit for unit in self.members(fight_id) if unit.status == "active"]

    def aboard(self, craft_id: str) -> list[Unit]:
        """Those directly inside a craft, riding or fighting, who are up or down."""
        inside = (self.units[each] for each in self.index.aboard.get(craft_id, ()))
        return [unit for unit in inside if unit.status in ("active", "down", "surrendered")]

    def body(self, unit: Unit) -> Unit:
        """What stands on the map for a unit: itself, or the craft that it rides.

        When a fight aboard a craft has ended, its survivors ride.
        """
        if unit.aboard is None or (unit.fight and self.fights[unit.fight].status != "ended"):
            return unit
        return self.units[unit.aboard]

    def riders(self, craft_id: str) -> list[Unit]:
        """The active units that ride a craft, at a post or as passengers."""
        if craft_id not in self.index.aboard:
            return []
        inside = self.aboard(craft_id)
        return [unit for unit in inside if unit.status == "active" and self.body(unit) is not unit]

    def stage(self, unit: Unit) -> Fight | None:
        """The fight in which a unit acts."""
        return self.fights.get((unit if unit.aboard is None else self.body(unit)).fight or "")

    def hosts(self, inner: Unit | Fight) -> list[Unit]:
        """The craft around a unit or fight, from the inside out."""
        chain = []
        while inner.aboard is not None:
            inner = self.units[inner.aboard]
            chain.append(inner)
        return chain

    def root(self, fight: Fight) -> Fight:
        """The outermost fight that this one is part of."""
        if fight.aboard is None:
            return fight
        return self.fights.get(self.hosts(fight)[-1].fight or "", fight)

    def open_fights(self) -> list[Fight]:
        """In the order of resolution: most critical, then largest scale, then oldest."""
        fights = [fight for fight in self.fights.values() if fight.status == "open"]
        return sorted(fights, key=lambda fight: (-fight.setup.criticality, -fight.now.scale))

    def fight_aboard(self, craft_id: str) -> Fight | None:
        """The unfinished fight inside a craft."""
        fights = self.fights.values()
        return next((f for f in fights if f.aboard == craft_id and f.status != "ended"), None)
