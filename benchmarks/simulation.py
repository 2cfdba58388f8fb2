"""Attacks a second on one core, over whole 20-unit battles, the computer's choices included."""

import time
from itertools import count

from benchmarks.armies import boarding, mirror_match
from combat.engine.battle import Battle
from combat.engine.dice import seeded
from combat.engine.events import Acted
from combat.engine.rounds.background import play_round
from combat.simulation.odds import opening, unattended
from combat.simulation.referee import referee_for

ATTACKS = ("hit", "miss", "critical")


def attacks_a_second(game: str, seconds: float, *, on_a_deck: bool = False) -> float:
    setup = boarding(game, 20) if on_a_deck else mirror_match(game, 20)
    start = unattended(opening(setup), "full")

    def attacks_in(seed: int) -> int:
        battle, attacks = Battle(start, referee_for(game, seeded(seed))), 0
        while battle.state.open_fights():
            steps = play_round(battle)
            attacks += sum(type(e) is Acted and e.mark in ATTACKS for step in steps for e in step)
        return attacks

    if on_a_deck:
        attacks_in(10**9)  # It loads the geometry libraries, which takes longer than the run.
    attacks, began = 0, time.perf_counter()
    for seed in count():
        attacks += attacks_in(seed)
        if time.perf_counter() - began >= seconds:
            break
    return attacks / (time.perf_counter() - began)
