"""The three games give their books' results, and the chances that icepool finds."""

import icepool
import pytest
from icepool import d6, d8, d20
from msgspec.structs import replace

from combat.engine.commands import Harm, SetCondition, TypeRoll, UseRealDice
from combat.engine.state import Condition, Terrain
from combat.rulesets import find_ruleset
from tests.rulesets.playing import acts, preview, wounds
from tests.support.battles import Table, fight, spec
from tests.support.oracle import exploding, wild
from tests.support.own_games import FIRE, duel, fire, game

POOLS, TWO_DICE, TWENTY = map(find_ruleset, ("handful_of_stars", "cold_margin", "twenty_moons"))
TANK = {"kind": "Tank", "resistance": "3d6"}


def armed(damage, stats=None, **weapon):
    return {**(stats or {}), "weapons": [{"name": "Gun", "damage": damage, **weapon}]}


def exactly(number):
    return pytest.approx(float(number), rel=1e-12)


def odds(table, action=FIRE):
    return preview(table, "us", action)


def chance_to_wound(rules, ours, theirs):
    """A target with one point left loses just that."""
    return odds(duel(rules, ours, theirs)).damage


def test_a_soldier_at_medium_range_lightly_damages_a_tank_and_its_passenger_takes_a_quarter():
    rider = spec("rider", "red", {"resistance": "0"}, aboard="them")
    table = duel(POOLS, armed("4d6", {"aim": 3}), TANK, rider, metres=30)
    events = fire(table, (6, 3, 3, 4), (6, 6, 6, 6, 6), (6, 3, 3, 3))
    assert str(acts(events)[0].working).startswith("3d6w 10, +10 smaller by = 20; against 15 ")
    assert [each.text for each in wounds(events)] == [
        "4 damage (5 got through): lightly damaged",
        "3 damage (6 got through): wounded",
    ]


def test_a_tank_at_short_range_mortally_wounds_a_soldier():
    table = duel(POOLS, armed("4d6", TANK), {"resistance": "3d6"})
    events = fire(table, (6, 3, 4, 2, 6, 5), (6, 3, 3, 4, 4), (6, 3, 4, 4))
    assert str(acts(events)[0].working).startswith("4d6w 20; against 20 ")
    assert wounds(events)[0].text == "9 damage (13 got through): mortally wounded"
    assert table["them"].status == "down"


def test_four_dice_reach_15_in_1753_of_3888():
    assert odds(duel(POOLS, armed("4d6w"), {"dodge": 15})).chance == exactly(1753 / 3888)
    assert (wild(4) >= 15).probability(True) == pytest.approx(1753 / 3888)


def test_a_second_wound_costs_a_second_die_and_a_stun_wears_off():
    table = duel(POOLS, armed("4d6w"), {})
    for harm, dice in ((4, 3), (4, 2), (1, 1)):
        table.send(Harm(("us",), harm, "Person"))
        assert odds(table).working.startswith(f"{dice}d6w;")
    table.play_round()
    assert odds(table).working.startswith("1d6w;")
    table.play_round()
    assert odds(table).working.startswith("2d6w;")


def test_firing_twice_costs_a_die_and_each_wound_builds_on_the_last():
    table = duel(POOLS, armed("5d6w"), {})
    hit = wild(3) >= 10
    excess = hit.if_else(wild(5) - wild(3), 0)

    def after(level, points):
        return max(level + 1, 3 * (points >= 9)) if points >= 4 else level

    level = icepool.map(after, icepool.map(after, 0, excess), excess).clip(0, 3)
    shown = odds(table, replace(FIRE, amount=1))
    assert shown.chance == exactly(1 - hit.probability(False) ** 2)
    assert shown.damage == exactly(3 * level.mean())


def test_a_rifle_with_an_effect_of_3_takes_endurance_and_then_strength():
    marine = armed("3d6", {"skill": 1, "dexterity": 9})
    table = duel(TWO_DICE, marine, {"armour": 5, "endurance": 7, "strength": 7}, metres=40)
    (wound,) = wounds(fire(table, (6, 4, 5), (6, 3, 3, 4)))
    assert (wound.amount, wound.tracks) == (8, {"endurance": 0, "strength": 6})
    assert "+3 margin" in str(wound.working)
    assert table["them"].status == "active"


def test_a_ships_laser_does_350_to_a_person():
    ship = armed("2d6", {"kind": "Ship", "skill": 1}, ranges="Turret")
    table = duel(TWO_DICE, ship, {})
    (wound,) = wounds(fire(table, (6, 5, 6), (6, 3, 4)))
    assert "350 in the target's points" in str(wound.working)
    assert table.view().units["them"].flags == ("dead",)


def test_plus_2_hits_13_in_18_and_3d6_gets_through_armour_8_in_1243_of_1944():
    ours, wall = armed("3d6", {"skill": 2}), {"armour": 8}
    assert odds(duel(TWO_DICE, ours, wall)).chance == exactly(13 / 18)
    frail = {"kind": "Vehicle", "hull": 0, "structure": 1} | wall
    assert chance_to_wound(TWO_DICE, ours, frail) == exactly(1243 / 1944)

    def points(roll, dice):
        effect = roll + 2 - 8
        return max(dice + effect - 8, int(effect >= 6)) if effect >= 0 else 0

    lost = icepool.map(points, 2 @ d6, 3 @ d6).clip(0, 14)
    assert odds(duel(TWO_DICE, ours, wall)).damage == exactly(lost.mean())


TROOPER, TARGET = armed("1d8+3", {"attack_bonus": 5}), {"armour_class": 15, "hit_points": 99}


def test_a_20_doubles_the_dice_and_not_the_modifier():
    (wound,) = wounds(fire(duel(TWENTY, TROOPER, TARGET), (20, 20), (8, 4, 6)))
    assert wound.amount == 13


@pytest.mark.parametrize(("face", "lost"), [(6, 0), (7, 10)])
def test_a_hit_below_the_threshold_does_nothing_and_one_at_it_counts_whole(face, lost):
    table = duel(TWENTY, TROOPER, TARGET | {"kind": "Vehicle", "threshold": 10})
    assert wounds(fire(table, (20, 15), (8, face)))[0].amount == lost


def test_the_d20s_chances_with_and_without_advantage():
    table = duel(TWENTY, TROOPER, TARGET)
    assert odds(table).chance == exactly(11 / 20)
    lost = d20.map(lambda face: 2 @ d8 + 3 if face == 20 else d8 + 3 if face >= 10 else 0)
    assert odds(table).damage == exactly(lost.mean())
    table.send(SetCondition(("us",), Condition("Advantage")))
    assert odds(table).chance == exactly(319 / 400)
    table.send(SetCondition(("us",), Condition("Disadvantage")))
    assert odds(table).chance == exactly(11 / 20)
    frail = TARGET | {"kind": "Vehicle", "threshold": 10, "hit_points": 1}
    assert chance_to_wound(TWENTY, TROOPER, frail) == exactly(209 / 1280)


def test_cover_counts_by_its_house_number():
    units = [spec("us", "blue", TROOPER), spec("them", "red", TARGET, x=10)]
    fights = [fight(terrain=(Terrain("cover", (10, -1), (10, 1)),))]
    shown = odds(Table("twenty_moons", units, fights, house={"own_cover_bonus": 4}))
    assert shown.chance == exactly(7 / 20)
    assert shown.working.endswith("19 (+15 target armour class, +4 cover bonus and cover)")


def test_a_1_misses_whatever_the_bonus():
    assert odds(duel(TWENTY, TROOPER, {"armour_class": 0})).chance == exactly(19 / 20)


@pytest.mark.parametrize(
    ("roll", "against", "hits", "oracle"),
    [
        ("3d6", "attack_bonus + 6", "at_or_below", 3 @ d6 <= 11),
        ("d20 + attack_bonus", "d20 + 2", "at_or_above", d20 + 5 >= d20 + 2),
        ("pool(attack_bonus, d6s5)", "2", "at_or_above", 5 @ d6.map(lambda n: int(n > 4)) >= 2),
        ("2d6! - d4", "4d6dl1", "at_or_above", 2 @ exploding(6) - icepool.d4 >= d6.highest(4, 3)),
    ],
)
def test_rolls_under_opposed_pooled_and_exploding(roll, against, hits, oracle):
    rules = game(
        "twenty_moons",
        ("d20 + attack_bonus + weapon.bonus", roll),
        ("target.armour_class + house.cover_bonus * cover", against),
        ("miss_on: 1\n    critical_on: 20", f"hits: {hits}"),
    )
    assert odds(duel(rules, TROOPER, TARGET)).chance == exactly(oracle.probability(True))


def test_real_dice_are_asked_for_with_the_wild_die_last():
    table = duel(POOLS, armed("4d6w"), {})
    table.send(UseRealDice(on=True))
    table.play_round(us=FIRE)
    assert table.view().clock.roll.each == ((1, 6),) * 3 + ((1, 66),)
    table.send(TypeRoll((3, 4, 2, 11)))
    assert table.state.roll_request.purpose == "damage"


def test_a_gunner_brings_their_own_aim_and_a_forced_wild_die_is_its_sum():
    gunner = spec("gunner", "blue", {"aim": 7}, aboard="us", post="gunner")
    table = duel(POOLS, armed("4d6w", TANK), {}, gunner)
    assert preview(table, "gunner", FIRE).working.startswith("7d6w;")
    events = fire(duel(POOLS, armed("4d6w"), {}), forced=(3, 4, 2, 11))
    assert acts(events)[0].working.rolls[0].total == 20
