import pytest

from combat.engine.commands import SetCondition
from combat.engine.state import Condition
from tests.rulesets.wcrpg.forces import (
    attack,
    cannon,
    capital,
    character,
    duel,
    fighter,
    gun,
    jet,
    preview,
    shoot,
)


def test_the_log_holds_the_working():
    table = duel(capital(cannon(), size=16, combat_maneuvers=24), fighter())
    table.load_dice("d%", 17)
    table.play_round(a=attack())
    assert "HD 31, -11 size, +4 pilot = 24; rolled 17: hit" in [e.working for e in table.log()]


@pytest.mark.parametrize(
    ("hd", "skill", "roll", "result"),
    [
        (43, 0, 43, "hit"),
        (43, 0, 44, "miss"),
        (-50, 39, 3, "critical hit"),
        (-50, 39, 4, "miss"),
        (200, 39, 92, "hit"),
        (200, 39, 93, "critical miss"),
        (200, 200, 98, "hit"),
        (200, 200, 99, "critical miss"),
    ],
)
def test_the_edges_of_a_roll(hd, skill, roll, result):
    assert shoot(duel(character(gun(), marksmanship=skill), character(hd=hd)), roll) == result


@pytest.mark.parametrize("hd", [-50, 43, 200])
def test_the_preview_gives_the_share_of_faces_that_hit(hd):
    table = duel(character(gun(0), marksmanship=35), character(hd=hd, dodge=12))
    hits = sum(shoot(table, roll).endswith("hit") for roll in range(100))
    assert preview(table).chance == hits / 100


def test_on_foot_attack_bonus_opposes_dodge():
    attacker = character(gun(), attack_bonus=3, marksmanship=19, combat_maneuvers=90)
    table = duel(attacker, character(dodge=29, evasive_maneuvers=90))
    assert preview(table).working == "HD 43, +3 Marksmanship, +3 Attack Bonus, -5 Dodge = 44"


def test_ordnance_uses_ballistics():
    table = duel(jet(cannon(kind="missile"), ballistics=50, marksmanship=90), jet(blast_hd=45))
    assert preview(table).working == "BHD 45, +10 Ballistics = 55"


def test_a_weapon_can_roll_against_touch():
    assert (
        preview(duel(character(gun(against="touch")), character(touch_hd=60))).working == "THD 60"
    )


@pytest.mark.parametrize(("gap", "working"), [(100, "HD 43"), (150, "HD 43, -10 range = 33")])
def test_range_costs_five_for_each_increment_past_optimal(gap, working):
    assert preview(duel(character(gun(optimal=4)), character(), gap)).working == working


def test_a_campaign_can_change_the_numbers():
    house = {"range_penalty": 8, "skill_step": 2}
    table = duel(character(gun(optimal=4), marksmanship=10), character(), 125, house=house)
    assert preview(table).working == "HD 43, +5 Marksmanship, -8 range = 40"


def test_a_surprised_unit_is_flat_footed_for_as_long_as_it_lasts():
    table = duel(character(gun()), character(flat_hd=58, dodge=50))
    table.send(SetCondition(("b",), Condition("Surprised", rounds=1, helpless=True)))
    assert preview(table).working == "FHD 58"
    table.play_round()
    assert preview(table).working == "HD 43, -10 Dodge = 33"


def test_a_condition_that_leaves_a_unit_able_only_modifies():
    table = duel(character(gun()), character(flat_hd=58))
    table.send(SetCondition(("b",), Condition("Prone", defence=5)))
    assert preview(table).working == "HD 43, -5 Prone = 38"
