import random

import icepool
import pytest

from combat.engine.rounds.simple.luck import count_hits, draw_hits, rank_of


def test_each_of_the_hundred_rolls_has_its_own_rank_in_the_order_of_totals():
    rolls = [(first, second) for first in range(1, 11) for second in range(1, 11)]
    ranked = sorted(rolls, key=lambda faces: rank_of(faces, 1))
    assert [rank_of(faces, 1) for faces in ranked] == list(range(100))
    assert [sum(faces) for faces in ranked] == sorted(map(sum, rolls))


@pytest.mark.parametrize("percents", [(4,), (90, 5), (50,) * 7, (70, 10, 10, 35) * 8, (99,) * 60])
def test_the_roll_gives_the_hits_that_rolling_each_shot_would(percents):
    exact = sum(icepool.Die({1: percent, 0: 100 - percent}) for percent in percents)
    hits = [count_hits([percent / 100 for percent in percents], rank) for rank in range(100)]
    for count in range(len(percents) + 1):
        share = sum(each <= count for each in hits) / 100
        assert share == pytest.approx(float(exact.probability("<=", count)), abs=0.02)


@pytest.mark.parametrize("others", [2, 12])
def test_each_shot_hits_as_often_as_its_own_chance_says(others):
    chances, lot = [0.9, 0.05, *[0.4] * others], random.Random(1).random
    draws = [draw_hits(chances, count_hits(chances, n % 100), lot) for n in range(4000)]
    assert [sum(shot) / 4000 for shot in zip(*draws, strict=True)] == pytest.approx(
        chances, abs=0.03
    )
