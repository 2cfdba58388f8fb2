"""An engineer repairs by a d20 check."""

from combat.engine.battle import Battle
from combat.engine.dice import Working
from combat.engine.state import Unit
from combat.rulesets.altered_realms.rolls import Check, d20_check
from combat.rulesets.altered_realms.scale import SCALES
from combat.rulesets.altered_realms.stats import stats_of
from combat.rulesets.shared.support import Repair


class CheckedRepair(Repair):
    def odds(self, battle: Battle, engineer: Unit) -> tuple[float, Working]:
        check = _check(battle, engineer)
        return check.chance, check.working

    def attempt(self, battle: Battle, engineer: Unit) -> tuple[bool, Working]:
        return _check(battle, engineer).roll(battle, engineer, "repair", ("failure", "success"))

    def damage_scale(self, craft: Unit) -> str:
        return SCALES[craft.scale]


def _check(battle: Battle, engineer: Unit) -> Check:
    bonus = ("Repair bonus", stats_of(engineer).repair_bonus)
    return d20_check((bonus,), ("the repair's", battle.house["repair_number"]))
