"""How one roll of 2d10 settles all of a side's shots in a round of Simple Combat."""

import math
from collections.abc import Sequence
from itertools import product
from statistics import NormalDist

from combat.engine.dice import Chance

_RANKS = {faces: rank for rank, faces in enumerate(sorted(product(range(10), repeat=2), key=sum))}
_DEVIATIONS = [NormalDist().inv_cdf((rank + 0.5) / 100) for rank in range(100)]
_BELL_CURVE_FROM = 2
"""The variance from which the bell curve counts hits as well as the exact sums do."""
_NEGLIGIBLE = 1e-6


def rank_of(faces: Sequence[int], lowest: int) -> int:
    """How many of the 100 rolls are worse. Between equal totals, the first die decides."""
    return _RANKS[faces[0] - lowest, faces[1] - lowest]


def _variance(chances: Sequence[float]) -> float:
    return sum([chance * (1 - chance) for chance in chances])


def count_hits(chances: Sequence[float], rank: int) -> int:
    """The hits that rolling for every shot would give, with luck of that rank."""
    if (variance := _variance(chances)) >= _BELL_CURVE_FROM:
        hits = round(sum(chances) + math.sqrt(variance - 1 / 12) * _DEVIATIONS[rank])
        return max(0, min(hits, len(chances)))
    fewest, odds = 0, [1.0]
    for chance in chances:
        miss = 1 - chance
        odds = [same * miss + less * chance for same, less in zip([*odds, 0], [0, *odds])]  # noqa: B905
        if odds[0] < _NEGLIGIBLE:
            fewest, odds = fewest + 1, odds[1:]
        elif odds[-1] < _NEGLIGIBLE:
            odds.pop()
    luck = (rank + 0.5) / 100
    for hits, share in enumerate(odds, start=fewest):
        if (luck := luck - share) < 0:
            return hits
    return fewest + len(odds) - 1


def draw_hits(chances: Sequence[float], hits: int, lot: Chance) -> list[bool]:
    """Which shots those are, drawn by lot so that each hits as often as its chance says."""
    if hits in (0, len(chances)):
        return [hits > 0] * len(chances)
    while _variance(chances) < _BELL_CURVE_FROM:
        # Few counts are likely, so this ends soon.
        if sum(drawn := [lot() < chance for chance in chances]) == hits:
            return drawn
    lots = [(1 - chance) / chance * (luck := lot()) / (1 - luck) for chance in chances]
    missing = set(sorted(range(len(lots)), key=lots.__getitem__)[hits:])
    return [shot not in missing for shot in range(len(lots))]
