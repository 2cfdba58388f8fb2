"""Exact chances, and the limits on the work of counting them.

Work is in steps of about one addition. It is reckoned before it is done, and whether or not a cache
would spare it, so the same attack is always allowed or always refused.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import lru_cache

from combat.engine.dice import Dice
from combat.engine.errors import Refused
from combat.engine.sheets.totals import totals_of

MENU_STEPS = 10_000_000
"""For all that one unit's menu offers to attack."""
_TARGET_STEPS = 2_000_000
"""For all the ways in which one unit can attack one target."""
_LEAST_STEPS, _MOST_STEPS = 5_000, 300_000
_USES_OF_DICE = 8
"""The totals of dice are counted once, and then serve about this many attacks."""
_ADVICE = "too many outcomes to count: use fewer dice, or smaller ones"

Chances = Mapping[int, float]


def steps_for_each(ways: int) -> int:
    """For a unit that has so many ways to attack, by weapon, attack and range."""
    return min(max(_TARGET_STEPS // max(1, ways), _LEAST_STEPS), _MOST_STEPS)


class Work:
    """That of one attack."""

    def __init__(self, allowed: int) -> None:
        self.allowed, self.done = allowed, 0

    def add(self, steps: int) -> None:
        if self.done + steps > self.allowed:
            others = ", or give its unit fewer weapons" * (self.done + steps <= _MOST_STEPS)
            raise Refused(f"this attack has {_ADVICE}{others}")
        self.done += steps

    def chances(self, dice: Dice) -> Chances:
        span = dice.maximum - dice.minimum
        kept = max([pool.count for pool in dice.pools if pool.keep], default=1)
        faces = sum([min(sides, span) for _, sides in dice.each])
        self.add(faces * span * kept // _USES_OF_DICE)
        return chances_of(dice)


@lru_cache(maxsize=512)
def chances_of(dice: Dice) -> Chances:
    if not (ways := totals_of(dice)):
        raise Refused(f"{dice.text} has {_ADVICE}")
    throws = ways.total()
    return {total: count / throws for total, count in ways.items()}


def turned(chances: Chances, into: Callable[[int], int]) -> Chances:
    found: defaultdict[int, float] = defaultdict(float)
    for number, chance in chances.items():
        found[into(number)] += chance
    return found


def summed(one: Chances, other: Chances) -> Chances:
    found: defaultdict[int, float] = defaultdict(float)
    for number, chance in one.items():
        for more, too in other.items():
            found[number + more] += chance * too
    return found
