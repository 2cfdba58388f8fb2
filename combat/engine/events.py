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
    DeckPlan,
    DoorState,
    Fight,
    FightSetup,
    Footing,
    Knowledge,
    LastSeen,
    Lull,
    Options,
    Outcome,
    Part,
    PlanParts,
    PlanPicture,
    RollRequest,
    RoomKind,
    Side,
    SquareSide,
    StandingOrders,
    State,
    Status,
    Step,
    Unit,
)

FORMAT_VERSION = 6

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
    game: str = ""

    def apply(self, state: State) -> None:
        state.name, state.ruleset, state.house = self.name, self.ruleset, self.house
        state.game = self.game


class BattleCopied(Event, tag="battle_copied"):
    """The first event of a fork or a side adventure."""

    state: State
    felled_by: dict[str, str] = {}
    launched_by: dict[str, str] = {}
    """By unit, who did these before a fork. Its source may since have changed or gone."""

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
        if fight.surprised is None:
            fight = replace(fight, rounds=fight.rounds + 1, lull=self.lull)
        else:
            setup = replace(fight.setup, surprised=None)
            fight = replace(fight, setup=setup, surprised=None, had_surprise=True, lull=self.lull)
        state.fights[self.fight] = fight
        state.index.crowds.pop(self.fight, None)  # They have collected a round's old places.


class SurpriseSet(Event, tag="surprise_set"):
    fight: str
    side: str | None

    def apply(self, state: State) -> None:
        state.fights[self.fight] = replace(state.fights[self.fight], surprised=self.side)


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


# Decks


def _give_plan(state: State, key: str | None, fight_id: str | None, craft_id: str | None) -> None:
    """A plan that nothing has any longer is dropped."""
    if craft_id is not None:
        state.units[craft_id] = replace(state.units[craft_id], plan=key)
    if fight_id is not None:
        state.fights[fight_id] = replace(state.fights[fight_id], plan=key)
    if len(state.plans) > (key is not None):
        used = {u.plan for u in state.units.values()} | {f.plan for f in state.fights.values()}
        state.plans = {known: plan for known, plan in state.plans.items() if known in used}


def _forgetting(fight: Fight, doors: Iterable[str]) -> dict[str, Knowledge]:
    gone = set(doors)
    return {
        side: replace(known, doors={k: door for k, door in known.doors.items() if k not in gone})
        for side, known in fight.known.items()
    }


class PlanLaid(Event, tag="plan_laid"):
    key: str | None
    plan: DeckPlan | None
    """Left out if the battle has it already."""
    fight: str | None = None
    craft: str | None = None

    def apply(self, state: State) -> None:
        if self.key is not None and self.plan is not None:
            state.plans = {**state.plans, self.key: self.plan}
        _give_plan(state, self.key, self.fight, self.craft)
        if self.fight is not None:
            doors = {d.key: d.state for d in state.plans[self.key].doors} if self.key else {}
            state.fights[self.fight] = replace(state.fights[self.fight], doors=doors, known={})


class PlanEdited(Event, tag="plan_edited"):
    """Others that have the `source` plan keep it as it was."""

    source: str
    key: str
    add: PlanParts
    remove: PlanParts
    picture: PlanPicture | None = None
    square: SquareSide | None = None
    fight: str | None = None
    craft: str | None = None

    def apply(self, state: State) -> None:
        parts = state.plans[self.source].edited(self.add, self.remove)
        plan = replace(parts, picture=self.picture, square=self.square)
        state.plans = {**state.plans, self.key: plan}
        _give_plan(state, self.key, self.fight, self.craft)
        if self.fight is not None:
            fight, gone = state.fights[self.fight], {door.key for door in self.remove.doors}
            doors = {key: door for key, door in fight.doors.items() if key not in gone}
            doors |= {door.key: door.state for door in self.add.doors}
            state.fights[self.fight] = replace(fight, doors=doors, known=_forgetting(fight, gone))


class DoorSet(Event, tag="door_set"):
    fight: str
    door: str
    state: DoorState
    by_the_gm: bool = False

    def apply(self, state: State) -> None:
        fight = state.fights[self.fight]
        known = _forgetting(fight, [self.door]) if self.state == "secret" else fight.known
        doors = {**fight.doors, self.door: self.state}
        state.fights[self.fight] = replace(fight, doors=doors, known=known)


class Sighted(Event, tag="sighted"):
    """Units come into sight or leave it, and sides see what state doors are in."""

    fight: str | None
    """Where a unit that leaves a side's sight is marked as last seen."""
    unseen_by: dict[str, tuple[str, ...]] = {}
    was: dict[str, tuple[str, ...]] = {}
    """The same before, so that the log can tell who saw what at each moment of a commit."""
    doors: dict[str, dict[str, DoorState]] = {}
    """By side."""

    def apply(self, state: State) -> None:
        units = state.units
        for key, sides in self.unseen_by.items():
            units[key] = replace(units[key], unseen_by=sides)
        if self.fight is None:
            return
        fight = state.fights[self.fight]
        known = fight.known.copy()
        for side in state.sides:
            old = known.get(side) or Knowledge()
            marks = old.last_seen.copy()
            for key, sides in self.unseen_by.items():
                unit = units[key]
                if side not in sides:
                    marks.pop(key, None)
                elif side not in self.was[key] and not unit.hidden and state.phase != "setup":
                    marks[key] = LastSeen(unit.x, unit.y, unit.name, unit.side, unit.status)
            if marks != old.last_seen or side in self.doors:
                doors = old.doors | self.doors[side] if side in self.doors else old.doors
                known[side] = replace(old, doors=doors, last_seen=marks)
        if known != fight.known:
            state.fights[self.fight] = replace(fight, known=known)


class Searched(Event, tag="searched"):
    """What a round adds to a side's memory of where it has looked."""

    fight: str
    side: str
    looked_from: tuple[tuple[int, int], ...] | None
    """`None` when it has seen all that it can reach, and starts again."""
    checked: tuple[tuple[int, int], ...] = ()
    sweeps: int = 0

    def apply(self, state: State) -> None:
        fight = state.fights[self.fight]
        old = fight.known.get(self.side) or Knowledge()
        places = () if self.looked_from is None else old.looked_from + self.looked_from
        new = replace(old, looked_from=places, checked=self.checked, sweeps=self.sweeps)
        state.fights[self.fight] = replace(fight, known=fight.known | {self.side: new})


class RoomsHeld(Event, tag="rooms_held"):
    fight: str
    by: dict[RoomKind, str | None]
    """Those that change hands. `None` is for the craft's own side."""

    def apply(self, state: State) -> None:
        fight = state.fights[self.fight]
        held = {kind: side for kind, side in {**fight.held, **self.by}.items() if side}
        state.fights[self.fight] = replace(fight, held=held)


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
    via: tuple[tuple[int, int], ...] = ()
    """The corners that it went round."""
    onward: bool = False
    """It is a further part of the same move."""

    def apply(self, state: State) -> None:
        unit = state.units[self.unit]
        state.move(replace(unit, x=self.x, y=self.y, facing=self.facing))
        fight = state.fights.get(unit.fight or "")
        if fight and (footing := fight.footings.get(unit.id)):
            moved = {unit.id: replace(footing, x=self.x, y=self.y, facing=self.facing)}
            state.fights[fight.id] = replace(fight, footings=fight.footings | moved)


class UnitTransferred(Event, tag="unit_transferred"):
    """A unit goes to another fight or craft, or is "placed" afresh on its own fight's plan."""

    unit: str
    how: Literal["boards", "disembarks", "launches", "escapes", "joins", "placed"]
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
                held_shot=None,
                orders=None if self.how == "escapes" else state.units[self.unit].orders,
                tailing=None,
                left_post=None,
                escapee=self.how == "escapes",
            )
        )
        fight = state.fights.get(self.fight or "")
        if fight and (known := fight.footings):
            # One that comes out of a craft starts from wherever Simple Combat has got that to.
            host = known.get(self.via or "")
            if footing := known.get(self.unit, host):
                moved = replace(footing, x=(host or self).x, y=(host or self).y)
                state.fights[fight.id] = replace(fight, footings=known | {self.unit: moved})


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


class TailSet(Event, tag="tail_set"):
    unit: str
    quarry: str | None

    def apply(self, state: State) -> None:
        state.units[self.unit] = replace(state.units[self.unit], tailing=self.quarry)


class PostTaken(Event, tag="post_taken"):
    """It rides its craft from now on."""

    unit: str
    post: str | None

    def apply(self, state: State) -> None:
        rider = replace(state.units[self.unit], fight=None, x=0, y=0, held_shot=None)
        state.place(replace(rider, post=self.post, left_post=None, previous_orders=()))


class PostLeft(Event, tag="post_left"):
    """For the fight aboard, which it has just joined."""

    unit: str
    post: str

    def apply(self, state: State) -> None:
        state.units[self.unit] = replace(state.units[self.unit], left_post=self.post)


class ShotHeld(Event, tag="shot_held"):
    unit: str
    shot: Action | None

    def apply(self, state: State) -> None:
        state.units[self.unit] = replace(state.units[self.unit], held_shot=self.shot)


class AbilityUsed(Event, tag="ability_used"):
    """One of its limited uses is spent."""

    unit: str
    name: str

    def apply(self, state: State) -> None:
        unit = state.units[self.unit]
        state.units[self.unit] = replace(unit, used=tuple(sorted((*unit.used, self.name))))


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


class StandingOrdersSet(Event, tag="standing_orders_set"):
    unit: str
    orders: StandingOrders | None

    def apply(self, state: State) -> None:
        state.units[self.unit] = replace(state.units[self.unit], standing_orders=self.orders)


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
    | SurpriseSet
    | SidesClashed
    | FightEnded
    | FightSentAway
    | FightResumed
    | PlanLaid
    | PlanEdited
    | DoorSet
    | Sighted
    | Searched
    | RoomsHeld
    | ShotHeld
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
    | TailSet
    | PostTaken
    | PostLeft
    | AbilityUsed
    | ConditionsSet
    | InitiativeRolled
    | OrdersGiven
    | StandingOrdersSet
    | AttemptSet
    | RollForced
    | Acted
    | GroupActed
)


class Commit(Struct, frozen=True):
    """One action with all its consequences, and the state that they lead to."""

    events: list[Event]
    state: State
