"""Plays generated battles by both methods, and says how far apart they come out."""

import time
from itertools import count

from msgspec import Struct

from combat.engine.battle import Battle
from combat.engine.dice import seeded
from combat.engine.rounds.background import play_round
from combat.engine.tactics.forces import forces_in
from combat.rulesets import find_ruleset
from combat.simulation.odds import unattended
from combat.simulation.referee import referee_for
from tests.support.generated_battles import DECK_FEATURES, FEATURES, SIDES, deck_draft, draft, tuned

HALVES = {"even": (0.5, 0.62), "uneven": (0.7, 0.9)}
"""The favourite's share of the wins, by the full rules."""
_RUNS_TO_TUNE = 60


class Comparison(Struct, frozen=True):
    seed: int
    wins: dict
    losses: dict
    """By method, each side's points of its starting strength that it can expect to lose."""
    seconds: dict

    @property
    def gap(self):
        return max(abs(self.wins["simple"][s] - self.wins["full"][s]) for s in SIDES)

    @property
    def loss_gap(self):
        return max(abs(self.losses["simple"][s] - self.losses["full"][s]) for s in SIDES)


def played(state, method, runs):
    """The wins and the losses of each side in the main fight, and the seconds that play took."""
    start = unattended(state, method)
    opening = Battle(start, referee_for(state, seeded(0)))
    pieces = forces_in(opening, start.fights["main"]).pieces.values()
    whole = {side: sum(p.strength for p in pieces if p.side == side) for side in SIDES}
    wins, losses, seconds = dict.fromkeys((*SIDES, None), 0.0), dict.fromkeys(SIDES, 0.0), 0.0
    for run in range(runs):
        began = time.process_time()
        battle = Battle(start, referee_for(state, seeded(f"{method} {run}")))
        while battle.state.open_fights():
            play_round(battle)
        seconds += time.process_time() - began
        wins[battle.state.fights["main"].outcome.winner] += 100 / runs
        for piece in pieces:
            unit = battle.units[piece.id]
            kept = unit.side == piece.side and unit.status in ("active", "withdrawn")
            health = min(1, battle.rules.toughness(unit) / piece.health) if kept else 0
            losses[piece.side] += 100 * (1 - health) * piece.strength / whole[piece.side] / runs
    return wins, losses, seconds


def compared(state, seed, runs):
    results = {method: played(state, method, runs) for method in ("full", "simple")}
    return Comparison(seed, *({m: each[n] for m, each in results.items()} for n in range(3)))


def battles_for(game, half, first_seed, *, on_decks=False):
    """Endlessly, one with each feature in turn. Only the full rules say which are taken."""
    make, features = (deck_draft, DECK_FEATURES) if on_decks else (draft, FEATURES)
    rules, step = find_ruleset(game), len(features)
    drafts = [count(first_seed + feature, step) for feature in range(step)]
    for number in count():
        for seed in drafts[number % step]:
            if state := tuned(make(rules, seed), *HALVES[half], _RUNS_TO_TUNE):
                yield seed, state
                break


def comparisons(game, half, first_seed, battles, runs, *, on_decks=False):
    found = battles_for(game, half, first_seed + 5000 * (half == "uneven"), on_decks=on_decks)
    return [
        compared(state, seed, runs) for _, (seed, state) in zip(range(battles), found, strict=False)
    ]
