"""An engineer repairs by a test of Intellect."""

from combat.engine.battle import Battle
from combat.engine.dice import Working
from combat.engine.state import Unit
from combat.rulesets.shared.support import Repair
from combat.rulesets.solar_blades.rolls import Outcome, Test, roll_under
from combat.rulesets.solar_blades.stats import stats_of

_WORDS = ("fumble", "failure", "success", "success")


class IntellectRepair(Repair):
    def odds(self, battle: Battle, engineer: Unit) -> tuple[float, Working]:
        test = _test(engineer)
        return test.chance, test.working

    def attempt(self, battle: Battle, engineer: Unit) -> tuple[bool, Working]:
        outcome, working = _test(engineer).roll(battle, engineer, "repair", _WORDS)
        return outcome >= Outcome.SUCCESS, working

    def damage_scale(self, craft: Unit) -> str:
        return "points"


def _test(engineer: Unit) -> Test:
    return roll_under(("Intellect", stats_of(engineer).attributes["Intellect"]), (), ())
