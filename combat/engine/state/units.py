"""Units, with their orders, conditions and abilities, and the sides and parts that own them."""

from typing import Annotated, Literal

from msgspec import Meta

from combat.engine.state.sheets import Sheet
from combat.engine.state.values import (
    MAX_ABILITIES,
    MAX_COORDINATE,
    Amount,
    Detail,
    Facing,
    FineMetres,
    Form,
    Id,
    Name,
    Point,
    Skill,
    Stance,
    Status,
    Text,
    Value,
)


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
    routine: bool = False
    """It comes of an everyday action, so the log does not tell of its end."""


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
    def is_a_ploy(self) -> bool:
        """Whether it only heals one unit or gives it a condition, which is weighed as a ploy."""
        effects = self.success
        helps = any(each.heal or each.condition for each in effects)
        return helps and self.target != "area" and not any(each.damage for each in effects)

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


class Arrival(Value, frozen=True):
    """When and how a unit that is coming will join its fight."""

    after: int
    """The fight's own rounds by then, since a worker plays it apart from the battle's clock."""
    hidden: bool = False
    """Whether it stays so once it is there."""
    forms_up: bool = False


class StandingOrders(Value, frozen=True):
    """What a player's unit does when the round goes on without that player.

    To `fight`, or when it cannot `repeat` its last orders, the computer plays it in this stance.
    """

    does: Literal["fight", "repeat", "nothing"] = "fight"
    stance: Stance | None = None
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
    arrival: Arrival | None = None
    standing_orders: StandingOrders | None = None
    tailing: str | None = None
    """The craft on whose tail it flies."""
    left_post: str | None = None
    """The post that it goes back to when the boarders are beaten."""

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
        """Whether nothing of it is on the map."""
        if self.status == "active":
            return False
        return self.status == "removed" or self.form == "ordnance" or self.arrival is not None

    @property
    def holds_ground(self) -> bool:
        """Whether it keeps its side in the fight."""
        if self.status != "active" or self.form == "ordnance":
            return False
        return self.form == "craft" or not self.escapee

    @property
    def contests(self) -> bool:
        """Whether it holds ground, or is on its way to."""
        return self.holds_ground or (self.status == "coming" and self.form != "ordnance")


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
