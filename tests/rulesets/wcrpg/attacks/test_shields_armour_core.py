import pytest

from combat.engine.commands import Harm, PlaceUnit
from tests.rulesets.wcrpg.forces import (
    KM,
    SPACE,
    battle,
    cannon,
    capital,
    character,
    core_damage,
    duel,
    fighter,
    gun,
    shoot,
    tank,
)
from tests.support.battles import fight, spec


def test_damage_takes_shields_then_armour_then_the_core():
    table = duel(tank(cannon(30)), tank(shields=8, armour=10))
    shoot(table)
    text = "b takes 30 damage: 8 to shields, 10 to front armour, 12 to the core (Core Damage 2%)"
    assert text in table.story()
    assert core_damage(table) == 12


@pytest.mark.parametrize(
    ("facing", "arc"), [(270, "front"), (0, "left"), (90, "rear"), (180, "right")]
)
def test_only_the_arc_that_faces_the_attacker_is_hit(facing, arc):
    table = duel(tank(cannon(4)), tank(armour=10), gap=KM)
    table.send(PlaceUnit("b", facing=facing))
    shoot(table)
    worn = {
        name: left for name, left in table["b"].tracks.items() if "armour" in name and left < 10
    }
    assert worn == {f"{arc} armour": 6}


def test_shields_regenerate_as_the_round_ends_up_to_their_maximum():
    table = duel(tank(cannon(15)), tank(shields=20, shield_regen=10))
    shoot(table)
    assert table["b"].tracks["shields"] == 15
    table.play_round()
    assert table["b"].tracks["shields"] == 20


@pytest.mark.parametrize(("damage", "status"), [(599, "active"), (600, "destroyed")])
def test_a_hundred_points_for_each_size_class_destroy_a_craft(damage, status):
    table = duel(tank(cannon(damage)), tank(size=6))
    shoot(table)
    assert table["b"].status == status


@pytest.mark.parametrize(("damage", "status"), [(209, "active"), (210, "down")])
def test_a_character_is_down_at_no_hp_and_not_dead(damage, status):
    table = duel(character(gun(damage)), character(armour=10))
    shoot(table)
    assert table["b"].status == status


def test_an_attack_from_inside_goes_straight_to_the_core():
    table = battle(
        spec("b", "red", capital(shields=500, armour=500), x=90 * SPACE),
        spec("escort", "blue", fighter()),
        spec("a", "blue", tank(cannon(60)), fight="deck"),
        spec("guard", "red", character(), fight="deck"),
        fights=[fight(), fight("deck", aboard="b")],
    )
    shoot(table)
    assert (core_damage(table), table["b"].tracks["shields"]) == (60, 500)


def test_healing_a_craft_mends_the_core_first():
    table = duel(tank(), tank(shields=5, armour=10))
    table.send(Harm(("b",), 35, "vehicle"))
    table.send(Harm(("b",), -24, "vehicle"))
    tracks = table["b"].tracks
    assert (tracks["core damage"], tracks["front armour"], tracks["shields"]) == (0, 4, 0)
