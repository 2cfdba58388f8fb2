"""The Movement of a creature, and of a vehicle on a deck plan."""

import math
from collections.abc import Iterable

from combat.engine.battle import Battle
from combat.engine.display import Choice, Reach
from combat.engine.errors import Refused
from combat.engine.events import UnitMoved
from combat.engine.geometry import bearing, length_text, nearest_facing, toward
from combat.engine.ruleset import Verb
from combat.engine.state import Action, Point, Unit
from combat.rulesets.altered_realms.attacks.aiming import range_to
from combat.rulesets.altered_realms.movement.driving import creeps, why_not_drive
from combat.rulesets.altered_realms.scale import WORTH
from combat.rulesets.altered_realms.stats import stats_of
from combat.rulesets.shared.aid import AidToTheFallen
from combat.rulesets.shared.targets import aimed_at, chosen_place, nearest_enemies
from combat.rulesets.shared.terrain import check_no_wall


def stride(battle: Battle, body: Unit) -> float:
    """The metres of one Movement. The half lets one tile be a diagonal one."""
    tiles = stats_of(body).top_speed
    metres = tiles * WORTH[body.scale] + 0.5 if tiles else 0
    longest = body.scale and battle.fight_of(body).now.grid.longest_move
    return min(metres, longest) if longest else metres


def _why_not_move(battle: Battle, unit: Unit, body: Unit) -> str:
    if creeps(battle, body):
        return why_not_drive(battle, unit, body)
    on_foot = unit.form == "person" and body is unit
    return "" if on_foot else "only a creature on foot moves; a vehicle is driven"


class AdjacentAid(AidToTheFallen):
    def check_reach(self, battle: Battle, unit: Unit, patient: Unit) -> None:
        metres, line = range_to(battle, unit, patient)
        if metres > WORTH[unit.scale]:
            raise Refused(f"out of range: {patient.name} is {length_text(metres)} away")
        check_no_wall(line)


class Move(Verb):
    """Goes `to` a place, or toward wherever `target` then is."""

    name = "move"
    label = "Move"
    rehearsed = True
    retargets = True
    moves = True

    def pace(self, battle: Battle, unit: Unit) -> float:
        body = battle.state.body(unit)
        if why := _why_not_move(battle, unit, body):
            raise Refused(why)
        return stride(battle, body)

    def choices(self, battle: Battle, unit: Unit) -> Iterable[Choice]:
        body = battle.state.body(unit)
        if _why_not_move(battle, unit, body) or not (metres := int(stride(battle, body))):
            return
        options = aimed_at(nearest_enemies(battle, unit), Action(self.name), "Toward ")
        reach, hint = (Reach(self.label, metres, "move"),), f"Up to {length_text(metres)}"
        yield Choice(self.label, Action(self.name), "point", hint, options, reach)

    def check(self, battle: Battle, unit: Unit, action: Action) -> None:
        pace, body = self.pace(battle, unit), battle.state.body(unit)
        metres = math.dist((body.x, body.y), self._destination(battle, unit, body, action))
        if metres > pace:
            most = length_text(int(pace))
            raise Refused(f"too far: {length_text(metres)}, and a Movement covers {most}")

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
        beside = toward((place.x, place.y), here, 1 + WORTH[place.scale] / 2)
        return toward(here, beside, stride(battle, body))
