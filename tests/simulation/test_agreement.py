"""A small, seeded version of the `agreement` benchmark."""

from pathlib import Path
from statistics import mean

import pytest

from benchmarks.armies import GAMES
from combat.formats.scenario import read_scenario
from combat.rulesets import find_ruleset
from combat.simulation.odds import opening, summarise, tally
from tests.support.agreement import compared
from tests.support.generated_battles import DECK_FEATURES, FEATURES, built, deck_draft, draft

EXAMPLES = Path(__file__).parents[2] / "examples"
OPEN_BATTLES = {
    "wcrpg": [(1505, (11, 7)), (1001, (14, 13)), (12, (16, 1)), (28, (7, 5)), (19, (8, 5))],
    "solar_blades": [(5, (6, 8)), (6, (9, 9)), (17, (21, 6)), (1023, (9, 9)), (9, (9, 6))],
    "altered_realms": [
        (1005, (11, 8)),
        (1006, (5, 19)),
        (2, (18, 6)),
        (1008, (9, 14)),
        (24, (14, 10)),
    ],
}
"""Seeds, one for each feature, with numbers at which the full rules favour neither side much."""


@pytest.mark.parametrize("game", GAMES)
def test_simple_combat_gives_about_the_odds_and_losses_of_the_full_rules(game):
    drafts = [(draft(find_ruleset(game), seed), counts) for seed, counts in OPEN_BATTLES[game]]
    found = [compared(opening(built(each, counts)), 0, runs=100) for each, counts in drafts]
    assert [each.feature for each, _ in drafts] == list(FEATURES)
    assert all(10 < each.wins["full"]["blue"] < 90 for each in found)
    assert mean(each.gap for each in found) <= 10
    assert max(each.gap for each in found) <= 25
    assert max(each.loss_gap for each in found) <= 15


@pytest.mark.parametrize(
    ("game", "seed", "feature"), list(zip(GAMES, (6, 28, 128), DECK_FEATURES, strict=True))
)
def test_so_it_does_on_a_deck(game, seed, feature):
    drawn = deck_draft(find_ruleset(game), seed)
    found = compared(opening(built(drawn, (4, 4))), 0, runs=60)
    assert drawn.feature == feature
    assert 20 < found.wins["full"]["blue"] < 80
    assert found.gap <= 25
    assert found.loss_gap <= 15


@pytest.mark.parametrize(
    "sample", ["boarding-action", "torpedo-run", "infantry-meets-a-tank", "departing-starship"]
)
def test_so_it_does_for_the_samples_that_mix_scales(sample):
    state = opening(read_scenario((EXAMPLES / f"{sample}.yaml").read_bytes()))
    simple, full = (summarise(state, tally(state, m, 1, range(80))) for m in ("simple", "full"))
    assert simple.outcomes == pytest.approx(full.outcomes, abs=0.2)
