import icepool
import pytest

from combat.engine.errors import Refused
from combat.engine.state import Terrain
from tests.rulesets.altered_realms.units import FIRE, VOLLEY, creature, duel, gun, play, vehicle
from tests.rulesets.playing import acts, preview, results

CANNON = vehicle(gun(3, "deca"), attack_bonus=6)


@pytest.mark.parametrize(("face", "result"), [(8, "miss"), (9, "hit")])
def test_an_attack_hits_at_or_above_armour_class(face, result):
    table = duel(creature(gun(1, bonus=1), attack_bonus=3), creature(armour_class=13))
    assert results(play(table, FIRE, face)) == [result]


@pytest.mark.parametrize(
    ("square_metres", "modifier", "fate"),
    [
        (9, -10, True),
        (10, -5, True),
        (24, -5, True),
        (25, 0, True),
        (49, 0, True),
        (50, -2, False),
        (99, -2, False),
        (100, 0, False),
    ],
)
def test_only_the_tightest_size_band_applies(square_metres, modifier, fate):
    table = duel(CANNON, creature(footprint=square_metres, armour_class=12))
    roll = icepool.d20 + 6 + modifier - (icepool.d6 if fate else 0)
    assert preview(table, "a", FIRE).chance == pytest.approx(float((roll >= 12).probability(True)))
    working = acts(play(table, FIRE))[0].working
    assert dict(working.terms)["small target"] == modifier
    assert working.rolls[0].dice == ("d20-d6" if fate else "d20")


@pytest.mark.parametrize(
    ("attacker", "target"),
    [(CANNON, vehicle(footprint=9)), (vehicle(gun(3), attack_bonus=6), creature(footprint=1))],
)
def test_size_bands_need_a_target_of_a_smaller_scale_than_the_weapon(attacker, target):
    assert preview(duel(attacker, target), "a", FIRE).chance == pytest.approx(17 / 20)


@pytest.mark.parametrize(("fate", "result"), [(2, "hit"), (3, "miss")])
def test_the_fate_die_is_subtracted_and_its_sides_are_a_house_number(fate, result):
    table = duel(CANNON, creature(footprint=25), house={"fate_die": 4})
    table.load_dice("d20-d4", 6, fate)
    (attack,) = acts(table.play_round(a=FIRE))
    assert (attack.working.rolls[0].dice, attack.working.result) == ("d20-d4", result)


def test_a_volleys_chance_is_that_of_at_least_one_hit():
    table = duel(vehicle(gun(1), gun(1, bonus=4)), vehicle(armour_class=15))
    misses = icepool.highest(icepool.d20, icepool.d20 + 4) < 15
    assert preview(table, "a", VOLLEY).chance == pytest.approx(float(misses.probability(False)))


@pytest.mark.parametrize(
    ("weapon", "target", "farthest"),
    [
        (gun(1, range=1), creature(), 1),
        (gun(1, range=1), vehicle(), 6),
        (gun(1, "hecto", range=3), creature(), 300),
    ],
)
def test_range_is_in_the_weapons_tiles_to_the_edge_of_the_targets(weapon, target, farthest):
    assert not duel(creature(weapon), target, gap=farthest).option("a", FIRE).refusal
    with pytest.raises(Refused, match="out of range by 1 m"):
        duel(creature(weapon), target, gap=farthest + 1).declare("a", FIRE)


def test_cover_counts_only_when_it_is_in_the_way_and_a_wall_refuses():
    def behind(kind, y):
        terrain = (Terrain(kind, (40, y - 5), (45, y + 5)),)
        return duel(creature(gun(1)), creature(), terrain=terrain, house={"cover": 3})

    assert preview(behind("cover", 0), "a", FIRE).chance == pytest.approx(8 / 20)
    assert preview(behind("wall", 20), "a", FIRE).chance == pytest.approx(11 / 20)
    with pytest.raises(Refused, match="a wall is in the way"):
        behind("wall", 0).declare("a", FIRE)
