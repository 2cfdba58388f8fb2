import pytest

from tests.rulesets.playing import acts, preview, wounds
from tests.rulesets.solar_blades.units import FIRE, craft, duel, person, shoot

SOLDIER = person("1d8")
STARFIGHTER = craft("starship", damage="1d6+1")
PLAIN, POSITIVE, NEGATIVE = "", "Positive Die", "Negative Die"


def extra_die(attack):
    dice = [note.split(" (")[0] for note in attack.working.notes if " Die " in note]
    assert len(attack.working.rolls) == 1 + len(dice)
    return "".join(dice)


@pytest.mark.parametrize(
    ("attacker", "target", "dice", "reduction", "die"),
    [
        (SOLDIER, craft("vehicle", armour="heavy"), "1d8", 6, PLAIN),
        (SOLDIER, craft("starship", armour="light"), "1d8", 4, POSITIVE),
        (STARFIGHTER, craft("vehicle"), "2d6+2", 0, PLAIN),
        (STARFIGHTER, SOLDIER, "3d6+3", 0, NEGATIVE),
        (SOLDIER, craft("space_station", armour="medium"), "1d8", 16, POSITIVE),
        (craft("space_station", damage="1d4+1d6-1"), SOLDIER, "4d4+4d6-4", 0, NEGATIVE),
        (SOLDIER, person(armour="heavy"), "1d8", 3, PLAIN),
        (STARFIGHTER, craft("starship", armour="medium"), "1d6+1", 2, PLAIN),
        (STARFIGHTER, craft("vehicle", armour="heavy"), "2d6+2", 3, PLAIN),
        (SOLDIER, craft("starship"), "1d8", 0, POSITIVE),
    ],
)
def test_scale_sets_the_roll_the_dice_and_the_reduction(attacker, target, dice, reduction, die):
    table = duel(attacker, target)
    assert preview(table, "a", FIRE).effect.startswith(f"{dice} damage")
    events = shoot(table, 19, *([19] if die else []))
    (wound,) = wounds(events)
    (roll,) = wound.working.rolls
    assert extra_die(acts(events)[0]) == die
    assert roll.dice == dice
    assert dict(wound.working.terms)["DR"] == -reduction
    assert table["b"].tracks["hit_points"] == 100 - max(0, roll.total - reduction)


@pytest.mark.parametrize(("face", "left"), [(5, 100), (6, 100), (7, 99)])
def test_only_damage_above_the_reduction_gets_through(face, left):
    table = duel(SOLDIER, craft("vehicle", armour="heavy"))
    shoot(table, 19, damage=("1d8", face))
    assert table["b"].tracks["hit_points"] == left


def test_a_critical_does_maximum_damage_plus_a_roll_of_the_multiplied_dice():
    table = duel(STARFIGHTER, craft("vehicle", armour="light"))
    (wound,) = wounds(shoot(table, 20, damage=("2d6", 1, 2)))
    assert wound.amount == 14 + 5 - 1
    assert str(wound.working) == (
        "Damage 5, +14 critical, -1 DR = 18; 1d6+1 ×2 for scale; rolled 5 (2d6+2: 1, 2)"
    )
