"""In how many ways dice can throw each total, counted exactly."""

from collections import Counter
from functools import lru_cache, reduce
from itertools import product
from math import comb

from combat.engine.dice import MAX_EXPLOSIONS, Dice, Pool

MAX_TOTALS = 500
"""Dice whose least and greatest totals lie further apart are not counted."""
_MOST_KEEPING_STEPS = 300_000


@lru_cache(maxsize=512)
def totals_of(dice: Dice) -> Counter[int] | None:
    """`None` for dice that are too many to count at once."""
    kept = [(pool, abs(pool.keep) or pool.count) for pool in dice.pools if pool.keep or pool.wild]
    steps = sum((pool.sides * keep) ** 2 * pool.count for pool, keep in kept)
    if steps > _MOST_KEEPING_STEPS or dice.maximum - dice.minimum > MAX_TOTALS:
        return None
    ways = Counter({dice.bonus: 1})
    for pool in dice.pools:
        ways = _added(ways, Counter({pool.sign * total: n for total, n in _pool(pool).items()}))
    return ways


def _added(one: Counter[int], other: Counter[int]) -> Counter[int]:
    ways: Counter[int] = Counter()
    for (total, count), (more, times) in product(one.items(), other.items()):
        ways[total + more] += count * times
    return ways


def _sum_of(count: int, die: Counter[int]) -> Counter[int]:
    return reduce(_added, [die] * count, Counter({0: 1}))


def _pool(pool: Pool) -> Counter[int]:
    faces = range(pool.lowest, pool.lowest + pool.sides)
    if pool.keep:
        return _kept(pool.count, faces[::-1] if pool.keep > 0 else faces, abs(pool.keep))
    if pool.success:
        return _sum_of(pool.count, Counter(int(face >= pool.success) for face in faces))
    if not pool.wild:
        return _sum_of(pool.count, _exploding(pool.sides) if pool.explodes else Counter(faces))
    wild, others = _exploding(pool.sides), pool.count - 1
    ones, spoilt = wild.pop(1), _kept(others, faces, max(0, others - 1))
    ways = _added(_sum_of(others, Counter(faces)), wild)
    return ways + Counter({total: n * ones for total, n in spoilt.items()})


def _exploding(sides: int) -> Counter[int]:
    """A die that stops early stands for all the rolls that it did not make."""
    return Counter(
        {
            again * sides + face: sides ** (MAX_EXPLOSIONS - again)
            for again in range(MAX_EXPLOSIONS + 1)
            for face in range(1, sides + (again == MAX_EXPLOSIONS))
        }
    )


def _kept(count: int, faces: range, keep: int) -> Counter[int]:
    """Deals out the dice to each face in turn, from the face that is kept first."""
    ways = Counter({(0, 0): 1})
    for face in faces:
        before, ways = ways, Counter()
        for (dealt, total), n in before.items():
            room, left = max(0, keep - dealt), count - dealt
            for showing in range(left + 1):
                ways[dealt + showing, total + face * min(showing, room)] += n * comb(left, showing)
    return Counter({total: n for (dealt, total), n in ways.items() if dealt == count})
