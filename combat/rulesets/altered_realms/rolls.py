"""The d20: attacks, saves and repairs all pass at or above a number."""

from functools import lru_cache

from msgspec import Struct

from combat.engine.battle import Battle
from combat.engine.dice import Dice, Term, Working, parse_dice, total_of
from combat.engine.state import Unit
from combat.rulesets.altered_realms.scale import SCALES
from combat.rulesets.altered_realms.stats import stats_of
from combat.rulesets.shared.support import Repair


class Check(Struct, frozen=True):
    """A roll that is ready to be made. Previews and rolls both read `needed`."""

    dice: Dice
    needed: int
    chance: float
    terms: tuple[Term, ...]
    notes: tuple[str, ...]

    @property
    def working(self) -> Working:
        return Working(self.terms, notes=self.notes)

    def roll(
        self, battle: Battle, unit: Unit, purpose: str, words: tuple[str, str]
    ) -> tuple[bool, Working]:
        roll = battle.roll(self.dice, unit, purpose)
        passed = roll.total >= self.needed
        return passed, Working(self.terms, (roll,), words[passed], self.notes)


@lru_cache(maxsize=4096)
def d20_check(bonuses: tuple[Term, ...], against: Term, fate_die: int = 0) -> Check:
    """A Fate Die, given by its sides, is subtracted from the roll."""
    name, number = against
    needed = number - total_of(bonuses)
    fates = range(1, fate_die + 1) if fate_die else (0,)
    ways = sum(max(0, min(20, 21 - needed - fate)) for fate in fates)
    notes = (f"needs {needed} to reach {name} {number}", *(["less a Fate Die"] if fate_die else []))
    dice = parse_dice(f"d20-d{fate_die}" if fate_die else "d20")
    return Check(dice, needed, ways / (20 * len(fates)), bonuses, notes)


class CheckedRepair(Repair):
    def odds(self, battle: Battle, engineer: Unit) -> tuple[float, Working]:
        check = _repair_check(battle, engineer)
        return check.chance, check.working

    def attempt(self, battle: Battle, engineer: Unit) -> tuple[bool, Working]:
        return _repair_check(battle, engineer).roll(
            battle, engineer, "repair", ("failure", "success")
        )

    def damage_scale(self, craft: Unit) -> str:
        return SCALES[craft.scale]


def _repair_check(battle: Battle, engineer: Unit) -> Check:
    bonus = ("Repair bonus", stats_of(engineer).repair_bonus)
    return d20_check((bonus,), ("the repair's", battle.house["repair_number"]))
