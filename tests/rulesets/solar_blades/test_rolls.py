import icepool
import pytest
from msgspec.structs import replace

from combat.engine.commands import ForceRoll
from combat.engine.errors import Refused
from combat.engine.state import Action, Terrain
from tests.rulesets.playing import preview, results, wounds
from tests.rulesets.solar_blades.units import FIRE, craft, duel, person, shoot
from tests.support.battles import spec

HERO = person(hit_dice=2, agility=14, physique=9)
COVER = (Terrain("cover", (8, 50), (12, 60)),)


@pytest.mark.parametrize(
    ("face", "result"),
    [
        (1, "miss"),
        (3, "miss"),
        (4, "hit"),
        (13, "hit"),
        (14, "critical hit"),
        (15, "miss"),
        (20, "fumble"),
    ],
)
def test_a_player_character_rolls_over_the_difficulty_and_up_to_the_attribute(face, result):
    assert results(shoot(duel(HERO, person(hit_dice=5), player="p"), face))[0] == result


@pytest.mark.parametrize(
    ("face", "result"),
    [(1, "fumble"), (11, "miss"), (12, "hit"), (19, "hit"), (20, "critical hit")],
)
def test_a_non_player_adds_hit_dice_less_level_and_must_beat_agility(face, result):
    assert results(shoot(duel(person(hit_dice=5), HERO), face)) == [result]


def test_difficulty_is_never_below_zero():
    table = duel(person(hit_dice=9, agility=14), person(hit_dice=1), player="p")
    assert preview(table, "a", FIRE).chance == pytest.approx(14 / 20)


def test_a_non_players_attributes_are_ten_plus_hit_dice():
    table = duel(person(hit_dice=4), person(hit_dice=4))
    assert results(shoot(table, 14)) + results(shoot(table, 15)) == ["miss", "hit"]


def test_melee_uses_physique():
    table = duel(person(reach="close", agility=14, physique=9), person(), zone=0, player="p")
    assert results(shoot(table, 9)) + results(shoot(table, 10)) == ["critical hit", "miss"]


@pytest.mark.parametrize(
    ("faces", "better", "worse"),
    [
        ((2, 10), "hit", "miss"),
        ((10, 18), "hit", "miss"),
        ((5, 14), "critical hit", "hit"),
        ((20, 19), "miss", "fumble"),
    ],
)
def test_the_second_die_keeps_an_outcome_and_not_a_number(faces, better, worse):
    positive = duel(HERO, craft("starship", hit_dice=5), player="p")
    negative = duel(HERO, person(hit_dice=5), player="p", terrain=COVER)
    assert results(shoot(positive, *faces))[0] == better
    assert results(shoot(negative, *faces))[0] == worse


def test_a_positive_and_a_negative_die_cancel():
    table = duel(HERO, craft("starship", hit_dice=5), player="p", terrain=COVER)
    assert results(shoot(table, 2, 10)) == ["miss"]


def test_a_roll_that_the_gm_has_set_stands_alone():
    table = duel(HERO, person(), player="p", terrain=COVER)
    table.send(ForceRoll("a", (14,)))
    table.load_dice("d6", 6)
    assert results(table.play_round(a=FIRE)) == ["critical hit"]


@pytest.mark.parametrize("shots", [None, 2, 3])
@pytest.mark.parametrize("player", [None, "p"])
@pytest.mark.parametrize(
    ("own", "other", "keep"),
    [
        ("personal", "personal", None),
        ("personal", "starship", "highest"),
        ("starship", "personal", "lowest"),
    ],
)
def test_previews_agree_with_icepool(own, other, keep, player, shots):
    extra = 2 * ((shots or 1) - 1)
    if player:
        hits = icepool.d20.map(lambda face: int(4 - 2 + extra < face <= 14))
    else:
        hits = icepool.d20.map(lambda face: int(face == 20 or face + 2 - 4 - extra > 11))
    hits = getattr(hits, keep)(2) if keep else hits
    attacker = person(scale=own, hit_dice=2, agility=14, shots=3)
    table = duel(attacker, person(scale=other, hit_dice=4, agility=11), player=player)
    expected = 1 - ((shots or 1) @ hits).probability(0)
    assert preview(table, "a", replace(FIRE, amount=shots)).chance == pytest.approx(float(expected))


def test_each_shot_of_a_burst_is_rolled_at_two_more_difficulty_for_each_extra():
    table = duel({**HERO, **person("5", shots=3)}, person(hit_dice=2), player="p")
    events = shoot(table, 4, 5, 6, action=replace(FIRE, amount=3))
    assert results(events) == ["miss", "hit", "hit"]
    assert table["b"].tracks["hit_points"] == 90


def test_a_burst_stops_when_its_target_falls():
    table = duel(person("5", shots=3), person(hit_points=5))
    assert results(shoot(table, 19, action=replace(FIRE, amount=3))) == ["hit"]
    assert table["b"].status == "down"


def test_a_weapon_fires_no_more_shots_than_it_has():
    with pytest.raises(Refused, match="1 to 2 shots in an Action, not 3"):
        duel(person(shots=2), person()).declare("a", replace(FIRE, amount=3))


@pytest.mark.parametrize(
    ("armour", "maneuverability", "agility"),
    [("none", 18, 17), ("light", 18, 16), ("medium", 18, 13), ("heavy", 18, 10), ("light", 8, 8)],
)
def test_armour_caps_maneuverability_which_caps_the_pilot(armour, maneuverability, agility):
    ship = craft("starship", armour=armour, maneuverability=maneuverability)
    ace = spec("ace", "blue", person(agility=17, hit_dice=6), aboard="a", post="pilot", player="p")
    table = duel(ship, craft("starship"), ace)
    assert preview(table, "ace", FIRE).working.endswith(f"up to Agility {agility}")
    incoming = preview(table, "b", Action("attack", "a", 0)).working
    assert incoming.startswith(f"Target's Agility {agility}, -1 Hit Dice, +6 target's Level")
    assert table["a"].initiative == agility


def test_neither_a_gunner_nor_a_person_in_armour_is_capped():
    gunner = spec("g", "blue", person(agility=17), aboard="a", post="gunner", player="p")
    table = duel(craft("starship", armour="heavy"), person(agility=15, armour="heavy"), gunner)
    assert "up to Agility 17" in preview(table, "g", FIRE).working
    assert table["b"].initiative == 15


def test_a_ram_deals_half_the_rammers_total_hull_to_both_less_armour():
    table = duel(craft("vehicle", hit_points=31), craft("starship", armour="heavy"), zone=0)
    assert not wounds(shoot(table, 19, action=Action("ram", "b")))
    for left in ((16, 91), (1, 82)):
        shoot(table, 2, action=Action("ram", "b"))
        assert (table["a"].tracks["hit_points"], table["b"].tracks["hit_points"]) == left


@pytest.mark.parametrize(
    ("rammer", "zone", "cause"),
    [(person(), 0, "only whoever steers a craft"), (craft("vehicle"), 1, "needs close")],
)
def test_a_ram_needs_a_craft_at_close_range(rammer, zone, cause):
    with pytest.raises(Refused, match=cause):
        duel(rammer, person(), zone=zone).declare("a", Action("ram", "b"))
