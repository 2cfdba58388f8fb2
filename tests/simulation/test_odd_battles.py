"""The computer and Simple Combat on battles that a GM has meddled with at random."""

import random

import pytest
from msgspec.structs import replace

from benchmarks.armies import GAMES
from combat.engine.state import Conduct, Goal
from combat.simulation.odds import tally
from tests.support.battles import Table
from tests.support.random_battles import play_at_random, random_setup

SEEDS = 60


def with_any_conduct(state, luck):
    """And any goal that needs no more than a unit."""
    ids = list(state.units)

    def conduct():
        stance = luck.choice([None, "hold", "advance", "guard", "hunt", "flee"])
        skill = luck.choice([None] * 6 + ["green", "green", "ace"])
        return Conduct(skill, stance, luck.choice([None, "nobody", luck.choice(ids)]))

    def goals():
        kinds = ["drive_off", "destroy", "escape", "protect", "eliminate", "capture"]
        return {side: Goal(luck.choice(kinds), unit=luck.choice(ids)) for side in state.sides}

    return replace(
        state,
        sides={key: replace(side, conduct=conduct()) for key, side in state.sides.items()},
        units={
            k: replace(u, conduct=luck.choice([None, conduct()])) for k, u in state.units.items()
        },
        fights={
            k: replace(f, setup=replace(f.setup, goals=goals())) for k, f in state.fights.items()
        },
    )


@pytest.mark.parametrize("game", GAMES)
def test_whatever_the_table_has_come_to_both_methods_play_it_to_an_end(game):
    rounds = 0
    for seed in range(SEEDS):
        table = Table.of(random_setup(game, seed), seed)
        list(play_at_random(table, seed, seed % 4 * 8))
        state = with_any_conduct(table.state, random.Random(seed))
        rounds += sum(tally(state, method, seed, range(1)).rounds for method in ("simple", "full"))
    assert rounds > 2 * SEEDS
