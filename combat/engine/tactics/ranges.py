"""The range at which one unit does best against another, and whether it pays to get there."""

import math
from bisect import bisect_left

from combat.engine.tactics.matchups import Matchup

_CAUTION = 0.9
"""Just under 1, so that between equals the range with more fire wins."""
_INSIDE = 0.97
_ROUNDS_TO_REPAY = 3
"""A move that costs fire must win it back within this many rounds."""


class BestRange:
    """Each band's merit is the damage dealt there, less a like share of the damage taken."""

    def __init__(self, own: Matchup, reply: Matchup) -> None:
        self.own, self.reply = own, reply
        self._edges = sorted({*own.edges, *(edge for edge in reply.edges if edge < own.reach)})
        weight = 0.0
        if reply.peak:
            threat = (reply.peak / reply.target.toughness) / (own.peak / own.target.toughness)
            weight = _CAUTION * min(1, threat) * own.peak / reply.peak
        self._merits = [
            own.volley(edge).damage - weight * reply.volley(edge).damage for edge in self._edges
        ]
        firing = [band for band, edge in enumerate(self._edges) if own.volley(edge).damage]
        best = max(firing, key=lambda band: (round(self._merits[band] / own.peak, 6), band))
        self._merit = self._merits[best]
        self.near, self.far = self._edges[best - 1] if best else -1, self._edges[best]
        self.outranges = 0 <= reply.reach < self.far and bool(reply.kind.dash)
        """The enemy has to come closer to reply."""
        kind = own.kind
        free = own.volley(0, 1).damage == own.peak
        self.follows = kind.chases and free and self.far < kind.step and bool(reply.kind.dash)
        """It fights hand to hand, and loses nothing by following a target that steps away."""
        grid = own.kind.design.table.grid
        far = self.far if math.isfinite(self.far) else max(0, self.near) + grid.increment
        self.aim = far if grid.layout == "zones" else max(0, far * _INSIDE - 1)
        """Just inside the band, so that rounding never leaves it a metre short."""

    def pays(self, metres: float, to: float) -> bool:
        """Whether to move on from a range at which it can already fire."""
        own = self.own
        lost = own.volley(metres).damage - own.volley(min(metres, to), 1).damage
        if lost <= 0:
            return True
        moves = math.ceil(abs(metres - self.aim) / own.kind.step)
        gain = self._merit - self._merits[bisect_left(self._edges, metres)]
        return gain * _ROUNDS_TO_REPAY > lost * moves


def best_range(own: Matchup, reply: Matchup) -> BestRange:
    found = own.ranges.get(reply)
    if found is None:
        found = own.ranges[reply] = BestRange(own, reply)
    return found
