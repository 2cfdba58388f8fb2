import pytest

from combat.simulation.odds import opening, summarise, tally
from tests.support.battles import setup_of
from tests.support.plain_units import marine

STATE = opening(
    setup_of("wcrpg", [marine("a", "blue"), marine("b", "blue"), marine("z", "red", x=50)])
)


@pytest.mark.parametrize("method", ["simple", "full"])
def test_a_seed_gives_the_same_figures_however_the_runs_are_split(method):
    whole = tally(STATE, method, 7, range(60))
    assert tally(STATE, method, 7, range(25, 60)) + tally(STATE, method, 7, range(25)) == whole
    assert tally(STATE, method, 8, range(60)) != whole


def test_shares_add_up_and_margins_shrink_with_more_runs():
    few, many = (summarise(STATE, tally(STATE, "simple", 1, range(n))) for n in (50, 800))
    assert list(many.outcomes) == ["Blue", "Red", "Draw"]
    assert sum(many.outcomes.values()) == pytest.approx(1)
    assert many.margins["Blue"] < few.margins["Blue"] / 2


def test_expected_losses_agree_with_each_units_chance_to_survive():
    odds = summarise(STATE, tally(STATE, "full", 1, range(100)))
    blue_chances = [each.chance for each in odds.survival if each.side == "blue"]
    assert 0 < odds.losses[0].expected == pytest.approx(2 - sum(blue_chances))
