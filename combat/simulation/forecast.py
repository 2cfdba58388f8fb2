"""A round played out in averages, which compares plans without the noise of dice."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping
from math import exp, hypot, log1p, sqrt

from combat.engine.geometry import in_square, toward
from combat.engine.state import Point
from combat.engine.tactics.forces import Piece
from combat.engine.tactics.matchups import EVADING, Matchup, Volley
from combat.engine.tactics.outlook import Intent, Outlook
from combat.engine.tactics.priorities import DECISIVE, priorities

_LINGERS = 0.25
"""The share of its side that is shot down, on average, before a unit's last volley is stopped."""
_SLOPE = 1.7
"""With it, the logistic curve is within a hundredth of the bell curve's running total."""
_ROLLED_SPREAD = 1.15
"""A hit's mean square against its squared mean, for damage dice and criticals."""
_SECOND_BEST = 0.5
"""What damage is worth on the next enemy when the target has fallen, or on one in the blast."""


class Forecast:
    def __init__(self, outlook: Outlook) -> None:
        friends, enemies = outlook.friends, outlook.enemies + outlook.incoming
        fires = priorities(outlook, outlook.usual)
        if ward := outlook.ward(outlook.usual):
            fires[ward] = DECISIVE * sum(friend.fire for friend in friends)
        self.health = {piece: piece.health for piece in friends}
        self.health |= {piece: outlook.health_of(piece) for piece in enemies}
        self.per_point = {
            piece: sqrt(fires.get(piece, piece.fire) / piece.design.toughness)
            * (1 if piece.side == outlook.side else -1)
            for piece in self.health
        }
        """What a point of each one's toughness adds to the side's lead."""
        self._ranks = [
            (sign, {piece: abs(self.per_point[piece]) * piece.design.toughness for piece in pieces})
            for sign, pieces in ((1, friends), (-1, enemies))
        ]
        """Each side's sign, and the full strength of each of its units."""
        self._wounded = {
            p: (1.0, left) for p, left in self.health.items() if left < p.design.toughness
        }
        self._is_caught = outlook.battle.rules.is_caught_by
        self._evading = {
            piece: any(each.defence > 0 and each.rounds for each in piece.unit.conditions)
            for piece in self.health
        }
        self._places = {piece: (piece.x, piece.y) for piece in self.health}
        self._moments: dict[tuple[Volley, int, bool], tuple[float, float]] = {}
        self._crowds: dict[tuple[Piece, Volley], float] = {}
        self.taken: dict[Piece, list[float]] = {}
        """The mean and the variance of the damage to each, in the last forecast."""

    def lead(self, after: Mapping[Piece, tuple[float, float]]) -> float:
        """Given, for those hurt in the round, the chance that each stands and its mean health.

        A side is shot down one unit at a time, the most wounded first, and each fires until its
        turn comes. So a unit is worth its strength times all that must fall before it does.
        """
        lead, hurt = 0.0, {**self._wounded, **after}
        for sign, strengths in self._ranks:
            unhurt = sum(strengths.values())
            ahead, total = _LINGERS * unhurt, 0.0
            queue = [
                (left / piece.design.toughness / (stands or 1), stands, strengths[piece])
                for piece, (stands, left) in hurt.items()
                if piece in strengths
            ]
            for share, stands, strength in sorted(queue):
                unhurt -= strength
                total += strength * stands * (ahead + strength * share / 2)
                ahead += strength * stands * share
            lead += sign * sqrt(2 * max(0, total + unhurt * (ahead + unhurt / 2)))
        return lead

    def gain(self, intents: Iterable[Intent]) -> float:
        """What the round adds to the side's lead. They come in the order of their turns."""
        places, evading, health = self._places.copy(), self._evading.copy(), self.health
        taken: dict[Piece, list[float]] = {}
        gain = 0.0
        for intent in intents:
            piece, target, volley = intent.piece, intent.target, intent.volley
            evading[piece], here = volley.defends, places[piece]
            if intent.ends or intent.moves:
                places[piece] = end = intent.ends or _chase(intent, places)
                here = here if intent.fires_first else end
            if not (volley.steps and intent.matchup and target and target in health):
                continue
            there = places[target]
            band = bisect_left(intent.matchup.edges, hypot(here[0] - there[0], here[1] - there[1]))
            key = volley, band, evading[target]
            mean, square = self._moments.get(key) or self._measure(intent.matchup, *key)
            if piece in taken:
                stands = _outlasts(health[piece], *taken[piece])[0]
                mean, square = mean * stands, square * stands
            if volley.area:
                gain -= _SECOND_BEST * mean * self._crowd(target, volley)
            if sums := taken.get(target):
                fallen = 1 - _outlasts(health[target], *sums)[0]
                gain -= _SECOND_BEST * fallen * mean * self.per_point[target]
                sums[0] += mean
                sums[1] += square - mean * mean
            elif mean:
                taken[target] = [mean, square - mean * mean]
        gain += self.lead({p: _outlasts(health[p], *sums) for p, sums in taken.items()})
        self.taken = taken
        return gain

    def _measure(
        self, matchup: Matchup, volley: Volley, band: int, evading: bool
    ) -> tuple[float, float]:
        """The mean and the mean square of a volley's damage. Preparing counts as if it landed."""
        shots = [shot for _, shot in matchup.firing(volley, band, EVADING * evading)[0] if shot]
        mean = sum(shot.damage for shot in shots)
        variance = sum(shot.damage**2 * (_ROLLED_SPREAD / shot.chance - 1) for shot in shots)
        if all(step.prepares for step in volley.steps):
            mean = volley.damage
        found = self._moments[volley, band, evading] = mean, variance + mean**2
        return found

    def _crowd(self, target: Piece, volley: Volley) -> float:
        """What each point of the volley's damage is worth on the others in its blast."""
        if (target, volley) not in self._crowds:
            self._crowds[target, volley] = sum(
                self.per_point[other] * min(1, health * volley.chance / volley.damage)
                for other, health in self.health.items()
                if other is not target
                and in_square((target.x, target.y), volley.area, other.x, other.y)
                and self._is_caught(other.unit, volley.area)
            )
        return self._crowds[target, volley]


def _chase(intent: Intent, places: dict[Piece, Point]) -> Point:
    piece, target = intent.piece, intent.target
    goal = places.get(target, intent.goal) if intent.chases and target else intent.goal
    return toward(places[piece], goal, piece.kind.paces[intent.moves])


def _outlasts(health: float, mean: float, variance: float) -> tuple[float, float]:
    """The chance that it stands after such damage, and its mean health, counting 0 if it falls."""
    scale = sqrt(max(0, variance)) / _SLOPE
    if abs(health - mean) >= 30 * scale:
        return float(health > mean), max(0, health - mean)
    odds = exp((health - mean) / scale)
    return odds / (1 + odds), min(health, scale * log1p(odds))
