"""A check: one roll against a number, for a skill or for something that no rule covers."""

from collections import Counter
from functools import lru_cache
from itertools import product
from typing import Literal

from msgspec import Struct

from combat.engine.dice import Dice, Pool, Roll, Term, Working

Passes = Literal["at_or_above", "at_or_below"]

_MOST_TOTALS = 500
_MOST_THROWS = 10_000


class Check(Struct, frozen=True):
    """Previews and rolls both read `is_passed_by`."""

    name: str
    dice: Dice
    needs: int
    passes: Passes = "at_or_above"
    terms: tuple[Term, ...] = ()
    """What `needs` was worked out from."""
    over: int | None = None
    """The roll must also be above this."""

    def is_passed_by(self, total: int) -> bool:
        if self.over is not None and total <= self.over:
            return False
        return total >= self.needs if self.passes == "at_or_above" else total <= self.needs

    @property
    def chance(self) -> float | None:
        """From 0 to 1, or `None` for dice that are too many to count."""
        totals = _totals(self.dice)
        if totals is None:
            return None
        return sum(n for total, n in totals.items() if self.is_passed_by(total)) / totals.total()

    @property
    def needs_text(self) -> str:
        floor = "" if self.over is None else f"over {self.over}, and "
        return f"needs {floor}{self.needs} or {'more' if self.passes == 'at_or_above' else 'less'}"

    def working(self, roll: Roll | None = None) -> Working:
        """With no roll, for a preview."""
        if roll is None:
            return Working(self.terms, notes=(self.needs_text,))
        result = "success" if self.is_passed_by(roll.total) else "failure"
        return Working(self.terms, (roll,), result, (self.needs_text,))


@lru_cache(maxsize=64)
def _totals(dice: Dice) -> Counter[int] | None:
    """In how many ways each total can be thrown."""
    keeps_many = any(pool.keep and pool.sides**pool.count > _MOST_THROWS for pool in dice.pools)
    if keeps_many or dice.maximum - dice.minimum > _MOST_TOTALS:
        return None
    ways = Counter({dice.bonus: 1})
    for pool in dice.pools:
        for part in _parts(pool):
            before, ways = ways, Counter()
            for (total, count), (more, times) in product(before.items(), part.items()):
                ways[total + more] += count * times
    return ways


def _parts(pool: Pool) -> list[Counter[int]]:
    """The totals of each die, or of the whole pool if only some are kept."""
    faces = range(pool.lowest, pool.lowest + pool.sides)
    if pool.keep:
        return [Counter(map(pool.total, product(faces, repeat=pool.count)))]
    return [Counter(pool.sign * face for face in faces)] * pool.count
