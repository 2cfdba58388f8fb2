"""What happened. Events record outcomes, so folding them needs no rules and no dice.

An event's tag and fields are its stored form. Changing either needs a new `FORMAT_VERSION`
and an upgrade for the events that users have stored.
"""

from collections.abc import Iterable, Sequence
from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from combat.engine.dice import Working
from combat.engine.state import (
    Action,
    Assessment,
    Condition,
    Fight,
    FightSetup,
    Footing,
    Lull,
    Options,
    Outcome,
    Part,
    RollRequest,
    Side,
    State,
    Status,
    Step,
    Unit,
)

FORMAT_VERSION = 3

Mark = Literal[
    "",
    "hit",
    "miss",
    "critical",
    "launch",
    "impact",
    "boarding",
    "crew",
    "system",
    "retarget",
    "wreck",
]
"""What kind of moment a line of the story is, for icons, animation and the timeline."""


class Event(Struct, tag_field="type", omit_defaults=True, kw_only=True, gc=False):
    cause: int = 0
    """How many events back, in the same commit, its cause lies. With 0 it is the command."""

    def apply(self, state: State) -> None:
        """Writes the outcome to a private copy of the state."""


def evolve(state: State, events: Iterable[Event]) -> State:
    after = state.copy()
    for event in events:
        event.apply(after)
    return after


# The battle


class BattleCreated(Event, tag="battle_created"):
    name: str
    ruleset: str
    house: dict[str, int]

    def apply(self, state: State) -> None:
        state.name, state.ruleset, state.house = self.name, self.ruleset, self.house


class BattleCopied(Event, tag="battle_copied"):
    """The first event of a fork or a side adventure."""

    state: State

    def apply(self, state: State) -> None:
        source = self.state.copy()
        for field in State.__struct_fields__:
            setattr(state, field, getattr(source, field))
        state.drop_index()


class BattleConfigured(Event, tag="battle_configured"):
    name: str
    options: Options
    house: dict[str, int]
    what: str = ""
    """The change in words, for the GM's log."""

    def apply(self, state: State) -> None:
        state.name, state.options, state.house = self.name, self.options, self.house


class SideSet(Event, tag="side_set"):
    side: Side
    what: str = ""
    """The change in words, for the GM's log."""

    def apply(self, state: State) -> None:
        state.sides = {**state.sides, self.side.id: self.side}


class PlayerSet(Event, tag="player_set"):
    player: Part

    def apply(self, state: State) -> None:
        state.players = {**state.players, self.player.id: self.player}


class Noted(Event, tag="noted"):
    text: str
    secret: bool = False
    fight: str | None = None
    working: Working | None = None
    by: str | None = None
    """The player who spoke or rolled; otherwise the GM, or the rules."""


# The clock


class RoundBegan(Event, tag="round_began"):
    round: int

    def apply(self, state: State) -> None:
        state.round, state.phase, state.queue, state.cursor = self.round, "declaring", (), 0
        for unit in [unit for unit in state.units.values() if unit.orders is not None]:
            state.units[unit.id] = replace(unit, orders=None)  # It lost its turn by changing place.


class ResolutionBegan(Event, tag="resolution_began"):
    queue: tuple[Step, ...]

    def apply(self, state: State) -> None:
        state.phase, state.queue, state.cursor = "resolving", self.queue, 0


class StepTaken(Event, tag="step_taken"):
    """The queue moves on, and those whose turn it was have spent their orders."""

    def apply(self, state: State) -> None:
        units = state.units
        for unit_id in state.queue[state.cursor].units:
            unit = units[unit_id]
            if unit.orders is not None:
                previous = unit.orders or unit.previous_orders
                units[unit_id] = replace(unit, orders=None, previous_orders=previous)
        state.cursor += 1
        state.roll_request = None


class RollRequested(Event, tag="roll_requested"):
    request: RollRequest | None

    def apply(self, state: State) -> None:
        state.roll_request = self.request


class BattleEnded(Event, tag="battle_ended"):
    def apply(self, state: State) -> None:
        state.phase, state.queue, state.cursor, state.roll_request = "ended", (), 0, None


# Fights


class FightOpened(Event, tag="fight_opened"):
    fight: str
    setup: FightSetup
    aboard: str | None = None

    def apply(self, state: State) -> None:
        state.fights[self.fight] = Fight(self.fight, self.setup, self.aboard)


class FightConfigured(Event, tag="fight_configured"):
    fight: str
    setup: FightSetup
    what: str = ""
    """The change in words, for the GM's log."""

    def apply(self, state: State) -> None:
        state.fights[self.fight] = replace(state.fights[self.fight], setup=self.setup)


class FightAssessed(Event, tag="fight_assessed"):
    fight: str
    now: Assessment
    sides: tuple[str, ...]

    def apply(self, state: State) -> None:
        fight = state.fights[self.fight]
        if self.now.method != fight.now.method:
            fight = replace(fight, footings={}, lull=None)
        state.fights[self.fight] = replace(fight, now=self.now, sides=self.sides)


class FightRoundEnded(Event, tag="fight_round_ended"):
    fight: str
    lull: Lull | None = None

    def apply(self, state: State) -> None:
        fight = state.fights[self.fight]
        state.fights[self.fight] = replace(fight, rounds=fight.rounds + 1, lull=self.lull)
        state.index.crowds.pop(self.fight, None)  # They have collected a round's old places.


class SidesClashed(Event, tag="sides_clashed"):
    """A round of Simple Combat. The `winner` took the largest share of an enemy's strength."""

    fight: str
    sides: tuple[str, ...]
    winner: str | None
    working: Working
    secret: bool = False
    """The working counts hidden units."""
    footings: dict[str, Footing] = {}
    """Those that have changed."""
    fired: bool = True

    def apply(self, state: State) -> None:
        if self.footings:
            fight = state.fights[self.fight]
            state.fights[self.fight] = replace(fight, footings=fight.footings | self.footings)


class FightEnded(Event, tag="fight_ended"):
    fight: str
    outcome: Outcome

    def apply(self, state: State) -> None:
        fight = state.fights[self.fight]
        state.fights[self.fight] = replace(fight, status="ended", outcome=self.outcome)


class FightSentAway(Event, tag="fight_sent_away"):
    """The fight goes on as a side adventure, on a clock of its own."""

    fight: str

    def apply(self, state: State) -> None:
        state.fights[self.fight] = replace(state.fights[self.fight], status="away")


class FightResumed(Event, tag="fight_resumed"):
    fight: str

    def apply(self, state: State) -> None:
        fight = state.fights[self.fight]
        state.fights[self.fight] = replace(fight, status="open", outcome=None, lull=None)


# Units


class UnitArrived(Event, tag="unit_arrived"):
    unit: Unit

    def apply(self, state: State) -> None:
        state.place(self.unit)


class UnitEdited(Event, tag="unit_edited"):
    unit: Unit
    what: str = ""
    """The change in words, for the GM's log."""

    def apply(self, state: State) -> None:
        state.place(self.unit)


class UnitMoved(Event, tag="unit_moved"):
    unit: str
    x: int
    y: int
    facing: int
    start: tuple[int, int] | None = None
    """Where it stood, unless it was hidden there. The engine fills this in."""

    def apply(self, state: State) -> None:
        unit = state.units[self.unit]
        state.move(replace(unit, x=self.x, y=self.y, facing=self.facing))
        fight = state.fights.get(unit.fight or "")
        if fight and (footing := fight.footings.get(unit.id)):
            moved = {unit.id: replace(footing, x=self.x, y=self.y, facing=self.facing)}
            state.fights[fight.id] = replace(fight, footings=fight.footings | moved)


class UnitTransferred(Event, tag="unit_transferred"):
    """A unit goes to another fight or craft."""

    unit: str
    how: Literal["boards", "disembarks", "launches", "escapes", "joins"]
    fight: str | None
    aboard: str | None
    x: int
    y: int
    via: str | None = None
    """The craft that it enters or leaves."""

    def apply(self, state: State) -> None:
        state.place(
            replace(
                state.units[self.unit],
                fight=self.fight,
                aboard=self.aboard,
                x=self.x,
                y=self.y,
                post=None,
                target=None,
                escapee=self.how == "escapes",
            )
        )


class UnitRevealed(Event, tag="unit_revealed"):
    unit: str

    def apply(self, state: State) -> None:
        state.units[self.unit] = replace(state.units[self.unit], hidden=False)


class StatusChanged(Event, tag="status_changed"):
    unit: str
    status: Status
    why: str = ""

    def apply(self, state: State) -> None:
        unit = state.units[self.unit]
        left_as = unit.status if self.status == "away" else "active"
        state.units[self.unit] = replace(unit, status=self.status, orders=None, left_as=left_as)


class SideChanged(Event, tag="side_changed"):
    unit: str
    side: str
    captured: bool = False

    def apply(self, state: State) -> None:
        turned = replace(state.units[self.unit], side=self.side, player=None, group=None)
        state.place(replace(turned, target=None, orders=None, previous_orders=(), conduct=None))


class TracksSet(Event, tag="tracks_set"):
    """Bookkeeping with no line in the log: ammunition, a lock, speed."""

    unit: str
    tracks: dict[str, int]

    def apply(self, state: State) -> None:
        unit = state.units[self.unit]
        state.units[self.unit] = replace(unit, tracks=unit.tracks | self.tracks)


class Damaged(TracksSet, tag="damaged"):
    amount: int
    """In the ruleset's smallest damage scale, so that reports can add it up."""
    text: str
    """Completes "The unit takes ...": "12 damage: 8 to shields, 4 to front armour"."""
    by: str | None = None
    working: Working | None = None
    measure: tuple[str, int] | None = None
    """What the unit counts wounds in, and the worth of one: `("Deca-damage", 10)`."""


class Healed(TracksSet, tag="healed"):
    text: str
    """Completes "The unit recovers ...": "6 HP"."""


class TargetSet(Event, tag="target_set"):
    unit: str
    target: str | None

    def apply(self, state: State) -> None:
        state.units[self.unit] = replace(state.units[self.unit], target=self.target)


class ConditionsSet(Event, tag="conditions_set"):
    unit: str
    conditions: tuple[Condition, ...]
    gained: tuple[str, ...] = ()
    lost: tuple[str, ...] = ()

    def apply(self, state: State) -> None:
        state.units[self.unit] = replace(state.units[self.unit], conditions=self.conditions)


class InitiativeRolled(Event, tag="initiative_rolled"):
    """For one unit, or for a whole group."""

    units: tuple[str, ...]
    total: int
    working: Working

    def apply(self, state: State) -> None:
        for unit in self.units:
            state.units[unit] = replace(state.units[unit], initiative=self.total)


class OrdersGiven(Event, tag="orders_given"):
    unit: str
    orders: tuple[Action, ...] | None
    why: str = ""
    """Given when the orders are taken back by someone other than the one who gave them."""

    def apply(self, state: State) -> None:
        state.units[self.unit] = replace(state.units[self.unit], orders=self.orders)


class AttemptSet(Event, tag="attempt_set"):
    unit: str
    attempt: str | None
    later: tuple[str, ...] = ()

    @classmethod
    def of(cls, unit: str, attempts: Sequence[str]) -> Self:
        return cls(unit, attempts[0] if attempts else None, tuple(attempts[1:]))

    def apply(self, state: State) -> None:
        unit = state.units[self.unit]
        state.units[self.unit] = replace(unit, attempt=self.attempt, later_attempts=self.later)


class RollForced(Event, tag="roll_forced"):
    unit: str
    faces: tuple[int, ...]

    def apply(self, state: State) -> None:
        state.units[self.unit] = replace(state.units[self.unit], forced=self.faces)


class Acted(Event, tag="acted"):
    """A line of the story: "<actor> <deed> <target>: <the working's result>".

    It changes nothing itself; its consequences name it as their cause. `deed` must not name
    another unit, because only `actor` and `target` are checked against who may see them.
    """

    actor: str
    deed: str
    target: str | None = None
    working: Working | None = None
    mark: Mark = ""
    area: tuple[int, int, int] | None = None
    """The centre and the side, in metres, of a square that it strikes."""


class GroupActed(Event, tag="group_acted"):
    """Heads what a group does in its turn, so that the log can fold it into one line."""

    group: str
    fight: str


AnyEvent = (
    BattleCreated
    | BattleCopied
    | BattleConfigured
    | SideSet
    | PlayerSet
    | Noted
    | RoundBegan
    | ResolutionBegan
    | StepTaken
    | RollRequested
    | BattleEnded
    | FightOpened
    | FightConfigured
    | FightAssessed
    | FightRoundEnded
    | SidesClashed
    | FightEnded
    | FightSentAway
    | FightResumed
    | UnitArrived
    | UnitEdited
    | UnitMoved
    | UnitTransferred
    | UnitRevealed
    | StatusChanged
    | SideChanged
    | TracksSet
    | Damaged
    | Healed
    | TargetSet
    | ConditionsSet
    | InitiativeRolled
    | OrdersGiven
    | AttemptSet
    | RollForced
    | Acted
    | GroupActed
)


class Commit(Struct, frozen=True):
    """One action with all its consequences, and the state that they lead to."""

    events: list[Event]
    state: State
