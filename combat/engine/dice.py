"""Dice expressions, the sources of chance, and the working of a roll."""

import random
import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from combat.engine.errors import Refused

MAX_DICE = 200
MAX_SIDES = 10_000
MAX_EXPRESSION_LENGTH = 80
MAX_EXPLOSIONS = 10
"""How often one die rolls again. With an end to it, every chance can be counted."""

Chance = Callable[[], float]
"""Gives a number in [0, 1). Only `random()` is stable across Python versions, so dice use it."""

Term = tuple[str, int]
"""A named part of a sum, such as `("size", -11)`."""


def seeded(seed: int | str) -> Chance:
    return random.Random(seed).random


def unpredictable() -> Chance:
    return random.SystemRandom().random


class Pool(Struct, frozen=True):
    """Like dice rolled together. An exploding die has one face: the sum of all that it rolled."""

    count: int
    sides: int
    lowest: int = 1
    keep: int = 0
    """It counts this many of the highest; when negative, of the lowest."""
    sign: int = 1
    explodes: bool = False
    """Each die that shows its highest rolls again, and adds."""
    wild: bool = False
    """Only the last explodes, and on a 1 it takes itself and the highest other die away."""
    success: int = 0
    """It counts the dice that show this or more."""

    @property
    def is_plain(self) -> bool:
        return not (self.keep or self.explodes or self.wild or self.success)

    @property
    def exploding(self) -> int:
        """How many of its dice, counted from the last."""
        return self.count if self.explodes else int(self.wild)

    @property
    def each(self) -> tuple[tuple[int, int], ...]:
        plain, exploding = (self.lowest, self.sides), (1, self.sides * (MAX_EXPLOSIONS + 1))
        return (plain,) * (self.count - self.exploding) + (exploding,) * self.exploding

    @property
    def text(self) -> str:
        """With its sign, as `parse_dice` reads it."""
        sides = "%" if (self.lowest, self.sides) == (0, 100) else self.sides
        keep = f"k{'h' if self.keep > 0 else 'l'}{abs(self.keep)}" if self.keep else ""
        more = "!" * self.explodes + "w" * self.wild + f"s{self.success}" * bool(self.success)
        return f"{self.sign * self.count:+}d{sides}{keep}{more}"

    def total(self, faces: Sequence[int]) -> int:
        if self.keep:
            faces = sorted(faces, reverse=self.keep > 0)[: abs(self.keep)]
        elif self.wild and faces[-1] == 1:
            faces = sorted(faces[:-1])[:-1]
        elif self.success:
            faces = [face >= self.success for face in faces]
        return self.sign * sum(faces)


class Dice(Struct, frozen=True):
    """An expression such as `2d6+3`, `d%` (00 to 99) or `4d6dl1`. Make one with `parse_dice`."""

    text: str
    pools: tuple[Pool, ...]
    bonus: int
    each: tuple[tuple[int, int], ...]
    """The lowest face and the number of faces of every die, in order."""
    thrown: tuple[tuple[int, int], ...]
    """The same for one throw of each, before any explodes."""
    exploding: tuple[int, ...] = ()
    """The places of those that can."""

    def throw(self, chance: Chance) -> tuple[int, ...]:
        faces = [lowest + int(chance() * sides) for lowest, sides in self.thrown]
        for die in self.exploding:
            sides = self.thrown[die][1]
            while not faces[die] % sides and faces[die] <= sides * MAX_EXPLOSIONS:
                faces[die] += 1 + int(chance() * sides)
        return tuple(faces)

    def total(self, faces: Sequence[int]) -> int:
        if len(self.pools) == 1:
            return self.bonus + self.pools[0].total(faces)
        total, start = self.bonus, 0
        for pool in self.pools:
            total += pool.total(faces[start : start + pool.count])
            start += pool.count
        return total

    def check_faces(self, faces: Sequence[int]) -> None:
        """Refuses faces that these dice cannot show."""
        if len(faces) != len(self.each):
            raise Refused(f"{self.text} needs {len(self.each)} faces, not {len(faces)}")
        for face, (lowest, sides), (_, top) in zip(faces, self.each, self.thrown, strict=True):
            if not lowest <= face < lowest + sides:
                raise Refused(f"this die reads {lowest} to {lowest + sides - 1}, not {face}")
            if top < sides and face < sides and not face % top:
                raise Refused(f"a {top} on this die rolls again: give the sum of all its rolls")

    def can_show(self, faces: Sequence[int]) -> bool:
        try:
            self.check_faces(faces)
        except Refused:
            return False
        return True

    @property
    def faces_text(self) -> str:
        """Such as "2 dice of 1 to 6"."""
        return " and ".join(
            f"{pool.count} {'die' if pool.count == 1 else 'dice'} "
            f"of {pool.lowest} to {pool.lowest + pool.sides - 1}"
            for pool in self.pools
        )

    @property
    def minimum(self) -> int:
        return _extreme(self, highest=False)

    @property
    def maximum(self) -> int:
        return _extreme(self, highest=True)

    @property
    def mean(self) -> float:
        return _mean(self)


@lru_cache(maxsize=4096)
def _extreme(dice: Dice, *, highest: bool) -> int:
    return dice.bonus + sum(
        pool.total([low + (faces - 1) * (highest == (pool.sign > 0)) for low, faces in pool.each])
        for pool in dice.pools
    )


@lru_cache(maxsize=4096)
def _mean(dice: Dice) -> float:
    return dice.bonus + sum(pool.sign * _pool_mean(pool) for pool in dice.pools)


def _pool_mean(pool: Pool) -> float:
    if pool.success:
        return pool.count * (pool.lowest + pool.sides - pool.success) / pool.sides
    if not pool.keep:
        one, again = pool.lowest + (pool.sides - 1) / 2, 1 / pool.sides
        more = one * sum(again**n for n in range(1, MAX_EXPLOSIONS + 1))
        others = pool.count - 1
        highest = _pool_mean(Pool(others, pool.sides, keep=1)) if pool.wild and others else 0
        return pool.count * one + pool.exploding * more - pool.wild * (1 + highest) * again
    # The kept sum counts, for each face, how many kept dice reach it.
    kept, spare = abs(pool.keep), pool.count - abs(pool.keep)
    total = float(kept * pool.lowest)
    for step in range(1, pool.sides):
        reach = 1 - step / pool.sides
        share = (1 - reach) ** pool.count
        for reaching in range(1, pool.count + 1):
            share *= (pool.count - reaching + 1) / reaching * reach / (1 - reach)
            total += share * (min(reaching, kept) if pool.keep > 0 else max(0, reaching - spare))
    return total


POOL = r"(\d*)d(\d+|%)(?:(kh|kl|dh|dl|s)(\d*)|([!w]))?"
"""How one pool is written."""
_PART = re.compile(rf"([+-])(?:{POOL}|(\d+))", re.ASCII)
_MAX_KEEPING = (20, 100)
_SIGNS = re.compile(r"\s*([-+−–])\s*([-+−–]?)\s*")


def _one_sign(signs: re.Match[str]) -> str:
    """People write `2d8 + -3`, and word processors lengthen a minus."""
    return "-" if sum(sign not in ("+", "") for sign in signs.groups()) == 1 else "+"


@lru_cache(maxsize=4096)
def parse_dice(text: str, *, d10_from_zero: bool = False) -> Dice:
    """Reads a dice expression. With `d10_from_zero`, a d10 reads 0 to 9."""
    if len(text) > MAX_EXPRESSION_LENGTH:
        raise Refused(f"a dice expression has at most {MAX_EXPRESSION_LENGTH} characters")
    tidy = _SIGNS.sub(_one_sign, text.strip().lower())
    signed = tidy if tidy.startswith(("+", "-")) else f"+{tidy}"
    if _PART.sub("", signed):
        raise Refused(f"{text!r} is not a dice expression: write it like 2d6+3, 4d6dl1 or 3d6!")
    pools, bonus = [], 0
    for sign, count, sides, rule, how_many, mark, number in _PART.findall(signed):
        if number:
            bonus += int(sign + number)
            continue
        from_zero = sides == "%" or (d10_from_zero and sides == "10")
        dice, given = int(count or 1), int(how_many or 1)
        keeps = {"kh": given, "kl": -given, "dl": dice - given, "dh": given - dice}
        pool = Pool(
            count=dice,
            sides=100 if sides == "%" else int(sides),
            lowest=0 if from_zero else 1,
            keep=keeps.get(rule, 0),
            sign=int(f"{sign}1"),
            explodes=mark == "!",
            wild=mark == "w",
            success=int(how_many or 0) if rule == "s" else 0,
        )
        _check_pool(pool, tidy, rule, given)
        pools.append(pool)
    if sum(pool.count for pool in pools) > MAX_DICE:
        raise Refused(f"{tidy} has too many dice: the limit is {MAX_DICE}")
    if abs(bonus) > 10**9:
        raise Refused(f"{tidy} adds too much: the limit is 1,000,000,000")
    each = tuple(die for pool in pools for die in pool.each)
    thrown = tuple((pool.lowest, pool.sides) for pool in pools for _ in range(pool.count))
    exploding = tuple(place for place, die in enumerate(each) if die != thrown[place])
    return Dice(tidy, tuple(pools), bonus, each, thrown, exploding)


def _check_pool(pool: Pool, text: str, rule: str, given: int) -> None:
    if pool.count < 1 or not 1 <= pool.sides <= MAX_SIDES:
        raise Refused(f"{text} needs at least one die, of 1 to {MAX_SIDES:,} sides")
    if rule.startswith("k") and not 1 <= given <= pool.count:
        raise Refused(f"{text} must keep between 1 and {pool.count} dice")
    if rule.startswith("d") and given >= pool.count:
        raise Refused(f"{text} drops all its dice")
    if rule == "s" and not 1 <= pool.success < pool.lowest + pool.sides:
        raise Refused(f"{text} needs the least face that succeeds, as in 5d6s4")
    if pool.exploding and (pool.sides < 2 or not pool.lowest):
        raise Refused(f"{text} can explode only with dice that read from 1 to 2 or more")
    if (pool.keep or pool.wild) and (pool.count > _MAX_KEEPING[0] or pool.sides > _MAX_KEEPING[1]):
        raise Refused(
            "keeping, dropping and a wild die work on at most {} dice of {} sides".format(
                *_MAX_KEEPING
            )
        )


Source = Literal["rolled", "typed", "forced"]


class Roll(Struct, frozen=True, omit_defaults=True, gc=False):
    dice: str
    faces: tuple[int, ...]
    total: int
    source: Source = "rolled"

    def __str__(self) -> str:
        mark = {"rolled": "", "typed": " (real dice)", "forced": " (set by the GM)"}[self.source]
        if self.faces == (self.total,) or not self.faces:
            return f"{self.total:02}{mark}" if self.dice == "d%" else f"{self.total}{mark}"
        return f"{self.total} ({self.dice}: {', '.join(map(str, self.faces))}){mark}"


class Working(Struct, frozen=True, omit_defaults=True, gc=False):
    """How a number came about: "HD 31, -11 size, +4 pilot = 24; rolled 17: hit".

    The first term is the base and the rest are modifiers. A preview has no rolls.
    """

    terms: tuple[Term, ...] = ()
    rolls: tuple[Roll, ...] = ()
    result: str = ""
    notes: tuple[str, ...] = ()

    def __str__(self) -> str:
        parts = [_sum_text(self.terms)] if self.terms else []
        parts += self.notes
        if self.rolls:
            parts.append("rolled " + " and ".join(map(str, self.rolls)))
        text = "; ".join(parts)
        return f"{text}: {self.result}" if text and self.result else text or self.result


def total_of(terms: Sequence[Term]) -> int:
    total = 0
    for _, value in terms:
        total += value
    return total


@lru_cache(maxsize=4096)
def _sum_text(terms: tuple[Term, ...]) -> str:
    base = "{} {}".format(*terms[0])
    modifiers = "".join([f", {value:+} {name}" for name, value in terms[1:] if value])
    return f"{base}{modifiers} = {total_of(terms)}" if modifiers else base
