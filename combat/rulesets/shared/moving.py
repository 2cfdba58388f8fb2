"""A move of so many metres, in any direction."""

import math
from abc import abstractmethod
from collections.abc import Iterable

from combat.engine.battle import Battle
from combat.engine.display import Choice, Reach
from combat.engine.errors import Refused
from combat.engine.events import UnitMoved
from combat.engine.geometry import bearing, length_text, nearest_facing, toward
from combat.engine.ruleset import Verb
from combat.engine.state import Action, Point, Unit
from combat.rulesets.shared.targets import aimed_at, chosen_place, nearest_enemies


class FreeMove(Verb):
    """Goes `to` a place, or toward wherever `target` then is."""

    name = "move"
    label = "Move"
    rehearsed = True
    retargets = True
    moves = True
    called = "a move"

    @abstractmethod
    def pace(self, battle: Battle, unit: Unit) -> float: ...

    @abstractmethod
    def width(self, battle: Battle, unit: Unit) -> int:
        """In metres, of a unit that it moves up to."""

    def choices(self, battle: Battle, unit: Unit) -> Iterable[Choice]:
        try:
            metres = int(self.pace(battle, unit))
        except Refused:
            return
        if metres:
            options = aimed_at(nearest_enemies(battle, unit), Action(self.name), "Toward ")
            reach, hint = (Reach(self.label, metres, "move"),), f"Up to {length_text(metres)}"
            yield Choice(self.label, Action(self.name), "point", hint, options, reach)

    def check(self, battle: Battle, unit: Unit, action: Action) -> None:
        pace, body = self.pace(battle, unit), battle.state.body(unit)
        place = chosen_place(battle, unit, action)
        metres = 0 if isinstance(place, Unit) else math.dist((body.x, body.y), place)
        if metres > pace:
            most = length_text(int(pace))
            raise Refused(f"too far: {length_text(metres)}, and {self.called} covers {most}")

    def perform(self, battle: Battle, unit: Unit, action: Action) -> None:
        body = battle.state.body(unit)
        start, end = (body.x, body.y), self._destination(battle, unit, body, action)
        if end != start:
            battle.emit(UnitMoved(body.id, *end, nearest_facing(bearing(start, end))))

    def describe(self, battle: Battle, unit: Unit, action: Action) -> str:
        return "Close in" if action.to is None else self.label

    def _destination(self, battle: Battle, unit: Unit, body: Unit, action: Action) -> Point:
        """Toward a target it ends, at most, beside it."""
        place, here = chosen_place(battle, unit, action), (body.x, body.y)
        if not isinstance(place, Unit):
            return place
        beside = toward((place.x, place.y), here, 1 + self.width(battle, place) / 2)
        return toward(here, beside, self.pace(battle, unit))
