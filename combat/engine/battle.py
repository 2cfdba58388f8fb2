"""The working copy on which rules run: they read it, roll dice and emit events."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from heapq import merge
from typing import TYPE_CHECKING, Any, Self

from msgspec import Struct
from msgspec.structs import replace

from combat.engine.dice import Chance, Dice, Roll
from combat.engine.errors import Refused
from combat.engine.events import (
    Commit,
    Event,
    RollForced,
    SideChanged,
    UnitArrived,
    UnitMoved,
    UnitTransferred,
)
from combat.engine.ruleset import Ruleset
from combat.engine.state import Action, Fight, State, Unit
from combat.engine.terrain.ground import doors_known
from combat.engine.terrain.sightings import sight_before

if TYPE_CHECKING:
    from combat.engine.tactics.forces import Forces

_CHANGES_OF_SIGHT = frozenset([SideChanged, UnitArrived, UnitMoved, UnitTransferred])


class Decision(Struct, frozen=True, gc=False):
    """A unit's orders from the computer, and its reason in a few words."""

    actions: tuple[Action, ...] = ()
    reason: str = ""


Commander = Callable[["Battle", Sequence[Unit]], dict[str, Decision]]
"""Chooses orders for units. It only reads the battle."""


def hold_still(_battle: "Battle", units: Sequence[Unit]) -> dict[str, Decision]:
    return {unit.id: Decision() for unit in units}


class Referee(Struct, frozen=True):
    """All that deciding needs besides the state."""

    rules: Ruleset[Any]
    chance: Chance
    commander: Commander = hold_still


class Battle:
    """Works on its own copy of a state, so a refusal halfway leaves nothing behind."""

    __slots__ = ("_causes", "chance", "events", "forces", "referee", "rules", "state", "units")

    def __init__(self, state: State, referee: Referee) -> None:
        self.state = state.copy()
        self.units = self.state.units
        self.referee = referee
        self.rules = referee.rules
        self.chance = referee.chance
        self.events: list[Event] = []
        self.forces: dict[str, Forces] = {}
        """By fight, kept by `forces_in` for as long as this copy is played on."""
        self._causes: list[int] = []

    @property
    def house(self) -> dict[str, int]:
        return self.state.house

    def emit(self, event: Event) -> None:
        if type(event) in _CHANGES_OF_SIGHT:
            self._before_change_of_sight(event)
        if self._causes:
            event.cause = len(self.events) - self._causes[-1]
        self.events.append(event)
        event.apply(self.state)

    def _before_change_of_sight(self, event: Event) -> None:
        if type(event) is UnitMoved:
            unit = self.units[event.unit]
            if not unit.hidden:
                event.start = unit.x, unit.y
            if unit.fight is None or not self.state.fights[unit.fight].has_sight:
                return
        sight_before(self, event)

    def as_known_to(self, unit: Unit) -> "Battle":
        """For orders and menus: the doors are as its side believes, and it sees nothing new."""
        fight = self.state.stage(unit)
        if fight is None or not fight.has_sight:
            return self
        scratch, setup = Battle(self.state, self.referee), replace(fight.setup, sight=False)
        doors = dict(doors_known(fight, unit.side))
        scratch.state.fights[fight.id] = replace(fight, setup=setup, doors=doors)
        return scratch

    def causing(self, event: Event) -> Self:
        """`with battle.causing(event):` emits it as the cause of what the block emits."""
        self.emit(event)
        self._causes.append(len(self.events) - 1)
        return self

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        self._causes.pop()

    def take_events(self) -> list[Event]:
        """Ends a commit, and goes on with the same working copy."""
        events, self.events = self.events, []
        return events

    def commit(self) -> Commit:
        """Ends the work: the battle must not be used afterward."""
        return Commit(self.events, self.state)

    def roll(self, dice: Dice, by: Unit | None = None, purpose: str = "") -> Roll:
        """A roll that is `by` a unit can be forced by the GM, or made with real dice."""
        if by is not None and dice.each:
            given = self._given_roll(dice, self.units[by.id], purpose)
            if given is not None:
                return given
        faces = dice.throw(self.chance)
        return Roll(dice.text, faces, dice.total(faces))

    def _given_roll(self, dice: Dice, by: Unit, purpose: str) -> Roll | None:
        if not by.forced or not dice.can_show(by.forced):
            return None  # Faces wait for a roll that they fit.
        self.emit(RollForced(by.id, ()))
        return Roll(dice.text, by.forced, dice.total(by.forced), "forced")

    def pick(self, count: int) -> int:
        """An even pick from `range(count)`."""
        return int(self.chance() * count)

    def new_id(self) -> str:
        """An id that says nothing of who else exists."""
        while True:
            fresh = f"u{self.pick(16**10):010x}"
            if fresh not in self.units and fresh not in self.state.fights:
                return fresh

    @staticmethod
    def is_own_id(key: str) -> bool:
        """Whether it is one that `new_id` makes."""
        return re.fullmatch(r"u[0-9a-f]{10}", key) is not None

    def fight_of(self, unit: Unit) -> Fight:
        """The fight in which a unit acts: its own, or that of the craft it rides."""
        state = self.state
        fight = state.fights.get(unit.fight or "") if unit.aboard is None else state.stage(unit)
        if fight is None:
            raise Refused(f"{unit.name} is not in a fight")
        return fight

    def others(self, unit: Unit) -> Iterable[Unit]:
        """The other units in its fight, up or down, that its side can see."""
        body = self.state.body(unit)
        return [
            other
            for other in self.state.members(self.fight_of(unit).id)
            if other.status in ("active", "down")
            and other.id != body.id
            and not ((other.hidden or other.unseen_by) and other.is_hidden_from(unit.side))
        ]

    def enemies(self, unit: Unit) -> list[Unit]:
        """The active enemies in its fight that its side can see, ordnance included."""
        return [o for o in self.others(unit) if o.side != unit.side and o.status == "active"]

    def nearest_enemies(self, unit: Unit) -> Iterator[Unit]:
        """The active enemies that it can see, nearest first, leaving out people adrift."""
        body, units = self.state.body(unit), self.units
        crowds = self.state.index.crowds_in(self.fight_of(unit).id, units)
        by_side = [c.nearest_to(body.x, body.y, units) for s, c in crowds.items() if s != unit.side]
        for _, key in by_side[0] if len(by_side) == 1 else merge(*by_side):
            enemy = units[key]
            adrift = enemy.escapee and enemy.form == "person"
            if not (adrift or enemy.hidden or unit.side in enemy.unseen_by):
                yield enemy

    def target(self, unit: Unit, action: Action) -> Unit:
        """The action's target: up or down, and in the unit's fight or the craft around it.

        A hidden unit gets the same refusal as one that does not exist.
        """
        if action.target is None:
            raise Refused(f"{action.verb} needs a target")
        target = self.units.get(action.target)
        if target is None or (
            (target.hidden or target.unseen_by) and target.is_hidden_from(unit.side)
        ):
            raise Refused("there is no such target here")
        fight = self.fight_of(unit)
        if target.fight != fight.id and target.id != fight.aboard:
            raise Refused("there is no such target here")
        if target.status not in ("active", "down"):
            raise Refused(f"{target.name} is out of the fight")
        return target

    def posted(self, craft: Unit, post: str) -> Unit | None:
        """Who works a post of the craft."""
        for rider in self.state.riders(craft.id):
            if rider.post == post and rider.can_act:
                return rider
        return None
