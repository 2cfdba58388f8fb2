import pytest

from tests.rulesets.wcrpg.forces import (
    SPACE,
    battle,
    cannon,
    capital,
    character,
    duel,
    fighter,
    gun,
    jet,
    preview,
    shoot,
    tank,
    torpedo,
)
from tests.support.battles import spec


def test_a_fighter_is_hard_for_a_transport_to_hit():
    table = duel(fighter(cannon(), size=10, hd=31), capital(cannon(), size=16, hd=38))
    assert preview(table, "b", "a").working == "HD 31, -11 size = 20"
    assert preview(table, "a", "b").working == "HD 38, +11 size = 49"


def test_a_character_counts_eight_sizes_smaller_against_a_tank():
    table = duel(character(gun(), size=5, hd=43), tank(gun(), size=6, hd=40))
    assert preview(table, "b", "a").working == "HD 43, -14 size = 29"
    assert preview(table, "a", "b").working == "HD 40, +14 size = 54"


@pytest.mark.parametrize(("roll", "result"), [(0, "critical hit"), (1, "miss")])
def test_only_a_critical_lets_a_capital_ship_hit_a_torpedo(roll, result):
    table = battle(
        spec("a", "blue", capital(cannon(), size=20, combat_maneuvers=5)),
        spec("b", "red", torpedo(speed=1), x=4 * SPACE, facing=270, target="a"),
    )
    assert preview(table).working == "HD 15, -24 size, +1 pilot, -1 evasion = -9"
    assert shoot(table, roll) == result


def test_it_applies_between_a_starfighter_and_a_torpedo():
    table = battle(spec("a", "blue", fighter(cannon())), spec("b", "red", torpedo(), target="a"))
    assert "-14 size" in preview(table).working


@pytest.mark.parametrize(
    ("attacker", "defender"),
    [
        (fighter(cannon(), size=9), fighter(size=10)),
        (character(gun(), size=3), character(size=7)),
        (capital(cannon(), size=16), capital(size=24)),
        (tank(cannon(), size=8), jet(size=8)),
    ],
)
def test_like_pairs_and_equal_sizes_get_none(attacker, defender):
    assert preview(duel(attacker, defender)).working == f"HD {defender['hd']}"


def test_it_applies_to_blast_hd_too():
    table = duel(capital(cannon(kind="missile"), size=16), fighter(blast_hd=40))
    assert preview(table).working == "BHD 40, -11 size = 29"
