"""The Movement of a creature, and of a vehicle on a deck plan."""

from combat.engine.battle import Battle
from combat.engine.errors import Refused
from combat.engine.geometry import length_text
from combat.engine.state import Unit
from combat.rulesets.altered_realms.attacks.aiming import range_to
from combat.rulesets.altered_realms.movement.driving import creeps, why_not_drive
from combat.rulesets.altered_realms.scale import WORTH
from combat.rulesets.altered_realms.stats import stats_of
from combat.rulesets.shared.aid import AidToTheFallen
from combat.rulesets.shared.moving import FreeMove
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


class Move(FreeMove):
    called = "a Movement"

    def pace(self, battle: Battle, unit: Unit) -> float:
        body = battle.state.body(unit)
        if why := _why_not_move(battle, unit, body):
            raise Refused(why)
        return stride(battle, body)

    def width(self, battle: Battle, unit: Unit) -> int:
        return WORTH[unit.scale]
