"""Who acts first."""

from collections.abc import Sequence

from combat.engine.battle import Battle
from combat.engine.dice import Working, parse_dice
from combat.engine.state import Unit
from combat.rulesets.wcrpg.stats import stats_of

TWO_D10 = parse_dice("2d10", d10_from_zero=True)
LADDER = {"foot": 0, "land": 1, "sea": 2, "air": 3, "space": 4}


def roll_initiative(battle: Battle, unit: Unit) -> tuple[int, Working]:
    rating = stats_of(unit).initiative
    roll = battle.roll(TWO_D10, unit, "initiative")
    total = roll.total + rating
    return total, Working((("Initiative", rating),), (roll,), str(total))


def scale_bonuses(present: Sequence[Unit], acting: Sequence[Unit]) -> list[int]:
    """+2 for each step below the largest scale present."""
    top = max(map(_step, present), default=0)
    return [2 * max(0, top - _step(unit)) for unit in acting]


def _step(unit: Unit) -> int:
    return LADDER[stats_of(unit).travels]
