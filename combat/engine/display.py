"""What screens are sent: views, patches, log entries and menus, in no ruleset's terms."""

from typing import Any, Literal

from msgspec import Struct

from combat.engine.events import Mark
from combat.engine.state import (
    Ability,
    Action,
    Condition,
    Conduct,
    DeckPlan,
    Detail,
    DoorState,
    FightSetup,
    FinePoint,
    Form,
    Grid,
    Method,
    Options,
    Part,
    Phase,
    Point,
    RoomKind,
    Side,
    StandingOrders,
    Status,
    Terrain,
)

Symbol = Literal[
    "infantry",
    "leader",
    "heavy_infantry",
    "creature",
    "drone",
    "car",
    "tank",
    "walker",
    "artillery",
    "turret",
    "boat",
    "warship",
    "helicopter",
    "jet",
    "fighter",
    "bomber",
    "shuttle",
    "transport",
    "capital",
    "carrier",
    "station",
    "ordnance",
]


class Shown(Struct, frozen=True, omit_defaults=True, gc=False):
    """The base of everything that is sent out. Fields at their default are left out."""


class Gauge(Shown, frozen=True):
    """A bar on a unit's card. The first `vital` one is also drawn on the map."""

    label: str
    value: float
    maximum: float
    kind: Literal["vital", "shield", "armour", "ammo", "other"] = "other"
    text: str = ""
    """Shown in place of "value / maximum"."""
    spendable: bool = False
    """It is a counter of the sheet's own, which whoever commands the unit may spend."""


class Counter(Shown, frozen=True):
    """One of a unit's `tracks`. Its value, and these numbers, are in stored points."""

    label: str
    fresh: int
    maximum: int
    minimum: int = 0
    per_point: int = 1
    """How many stored points make one point as the card shows it."""
    internal: bool = False
    """The rules' own bookkeeping, which forms leave out."""


class WeaponCard(Shown, frozen=True):
    name: str
    text: str


class Card(Shown, frozen=True):
    """What a unit's sheet says, which seldom changes."""

    kind: str
    """Such as "Capital ship, size 20"."""
    stats: tuple[tuple[str, str], ...] = ()
    weapons: tuple[WeaponCard, ...] = ()
    notes: tuple[tuple[str, str], ...] = ()
    """Each with its name, for the unit's own side."""


class CheckView(Shown, frozen=True):
    """A check that a unit could make."""

    name: str
    dice: str
    working: str
    chance: float | None = None


class Course(Shown, frozen=True):
    """Where ordnance will fly if its target stays put."""

    path: tuple[Point, ...]
    rounds_left: int
    rounds_to_impact: int | None = None


class UnitView(Shown, frozen=True):
    name: str
    side: str
    form: Form
    symbol: str
    x: int
    y: int
    facing: int
    status: Status = "active"
    detail: Detail = "exact"
    """With "rough", gauges are in quarters; with "none", there are none."""
    gauges: tuple[Gauge, ...] = ()
    flags: tuple[str, ...] = ()
    """States that the rules track, such as "engines out"."""
    conditions: tuple[Condition, ...] = ()
    fight: str | None = None
    aboard: str | None = None
    post: str | None = None
    player: str | None = None
    group: str | None = None
    hidden: bool = False
    escapee: bool = False
    target: str | None = None
    body: str | None = None
    """For a rider, the outermost craft that carries it: what stands on a map in its place."""
    tailing: str | None = None


class OrdersView(Shown, frozen=True):
    """Sent only to those who command the unit."""

    awaited: bool = False
    """The round waits for its orders."""
    open: bool = False
    """It may be given orders now."""
    actions: tuple[Action, ...] | None = None
    summary: str = ""
    previous: tuple[Action, ...] = ()
    attempt: str | None = None
    forced: tuple[int, ...] = ()
    later_attempts: tuple[str, ...] = ()
    conduct: Conduct | None = None
    """Its own, for the GM alone."""
    routes: "tuple[Route | None, ...]" = ()
    """One for each of `actions`, if any follows a route and the orders are still `open`."""
    standing: StandingOrders | None = None


class GoalView(Shown, frozen=True):
    side: str
    text: str
    met: bool | None = None


class ComingView(Shown, frozen=True):
    """A unit on its way to a fight."""

    id: str
    name: str
    side: str
    symbol: str
    round: int


class FightView(Shown, frozen=True):
    name: str
    status: Literal["open", "away", "ended"]
    method: Method
    grid: Grid
    scale: str
    initiative: tuple[tuple[str, int], ...]
    """Units and their totals, in the order of acting."""
    aboard: str | None = None
    criticality: int = 0
    turn_by_turn: bool = False
    background: bool = False
    """A worker settles it, apart from the round."""
    goals: tuple[GoalView, ...] = ()
    terrain: tuple[Terrain, ...] = ()
    winner: str | None = None
    result: str = ""
    setup: FightSetup | None = None
    """The GM's choices, for the GM alone."""
    surprise: bool = False
    """This is its surprise round."""
    coming: tuple[ComingView, ...] = ()
    """A side knows only of its own."""


class RoomView(Shown, frozen=True):
    """A room that walls and doors enclose."""

    rings: tuple[tuple[FinePoint, ...], ...]
    """Its outline, then those of what stands within it."""
    at: FinePoint
    """A point inside it, for its label."""
    label: str = ""
    kind: RoomKind | None = None
    """`None` until the GM names it."""


class PlanView(Shown, frozen=True):
    """The plan is known to all. To all but the GM, a secret door is wall and the rest are shut."""

    plan: DeckPlan
    rooms: tuple[RoomView, ...] = ()


class DoorView(Shown, frozen=True):
    start: FinePoint
    end: FinePoint
    state: DoorState | None = None
    """As last seen, if it has been."""


class LastSeenView(Shown, frozen=True):
    name: str
    side: str
    symbol: str
    x: int
    y: int
    status: Status = "active"


class DeckView(Shown, frozen=True):
    """What one side knows of a fight that has a plan or sight."""

    doors: dict[str, DoorView] = {}
    """By id. One that was secret lies over a wall of the plan."""
    last_seen: dict[str, LastSeenView] = {}
    held: dict[RoomKind, str] = {}
    dim: bool = False
    """All is out of sight but what the units' `fields` take in."""


class FieldOfView(Shown, frozen=True):
    """What one unit sees, to draw."""

    outline: tuple[FinePoint, ...]


class RollPrompt(Shown, frozen=True):
    unit: str
    dice: str
    purpose: str
    each: tuple[tuple[int, int], ...]
    """The lowest face and the number of sides of each die to type in."""


class Overview(Shown, frozen=True):
    name: str
    ruleset: str
    sides: tuple[Side, ...]
    """Only the GM's have their `conduct`."""
    players: tuple[Part, ...]
    options: Options
    house: dict[str, int]
    order: tuple[str, ...]
    """The open fights, in their order of resolution."""
    manual: bool = False
    """Its game has no computer player, Simple Combat or odds."""
    damage_scales: dict[str, int] = {}
    """Those of a game from a file, which a reader may not have."""


class Clock(Shown, frozen=True):
    round: int
    phase: Phase
    waiting_for: tuple[str, ...] = ()
    """Players who still have to declare or roll."""
    waiting_for_gm: bool = False
    turn: tuple[str, ...] = ()
    """The units whose turn it is, in a fight run turn by turn."""
    roll: RollPrompt | None = None
    step: str = ""
    """Differs for each turn and each request for dice, so that a command can name the one meant."""


EntryKind = (
    Mark
    | Literal[
        "round",
        "fight",
        "initiative",
        "move",
        "damage",
        "heal",
        "loss",
        "capture",
        "note",
        "gm",
        "orders",
    ]
)


class Entry(Shown, frozen=True):
    """A line of the log."""

    text: str
    kind: EntryKind = ""
    fight: str | None = None
    actor: str | None = None
    target: str | None = None
    working: str = ""
    cause: int = 0
    """How many entries back, in the same list, its cause lies. With 0 it has none there."""
    amount: int = 0
    """Damage, in the ruleset's smallest scale."""
    area: tuple[int, int, int] | None = None
    secret: bool = False
    details: "tuple[Entry, ...]" = ()
    """What it opens to. Such a line only sums them up, unless it has a `kind` of its own."""
    highlight: EntryKind = ""
    """For a unit's turn, the kind of its weightiest detail."""
    per_point: int = 1
    """How much of `amount` makes one point as the line counts them."""
    vague: bool = False
    """A wound whose size the reader may not know."""
    status: Status | None = None
    """What the actor has become."""
    source: Literal["", "gm", "adventure"] = ""
    """What brought it about, if not play in this battle."""
    path: tuple[Point, ...] = ()
    """For a move among walls, its corners from start to end."""


class View(Shown, frozen=True):
    """All that one audience may know of a battle."""

    head: Overview
    clock: Clock
    fights: dict[str, FightView]
    units: dict[str, UnitView]
    cards: dict[str, Card]
    orders: dict[str, OrdersView]
    courses: dict[str, Course]
    plans: dict[str, PlanView] = {}
    decks: dict[str, DeckView] = {}
    """These two are by fight."""
    fields: dict[str, FieldOfView] = {}
    """By unit."""


class Patch(Shown, frozen=True):
    """Turns one view into the next. Each value replaces the old one whole; `null` deletes it."""

    head: Overview | None = None
    clock: Clock | None = None
    fights: dict[str, FightView | None] = {}
    units: dict[str, UnitView | None] = {}
    cards: dict[str, Card | None] = {}
    orders: dict[str, OrdersView | None] = {}
    courses: dict[str, Course | None] = {}
    log: list[Entry] = []
    plans: dict[str, PlanView | None] = {}
    decks: dict[str, DeckView | None] = {}
    fields: dict[str, FieldOfView | None] = {}


class Route(Shown, frozen=True):
    """The way that a move takes among walls, by what its side knows of the doors."""

    path: tuple[Point, ...]
    """Its corners, from where the unit stands to the place that it makes for."""
    stops: tuple[Point, ...]
    """Where this move ends, then each further one of the kind that the turn still has room for."""
    metres: int


class Preview(Shown, frozen=True):
    chance: float | None = None
    """From 0 to 1."""
    working: str = ""
    effect: str = ""
    """Such as "35 Lethal, 4 after conversion"."""
    damage: float | None = None
    """About what the target loses on average, misses included, in the smallest damage scale."""
    healing: float | None = None
    """The same for what it regains."""
    area: int = 0
    """The side, in metres, of the square around the target in which others may be caught."""
    route: Route | None = None
    band: str = ""
    """The range in the game's own words, such as "short range"."""


class Reach(Shown, frozen=True):
    """A range to draw around a unit, in metres: a circle, or an arc centred on a bearing."""

    label: str
    radius: int
    kind: Literal["move", "optimal", "maximum"] = "maximum"
    bearing: int = 0
    width: int = 360


class Option(Shown, frozen=True):
    """An action ready to declare, or with the reason why it cannot be."""

    action: Action
    label: str
    preview: Preview | None = None
    refusal: str = ""


Needs = Literal["option", "point", "text"]


class Choice(Shown, frozen=True):
    """A button in the menu. `action` lacks what it `needs`: `to`, `text`, or one of `options`."""

    label: str
    action: Action
    needs: Needs = "option"
    hint: str = ""
    options: tuple[Option, ...] = ()
    """For a "point", these are shortcuts, such as "toward the tank"."""
    reach: tuple[Reach, ...] = ()
    points: tuple[Point, ...] = ()
    """The legal places, where there are few enough to list."""
    area: int | None = None
    """The side, in metres, of the square that it strikes."""
    routed: bool = False
    """Any place will do: the unit takes a route toward it, and goes as far as it can."""
    rank: Literal["station", "usual", "rare"] = "usual"
    """At a craft's controls: the post's own actions come first, and the rare ones on request."""
    left_out: int = 0
    """How many more options there are, all of them refused."""


class Menu(Shown, frozen=True):
    """What a unit may do next, after the actions that it has picked so far."""

    unit: str
    at: Point
    facing: int
    picked: tuple[Option, ...]
    choices: tuple[Choice, ...]
    """Empty once the turn is full."""
    reach: tuple[Reach, ...] = ()
    previous: str = ""
    """Its last orders in words, if they could be given again."""


class Proposal(Shown, frozen=True):
    """What the computer would declare."""

    unit: str
    actions: tuple[Action, ...]
    summary: str
    reason: str = ""


class UnitRecord(Shown, frozen=True):
    """A unit's raw numbers, for the GM's editor."""

    sheet: dict[str, Any]
    tracks: dict[str, int]
    initiative: int | None
    plan: PlanView | None = None
    abilities: tuple[Ability, ...] = ()
