"""A round played out in averages, which compares plans without the noise of dice."""

from bisect import bisect_left
from collections.abc import Iterable
from math import exp, hypot, log1p, sqrt

from combat.engine.geometry import toward
from combat.engine.tactics.forces import Piece
from combat.engine.tactics.matchups import EVADING, Matchup, Volley
from combat.engine.tactics.outlook import Intent, Outlook
from combat.engine.tactics.priorities import DECISIVE, priorities

_SLOPE = 1.7
"""With it the logistic curve is within a hundredth of the bell curve's."""
_ROLLED_SPREAD = 1.15
"""A hit's mean square against its squared mean, for damage dice and criticals."""
_RETARGETED = 0.5
"""What a shot is worth when its target has fallen, and it takes the nearest enemy."""


class Forecast:
    def __init__(self, outlook: Outlook) -> None:
        self._side = outlook.side
        friends, enemies = outlook.friends, outlook.enemies + outlook.incoming
        ranked = priorities(outlook, outlook.usual)
        if ward := outlook.ward(outlook.usual):
            ranked[ward] = DECISIVE * sum(friend.fire for friend in friends)
        self.health = {piece: piece.health for piece in friends}
        self.health |= {piece: outlook.health_of(piece) for piece in enemies}
        self.weights = {
            piece: sqrt(ranked.get(piece, piece.fire)) * (1 if piece.side == self._side else -1)
            for piece in self.health
        }
        """Times the root of its health, what each adds to the side's lead."""
        self._evading = {
            piece: any(each.defence > 0 and each.rounds for each in piece.unit.conditions)
            for piece in self.health
        }
        self._places = {piece: (piece.x, piece.y) for piece in self.health}
        self._moments: dict[tuple[Volley, int, bool], tuple[float, float]] = {}
        self.taken: dict[Piece, list[float]] = {}
        """The mean and the variance of the damage to each, in the last forecast."""

    def gain(self, intents: Iterable[Intent]) -> float:
        """What the round adds to the side's lead. They come in the order of their turns."""
        places, evading, health = self._places.copy(), self._evading.copy(), self.health
        taken: dict[Piece, list[float]] = {}
        gain = 0.0
        for intent in intents:
            piece, target, volley = intent.piece, intent.target, intent.volley
            evading[piece], here = volley.defends, places[piece]
            if intent.moves:
                goal = places.get(target, intent.goal) if intent.chases and target else intent.goal
                places[piece] = end = toward(here, goal, piece.kind.paces[intent.moves])
                here = here if intent.fires_first else end
            if not (volley.steps and intent.matchup and target in health):
                continue
            there = places[target]
            band = bisect_left(intent.matchup.edges, hypot(here[0] - there[0], here[1] - there[1]))
            mean, square = self._moments.get((volley, band, evading[target])) or self._measure(
                intent.matchup, volley, band, evading[target]
            )
            if piece in taken:
                stands = _outlasts(health[piece], *taken[piece])[0]
                mean, square = mean * stands, square * stands
            if target in taken:
                sums = taken[target]
                fallen = 1 - _outlasts(health[target], *sums)[0]
                share = mean / sqrt(target.design.toughness)
                gain -= _RETARGETED * fallen * share * self.weights[target]
                sums[0] += mean
                sums[1] += square - mean * mean
            elif mean:
                taken[target] = [mean, square - mean * mean]
        for piece, sums in taken.items():
            stands, left = _outlasts(health[piece], *sums)
            gain += self.weights[piece] * (sqrt(stands * left) - sqrt(health[piece]))
        self.taken = taken
        return gain

    def _measure(
        self, matchup: Matchup, volley: Volley, band: int, evading: bool
    ) -> tuple[float, float]:
        """The mean and the mean square of a volley's damage. Preparing counts as if it landed."""
        shots = [shot for _, shot in matchup.firing(volley, band, EVADING * evading)[0] if shot]
        mean = sum(shot.damage for shot in shots)
        variance = sum(shot.damage**2 * (_ROLLED_SPREAD / shot.chance - 1) for shot in shots)
        if all(step.attack is None for step in volley.steps):
            mean = volley.damage
        found = self._moments[volley, band, evading] = mean, variance + mean**2
        return found


def _outlasts(health: float, mean: float, variance: float) -> tuple[float, float]:
    """The chance that it still stands after such damage, and its mean health if the fallen have 0."""
    scale = sqrt(max(0, variance)) / _SLOPE
    if abs(health - mean) >= 30 * scale:
        return float(health > mean), max(0, health - mean)
    odds = exp((health - mean) / scale)
    return odds / (1 + odds), min(health, scale * log1p(odds))
