import pytest

from combat.engine.commands import Harm
from combat.engine.errors import Refused
from tests.rulesets.altered_realms.units import (
    FIRE,
    VOLLEY,
    creature,
    duel,
    gun,
    play,
    shown,
    vehicle,
)
from tests.rulesets.playing import preview, results, wounds

TWIN_GUNS = vehicle(gun(3, "deca"), gun(3, "deca"))


def state_of(table):
    gauges = shown(table, "b")
    return gauges["DHP"], gauges["DR"]


@pytest.mark.parametrize(
    ("weapon", "dr", "after"),
    [
        (gun(8, "deca"), 5, (27, 4)),
        (gun(5, "deca"), 5, (30, 5)),
        (gun(25), 2, (29.5, 1)),
        (gun(20), 2, (30, 2)),
        (gun(1, "hecto"), 5, (25, 4)),
    ],
)
def test_armour_is_a_threshold_that_wears(weapon, dr, after):
    table = duel(vehicle(weapon), vehicle(dr=dr, footprint=100))
    play(table, FIRE, 20)
    assert state_of(table) == after


@pytest.mark.parametrize(
    ("faces", "after"), [((20, 20), (29, 4)), ((20, 1), (30, 5)), ((1, 1), (30, 5))]
)
def test_the_hits_of_a_volley_are_summed_first(faces, after):
    table = duel(TWIN_GUNS, vehicle(dr=5))
    assert len(results(play(table, VOLLEY, *faces))) == 2
    assert state_of(table) == after


def test_hits_in_different_actions_are_not_summed():
    table = duel(TWIN_GUNS, vehicle(dr=5))
    assert "too little to get through" in preview(table, "a", FIRE).effect
    assert "too little" not in preview(table, "a", VOLLEY).effect
    play(table, FIRE, 20)
    play(table, FIRE, 20)
    assert state_of(table) == (30, 5)


def test_a_volley_leaves_out_what_cannot_reach_or_join():
    guns = gun(1), gun(2, range=5), gun(4, volley=False), gun(8)
    (wound,) = wounds(play(duel(vehicle(*guns), vehicle()), VOLLEY, 20, 20))
    assert wound.amount == 9
    with pytest.raises(Refused, match="needs two weapons"):
        duel(vehicle(gun(1), gun(4, volley=False)), vehicle()).declare("a", VOLLEY)


def test_dr_stops_at_zero():
    table = duel(vehicle(gun(2, "deca")), vehicle(dr=1))
    for _ in range(3):
        play(table, FIRE, 20)
    assert state_of(table) == (25, 0)


def test_a_hecto_vehicles_dr_wears_by_a_hundred_standard_points():
    table = duel(vehicle(gun(205)), vehicle(scale="hecto", dr=2))
    (wound,) = wounds(play(table, FIRE, 20))
    assert wound.text == "0.05 Hecto-damage, and its armour wears"
    assert (shown(table, "b")["HHP"], table["b"].tracks["dr"]) == (29.95, 100)


def test_a_creatures_dr_does_not_wear():
    table = duel(creature(gun(8)), creature(dr=5))
    play(table, FIRE, 20)
    assert shown(table, "b") == {"HP": 97, "DR": 5}


def test_the_gms_damage_and_healing_convert_and_ignore_armour():
    table = duel(creature(), vehicle(dr=5))
    table.send(Harm(("b",), 2, "hecto"))
    table.send(Harm(("b",), -5, "standard"))
    assert state_of(table) == (10.5, 5)
    table.send(Harm(("b",), -99, "deca"))
    assert state_of(table) == (30, 5)


@pytest.mark.parametrize(
    ("other", "increment", "fine"),
    [(creature(), 1, None), (vehicle(), 10, 1), (vehicle(scale="hecto"), 100, 1)],
)
def test_the_map_has_the_tiles_of_the_largest_scale(other, increment, fine):
    grid = duel(creature(), other).state.fights["main"].now.grid
    assert (grid.increment, grid.fine) == (increment, fine)
