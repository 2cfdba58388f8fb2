"""What people ask of a battle. Players may send a `PlayerCommand`; the rest are the GM's."""

from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, UnsetType, field

from combat.engine.state import (
    MAX_CONDITIONS,
    MAX_TERRAIN,
    MAX_UNITS,
    Abilities,
    Amount,
    Condition,
    Conduct,
    DeckPlan,
    DoorState,
    Facing,
    FightSetup,
    Id,
    Metres,
    Name,
    Options,
    Orders,
    Part,
    PlanParts,
    PlanPicture,
    Point,
    Round,
    Side,
    SquareSide,
    StandingOrders,
    Status,
    Terrain,
    Text,
    Value,
)

Ids = Annotated[tuple[Id, ...], Meta(min_length=1, max_length=MAX_UNITS)]
Faces = Annotated[tuple[Amount, ...], Meta(max_length=200)]


class UnitSpec(Value, frozen=True):
    """A unit to bring in: to a `fight`, or riding `aboard` a craft."""

    id: Id
    name: Name
    side: Id
    sheet: dict[str, Any]
    fight: Id | None = None
    aboard: Id | None = None
    post: Id | None = None
    x: Metres = 0
    y: Metres = 0
    facing: Facing = 0
    player: Id | None = None
    group: Name | None = None
    hidden: bool = False
    target: Id | None = None
    tracks: dict[Id, Amount] = field(default_factory=dict)
    """Counters that differ from a fresh unit's, such as old wounds."""
    conditions: Annotated[tuple[Condition, ...], Meta(max_length=MAX_CONDITIONS)] = ()
    origin: Id | None = None
    conduct: Conduct | None = None
    plan: Id | None = None
    """A craft's deck plan: one of the `plans` sent with it, or the name of a stock plan."""
    abilities: Abilities = ()
    arrives: Round | None = None
    """The round in which it joins its fight, with its riders."""
    forms_up: bool = False
    """When it `arrives`, it takes a place beside its side, and not at `x` and `y`."""


class FightSpec(Value, frozen=True):
    id: Id
    setup: FightSetup
    aboard: Id | None = None
    plan: Id | None = None
    """As for a unit. A fight aboard a craft that has a plan takes that one."""


class Setup(Value, frozen=True):
    """All that a new battle starts from. Fights and units may come in any order."""

    name: Name
    ruleset: Id
    sides: tuple[Side, ...]
    fights: tuple[FightSpec, ...]
    units: tuple[UnitSpec, ...]
    players: tuple[Part, ...] = ()
    house: dict[Id, Amount] = field(default_factory=dict)
    options: Options = Options()
    plans: dict[Id, DeckPlan] = field(default_factory=dict)
    game: str = ""
    """The `source` of a game from a file, if it is not one that is installed."""


class Command(Value, frozen=True, tag_field="type"):
    pass


class Declare(Command, frozen=True, tag="declare"):
    """Orders by unit, all taken or none. `null` takes a declaration back."""

    orders: Annotated[dict[Id, Orders | None], Meta(min_length=1, max_length=MAX_UNITS)]


class LeaveOrders(Command, frozen=True, tag="leave_orders"):
    """Standing orders by unit; `null` withdraws them. No round waits for a player who is `away`."""

    orders: Annotated[dict[Id, StandingOrders | None], Meta(max_length=MAX_UNITS)] = {}
    away: bool | None = None


class TypeRoll(Command, frozen=True, tag="type_roll"):
    """Answers a request for real dice. With no faces, the server rolls."""

    faces: Faces = ()


class UseRealDice(Command, frozen=True, tag="use_real_dice"):
    on: bool


class RollDice(Command, frozen=True, tag="roll_dice"):
    """The free roller."""

    dice: Name
    secret: bool = False
    faces: Faces = ()


class RollCheck(Command, frozen=True, tag="roll_check"):
    """Rolls one of a unit's checks, for the log. A `modifier` above 0 makes it easier."""

    unit: Id
    skill: Name
    modifier: Amount = 0
    faces: Faces = ()


class SpendCounter(Command, frozen=True, tag="spend_counter"):
    """Takes from a counter of the sheet's own, by its name. A negative amount gives back."""

    unit: Id
    counter: Name
    amount: Amount = 1


class Begin(Command, frozen=True, tag="begin"):
    """Rolls initiative and opens round 1."""


class Resolve(Command, frozen=True, tag="resolve"):
    """Stops waiting. The computer declares for the GM's units.

    Absent players' units follow their standing orders, and `absent` is for those that have none.
    """

    absent: Literal["hold", "computer"] = "hold"


class DeclareByComputer(Command, frozen=True, tag="declare_by_computer"):
    """Accepts the computer's proposals: for these units, or all of the GM's that lack orders."""

    units: Ids | None = None


class EndBattle(Command, frozen=True, tag="end_battle"):
    pass


class Configure(Command, frozen=True, tag="configure"):
    name: Name | None = None
    options: Options | None = None
    house: dict[Id, Amount] | None = None


class SetSide(Command, frozen=True, tag="set_side"):
    side: Side


class SetPlayer(Command, frozen=True, tag="set_player"):
    player: Part


class SetFight(Command, frozen=True, tag="set_fight"):
    """Opens a fight, or changes the set-up of one that exists."""

    fight: FightSpec


class Amend(Command, frozen=True, tag="amend"):
    """Changes only the named `fields` of the options, or of a side, a player or a fight's set-up.

    A mapping among them is amended likewise, and `null` puts a field back to its default.
    """

    part: Literal["options", "side", "player", "fight"]
    fields: dict[str, Any]
    id: Id | None = None


class ChangeTerrain(Command, frozen=True, tag="change_terrain"):
    """Draws and erases pieces, and leaves the rest as they are."""

    fight: Id
    add: Annotated[tuple[Terrain, ...], Meta(max_length=MAX_TERRAIN)] = ()
    remove: Annotated[tuple[Terrain, ...], Meta(max_length=MAX_TERRAIN)] = ()


class LayPlan(Command, frozen=True, tag="lay_plan"):
    """Gives a `fight` or a `craft` a `plan`, or the `stock` plan of that name. With neither, none.

    A craft and the unfinished fight aboard it always have the same plan.
    """

    fight: Id | None = None
    craft: Id | None = None
    plan: DeckPlan | None = None
    stock: Id | None = None


class ChangePlan(Command, frozen=True, tag="change_plan"):
    """Erases and draws parts of a plan, and starts one if there is none."""

    fight: Id | None = None
    craft: Id | None = None
    add: PlanParts = PlanParts()
    remove: PlanParts = PlanParts()
    picture: PlanPicture | UnsetType | None = UNSET
    square: SquareSide | UnsetType | None = UNSET


class SetDoor(Command, frozen=True, tag="set_door"):
    fight: Id
    door: Id
    state: DoorState


class EndFight(Command, frozen=True, tag="end_fight"):
    fight: Id
    winner: Id | None = None


class Surrender(Command, frozen=True, tag="surrender"):
    fight: Id
    side: Id


class AddUnits(Command, frozen=True, tag="add_units"):
    units: Annotated[tuple[UnitSpec, ...], Meta(min_length=1, max_length=MAX_UNITS)]
    plans: dict[Id, DeckPlan] = field(default_factory=dict)


class SetArrival(Command, frozen=True, tag="set_arrival"):
    """For units on their way. With a round that has begun, they come as soon as they can."""

    units: Ids
    round: Round


class EditUnits(Command, frozen=True, tag="edit_units"):
    """Changes the fields that are given."""

    units: Ids
    name: Name | UnsetType = UNSET
    side: Id | UnsetType = UNSET
    player: Id | UnsetType | None = UNSET
    group: Name | UnsetType | None = UNSET
    post: Id | UnsetType | None = UNSET
    hidden: bool | UnsetType = UNSET
    initiative: Amount | UnsetType = UNSET
    sheet: dict[str, Any] | UnsetType = UNSET
    stats: dict[str, Any] | UnsetType = UNSET
    """Only these fields of the sheet, as for `Amend`."""
    tracks: dict[Id, Amount] | UnsetType = UNSET
    conduct: dict[str, Any] | UnsetType = UNSET
    """Only these fields of the conduct, likewise."""
    abilities: Abilities | UnsetType = UNSET


class PlaceUnit(Command, frozen=True, tag="place_unit"):
    """Moves a unit on its map, into another `fight`, or `aboard` a craft as a rider."""

    unit: Id
    to: Point | None = None
    facing: Facing | None = None
    fight: Id | None = None
    aboard: Id | None = None


class SetStatus(Command, frozen=True, tag="set_status"):
    """Removes, kills, withdraws or (with "active") revives."""

    units: Ids
    status: Status


class Harm(Command, frozen=True, tag="harm"):
    """Damage at one of the ruleset's damage scales. A negative amount heals."""

    units: Ids
    amount: Amount
    scale: Id


class SetCondition(Command, frozen=True, tag="set_condition"):
    units: Ids
    condition: Condition


class LiftCondition(Command, frozen=True, tag="lift_condition"):
    units: Ids
    name: Name


class ForceRoll(Command, frozen=True, tag="force_roll"):
    """Sets the faces of the next roll of this unit that they fit. With none, clears them."""

    unit: Id
    faces: Faces


class Note(Command, frozen=True, tag="note"):
    text: Text
    secret: bool = False


Effects = Annotated[tuple[Harm | SetCondition | SetStatus | Note, ...], Meta(max_length=10)]


class RuleOn(Command, frozen=True, tag="rule_on"):
    """The GM's check for something that no rule covers. With no skill or dice, `fails` decides."""

    unit: Id
    dice: Name | None = None
    needs: Amount = 0
    passes: Literal["at_or_above", "at_or_below"] = "at_or_above"
    faces: Faces = ()
    success: Effects = ()
    failure: Effects = ()
    fails: bool = False
    attempt: Text | None = None
    """The attempt that it answers. If given, it is refused unless that one is waiting."""
    skill: Name | None = None
    """One of the unit's, in place of `dice`."""
    modifier: Amount = 0
    """Above 0, it makes a skill's check easier."""


Change = (
    Configure
    | SetSide
    | SetPlayer
    | SetFight
    | Amend
    | ChangeTerrain
    | LayPlan
    | ChangePlan
    | SetDoor
    | EndFight
    | Surrender
    | AddUnits
    | SetArrival
    | EditUnits
    | PlaceUnit
    | SetStatus
    | Harm
    | SetCondition
    | LiftCondition
    | ForceRoll
    | Note
    | RuleOn
)


class Together(Command, frozen=True, tag="together"):
    """Makes all the changes in order, as one step to undo, or none of them."""

    changes: Annotated[tuple[Change, ...], Meta(min_length=1, max_length=MAX_UNITS)]


PlayerCommand = Declare | LeaveOrders | TypeRoll | UseRealDice | RollDice | RollCheck | SpendCounter

AnyCommand = PlayerCommand | Begin | Resolve | DeclareByComputer | EndBattle | Change | Together
