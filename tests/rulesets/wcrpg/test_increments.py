import pytest

from combat.engine.commands import AddUnits
from combat.engine.errors import Refused
from tests.rulesets.wcrpg.forces import (
    KM,
    SPACE,
    attack,
    battle,
    cannon,
    capital,
    character,
    duel,
    fighter,
    gun,
    jet,
    move,
    tank,
    torpedo,
    warship,
)
from tests.support.battles import fight, spec


def grid_of(*sheets, **setup):
    units = [spec(f"u{n}", "red" if n else "blue", sheet) for n, sheet in enumerate(sheets)]
    return battle(*units, fights=[fight(**setup)]).view().fights["main"].grid


@pytest.mark.parametrize(
    ("present", "increment"),
    [
        ((character, character), 25),
        ((character, character, tank), KM),
        ((tank, warship), 10 * KM),
        ((character, tank, jet, capital), 20 * KM),
        ((fighter, capital), SPACE),
        ((tank, fighter), 20 * KM),
    ],
)
def test_a_fight_uses_the_largest_increment_present(present, increment):
    assert grid_of(*(make() for make in present)).increment == increment


def test_the_gm_may_choose_short_range_for_characters_alone():
    assert grid_of(character(), character(), close_quarters=True).increment == 5
    assert grid_of(character(), tank(), close_quarters=True).increment == KM


def test_only_a_mixed_fight_has_a_finer_grid():
    assert grid_of(character(), tank()).fine == 25
    assert grid_of(tank(), tank()).fine is None


def test_ordnance_does_not_set_the_increment():
    table = battle(
        spec("a", "blue", tank()),
        spec("b", "red", tank()),
        spec("t", "red", torpedo(), target="a"),
    )
    assert table.view().fights["main"].grid.increment == KM


def test_a_change_of_increment_moves_nobody():
    table = duel(character(), character(), gap=60)
    table.send(AddUnits((spec("jet", "red", jet()),)))
    assert table.view().fights["main"].grid.increment == 20 * KM
    assert table["b"].x == 60


def test_slow_progress_adds_up_on_a_large_grid():
    table = duel(character(speed=2), jet(), gap=40 * KM)
    table.play_round(a=[move(50), move(100)])
    table.play_round(a=move(150))
    assert table["a"].x == 150


def test_a_refusal_gives_the_range_and_the_reach():
    table = duel(character(gun(maximum=5)), character(), gap=7 * 25)
    with pytest.raises(Refused, match="out of range: 7 squares, reach 5"):
        table.declare("a", attack())


@pytest.mark.parametrize(
    ("weapon", "reaches"),
    [(cannon(), True), (gun(anti_vehicle=True), True), (gun(), False), (gun(kind="melee"), False)],
)
def test_only_weapons_made_for_vehicles_reach_their_whole_square(weapon, reaches):
    table = duel(character(weapon), jet(), gap=9 * KM)
    assert (table.option("a", attack()).refusal == "") is reaches


def test_no_weapon_gets_the_next_square_for_free():
    table = duel(character(cannon()), jet(), gap=11 * KM)
    assert "out of range" in table.option("a", attack()).refusal


@pytest.mark.parametrize(("enemy", "metres"), [(fighter, 3 * SPACE), (tank, 60 * KM)])
def test_spacecraft_counted_as_air_move_in_20_km_squares(enemy, metres):
    table = duel(fighter(speed=3), enemy())
    with pytest.raises(Refused, match="too far by 1 m"):
        table.declare("a", move(metres + 1))
    table.play_round(a=move(metres))
    assert table["a"].x == metres
