"""A small, seeded version of the `samples` benchmark."""

import pytest

from tests.support.evenings import SAMPLES, play

RUNS = 30
SAMPLING_ERROR = 0.15


@pytest.mark.parametrize("sample", SAMPLES)
def test_a_sample_is_an_even_fight_of_a_few_rounds(sample):
    found = play(sample, range(RUNS))
    assert 0.35 - SAMPLING_ERROR <= found.wins / RUNS <= 0.7 + SAMPLING_ERROR
    assert 3 <= found.rounds / RUNS <= 9


def test_single_seaters_are_lost_as_craft():
    lost = play("four-seat-dogfight", range(10)).single_seaters
    assert lost["destroyed"] + lost["abandoned"] >= 2 * lost["no crew left"] > 0


@pytest.mark.parametrize(
    ("sample", "posts"),
    [
        ("bridge-crew", ("commander", "science", "communications", "medic", "engineer")),
        ("four-seat-dogfight", ("pilot",)),
        ("running-the-blockade", ("gunner", "spotter")),
        ("convoy-under-shellfire", ("driver", "gunner", "engineer", "spotter")),
    ],
)
def test_an_ace_has_three_usual_actions_at_a_post(sample, posts):
    found = play(sample, range(10), "ace")
    usual = {post: found.usual_picks((game, post)) for game, post in found.turns}
    assert not {post: usual[post] for post in posts if len(usual[post]) < 3}
