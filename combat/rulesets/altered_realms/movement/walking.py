"""A creature's Movement."""

import math
from collections.abc import Iterable

from combat.engine.battle import Battle
from combat.engine.display import Choice, Reach
from combat.engine.errors import Refused
from combat.engine.events import UnitMoved
from combat.engine.geometry import bearing, length_text, nearest_facing, toward
from combat.engine.ruleset import Verb
from combat.engine.state import Action, Point, Unit
from combat.rulesets.altered_realms.scale import WORTH
from combat.rulesets.altered_realms.stats import stats_of
from combat.rulesets.shared.targets import aimed_at, chosen_place, nearest_enemies
from combat.rulesets.shared.terrain import check_no_wall, line_to


def stride(creature: Unit) -> float:
    """The metres of one Movement. The half lets one tile be a diagonal one."""
    tiles = stats_of(creature).top_speed
    return tiles * WORTH[creature.scale] + 0.5 if tiles else 0


def approach(creature: Unit, target: Unit) -> Point:
    """Where a Movement toward a target ends: at most, beside it."""
    here, there = (creature.x, creature.y), (target.x, target.y)
    beside = toward(there, here, 1 + WORTH[target.scale] / 2)
    return toward(here, beside, stride(creature))


def _on_foot(battle: Battle, unit: Unit) -> bool:
    return unit.form == "person" and battle.state.body(unit) is unit


class Move(Verb):
    """Goes `to` a place, or toward wherever `target` then is."""

    name = "move"
    label = "Move"
    rehearsed = True
    retargets = True

    def choices(self, battle: Battle, unit: Unit) -> Iterable[Choice]:
        if not _on_foot(battle, unit) or not stride(unit):
            return
        options = aimed_at(nearest_enemies(battle, unit), Action(self.name), "Toward ")
        reach = (Reach(self.label, int(stride(unit)), "move"),)
        hint = f"Up to {length_text(int(stride(unit)))}"
        yield Choice(self.label, Action(self.name), "point", hint, options, reach)

    def check(self, battle: Battle, unit: Unit, action: Action) -> None:
        if not _on_foot(battle, unit):
            raise Refused("only a creature on foot moves; a vehicle is driven")
        end = self._destination(battle, unit, action)
        metres = math.dist((unit.x, unit.y), end)
        if metres > stride(unit):
            most = length_text(int(stride(unit)))
            raise Refused(f"too far: {length_text(metres)}, and a Movement covers {most}")
        check_no_wall(line_to(battle, unit, end))

    def perform(self, battle: Battle, unit: Unit, action: Action) -> None:
        start, end = (unit.x, unit.y), self._destination(battle, unit, action)
        if end != start:
            battle.emit(UnitMoved(unit.id, *end, nearest_facing(bearing(start, end))))

    def describe(self, battle: Battle, unit: Unit, action: Action) -> str:
        return "Close in" if action.to is None else self.label

    def _destination(self, battle: Battle, unit: Unit, action: Action) -> Point:
        place = chosen_place(battle, unit, action)
        return approach(unit, place) if isinstance(place, Unit) else place
