import pytest

from combat.engine.errors import Refused
from tests.rulesets.wcrpg.forces import (
    CRITICAL,
    HIT,
    MISS,
    attack,
    cannon,
    character,
    core_damage,
    duel,
    gun,
    hp_lost,
    preview,
    shoot,
    tank,
)


@pytest.mark.parametrize(
    ("weapon", "roll", "points"),
    [
        (gun(1), HIT, 1),
        (gun(10), HIT, 1),
        (gun(11), HIT, 2),
        (gun(13), CRITICAL, 3),
        (cannon(7), HIT, 7),
        (gun(10), MISS, 0),
    ],
)
def test_a_character_shoots_a_vehicle(weapon, roll, points):
    table = duel(character(weapon), tank())
    shoot(table, roll)
    assert core_damage(table) == points


@pytest.mark.parametrize(
    ("weapon", "lethal"), [(cannon(7), 70), (gun(35), 35), (cannon(7, non_lethal=True), 70)]
)
def test_a_tank_shoots_a_character(weapon, lethal):
    table = duel(tank(weapon), character())
    shoot(table)
    assert hp_lost(table) == lethal


def test_the_scale_of_the_weapon_decides_and_not_that_of_its_carrier():
    table = duel(tank(gun(35)), tank())
    assert preview(table).effect == "35 Lethal, 4 after conversion"
    shoot(table)
    assert core_damage(table) == 4


def test_each_hit_converts_on_its_own():
    table = duel(character(gun(11)), tank())
    table.load_dice("2d%", HIT, HIT)
    table.play_round(a=[attack(), attack()])
    assert core_damage(table) == 4


def test_non_lethal_damage_does_nothing_to_craft():
    with pytest.raises(Refused, match="does nothing to craft"):
        duel(character(gun(non_lethal=True)), tank()).declare("a", attack())


def test_non_lethal_damage_puts_a_character_down_unwounded():
    table = duel(character(gun(30, non_lethal=True)), character(non_lethal_hp=30))
    shoot(table)
    assert (table["b"].status, hp_lost(table)) == ("down", 0)
