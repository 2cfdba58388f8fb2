"""Criticals, shields, special weapons and the work of a crew."""

import pytest

from combat.engine.errors import Refused
from combat.engine.state import Action
from tests.rulesets.playing import preview
from tests.rulesets.solar_blades.units import FIRE, craft, duel, person, shoot
from tests.support.battles import spec

CRITICAL, HIT = 20, 19


def ship(**more):
    return craft("starship", **{"crew": 5, **more})


def armed(**weapon):
    return ship(weapons=[{"name": "Gun", "damage": "1d6", "range": "long", **weapon}])


def at(post, aboard="a", side="blue"):
    return spec(post, side, person(), aboard=aboard, post=post)


def names(table, unit):
    return [each.name for each in table[unit].conditions]


def critical(table, trouble):
    table.load_dice("d20+2d6", CRITICAL, 1, trouble)
    return table.play_round(a=FIRE)


@pytest.mark.parametrize(
    ("face", "conditions", "out"),
    [
        (1, ["Cut off from communications"], ()),
        (2, ["Arcing"], ()),
        (3, ["On fire"], ()),
        (4, ["Irradiated"], ()),
        (5, [], ("engines out",)),
        (6, [], ("weapons out",)),
    ],
)
def test_each_critical_on_a_ship_adds_destruction_and_one_trouble(face, conditions, out):
    table = duel(ship(), ship())
    critical(table, face)
    assert (table["b"].tracks["hit_points"], table["b"].tracks["destruction"]) == (93, 1)
    assert names(table, "b") == conditions
    assert set(table.rules.flags(table["b"])) == {*out, "Destruction 1"}


@pytest.mark.parametrize(("luck", "left"), [(3, 100), (19, 99)])
def test_a_fire_burns_those_aboard_who_fail_luck_until_it_is_put_out(luck, left):
    table = duel(ship(), ship(), at("engineer", "b", "red"))
    table.load_dice("d20+2d6", CRITICAL, 1, 3)
    shoot(table, luck)
    assert table["engineer"].tracks["hit_points"] == left
    shoot(table, 5, action=Action("mend", text="On fire"), by="engineer")
    assert (names(table, "b"), table["engineer"].tracks["hit_points"]) == ([], left)


def test_a_players_choice_of_critical_stands():
    table = duel(person(agility=14), person(), player="p")
    table.play_round(a=Action("choose_ahead", text="on a critical", amount=1))
    shoot(table, 14, damage=("2d6", 3, 2))
    assert (table["b"].tracks["hit_points"], names(table, "b")) == (97, ["Wide open"])
    assert "Positive Die" in preview(table, "a", FIRE).working


@pytest.mark.parametrize(("electromagnetic", "hull"), [(False, 99), (True, 96)])
def test_shields_absorb_what_passes_armour(electromagnetic, hull):
    table = duel(armed(electromagnetic=electromagnetic), ship(armour="heavy", shields=2))
    shoot(table, HIT, damage=("d6", 6))
    assert (table["b"].tracks["shields"], table["b"].tracks["hit_points"]) == (0, hull)


def test_a_torpedo_has_one_use():
    table = duel(armed(kind="torpedo"), ship())
    shoot(table, 2)
    with pytest.raises(Refused, match="used up"):
        table.declare("a", FIRE)


def test_autofire_hits_all_in_the_zone_and_wears_the_weapon():
    others = spec("friend", "blue", ship(), x=10), spec("far", "red", ship(), x=20)
    table, sweep = duel(armed(autofire=1), ship(), *others), Action("autofire", "b", 0)
    shoot(table, HIT, damage=("2d6", 4, 5), action=sweep)
    assert [table[key].tracks["hit_points"] for key in ("b", "friend", "far")] == [96, 95, 100]
    with pytest.raises(Refused, match="used up"):
        table.declare("a", sweep)


def test_a_ship_that_fails_to_pull_free_of_a_traction_beam_cannot_move():
    table = duel(armed(kind="traction_beam"), ship())
    table.load_dice("d20+2d6+d20", HIT, 3, 3, 6)
    table.play_round(a=Action("tractor", "b", 0))
    with pytest.raises(Refused, match="held in a traction beam"):
        table.declare("b", Action("move", "a"))


@pytest.mark.parametrize(("roll", "own", "theirs"), [(4, -4, 4), (5, 0, 4), (19, -4, 0)])
def test_a_pilot_evades_by_an_amount_and_the_roll_says_whom_it_hinders(roll, own, theirs):
    table = duel(ship(), ship(), at("pilot"))
    shoot(table, roll, action=Action("evade", amount=4), by="pilot")
    assert [(each.attack, each.defence) for each in table["a"].conditions] == [(own, theirs)]


def test_a_boost_uses_durability_whether_or_not_it_works():
    table, boost = (
        duel(ship(durability=2), ship(), at("engineer")),
        Action("boost_guns", text="damage"),
    )
    shoot(table, 20, action=boost, by="engineer")
    assert preview(table, "a", FIRE).effect == "1d6 damage"
    shoot(table, 5, action=boost, by="engineer")
    assert preview(table, "a", FIRE).effect == "1d6+1 damage (boosted)"
    with pytest.raises(Refused, match="no Durability left"):
        table.declare("engineer", boost)
