"""A check: one roll against a number, for a skill or for something that no rule covers."""

from functools import lru_cache
from typing import Literal

from msgspec import Struct

from combat.engine.dice import Dice, Roll, Term, Working
from combat.engine.sheets.totals import totals_of

Passes = Literal["at_or_above", "at_or_below"]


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
        return _chance(Check("", self.dice, self.needs, self.passes, over=self.over))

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


@lru_cache(maxsize=4096)
def _chance(check: Check) -> float | None:
    totals = totals_of(check.dice)
    if totals is None:
        return None
    return sum(n for total, n in totals.items() if check.is_passed_by(total)) / totals.total()
