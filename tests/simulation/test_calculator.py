import pytest

from combat.engine.errors import Refused
from combat.rulesets import all_rulesets, find_ruleset
from combat.simulation.calculator import Contender, Matchup, calculate


def attacks(ruleset, attacker, target, **matchup):
    sheets = {each.key: each.sheet for each in find_ruleset(ruleset).templates()}
    pair = (
        Contender("Unit", sheets[it] if isinstance(it, str) else it) for it in (attacker, target)
    )
    return calculate(all_rulesets()[ruleset], Matchup(*pair, **matchup)).attacks


def craft(kind, size, hd, /, **weapon):
    gun = {"name": "Gun", "scale": "vehicle", "optimal": 2} | weapon
    return {"kind": kind, "medium": "space", "size": size, "hd": hd, "weapons": [gun]}


FIGHTER, TRANSPORT = craft("vehicle", 10, 31), craft("capital_ship", 16, 38)


@pytest.mark.parametrize(
    ("matchup", "hd"),
    [
        ({}, 20),
        ({"steps": 3}, 15),
        ({"steps": 0.5}, 20),
        ({"cover": True}, 5),
        ({"steps": 3, "house": {"range_penalty": 8}}, 12),
    ],
)
def test_size_range_cover_and_house_rules_all_count(matchup, hd):
    (attack,) = attacks("wcrpg", TRANSPORT, FIGHTER, **matchup)
    assert attack.preview.working.endswith(f"= {hd}")
    assert attack.preview.chance == pytest.approx((hd + 1) / 100)


@pytest.mark.parametrize("order", [1, -1], ids=["attacker", "target"])
def test_a_veteran_who_is_down_is_named_as_the_reason(order):
    marine = next(each.sheet for each in find_ruleset("wcrpg").templates() if each.key == "marine")
    pair = Contender("Anka", marine, {"hp": 0}), Contender("Bo", marine)
    with pytest.raises(Refused, match="Anka is out of the fight"):
        calculate(all_rulesets()["wcrpg"], Matchup(*pair[::order]))


def test_a_shot_that_cannot_be_made_says_why():
    (attack,) = attacks("wcrpg", TRANSPORT, FIGHTER, steps=5)
    assert "out of range" in attack.refusal


@pytest.mark.parametrize("lock", [1, 3])
def test_a_weapon_that_needs_a_lock_is_worked_out_after_it(lock):
    seeker = craft("vehicle", 10, 31, kind="missile", lock=lock)
    (attack,) = attacks("wcrpg", seeker, TRANSPORT)
    assert attack.first.startswith("Lock")
    assert attack.first.endswith("for 3 rounds") == (lock == 3)
    assert attack.preview.chance == pytest.approx(0.5)


@pytest.mark.parametrize("ruleset", ["wcrpg", "solar_blades", "altered_realms"])
def test_every_weapon_of_every_ready_made_unit_is_worked_out(ruleset):
    templates = all_rulesets()[ruleset].templates()
    for template in templates:
        if template.sheet.get("kind") != "ordnance":
            found = attacks(ruleset, template.key, template.key, steps=0)
            worked_out = {attack.weapon for attack in found if attack.preview} - {None}
            assert worked_out == set(range(len(template.sheet.get("weapons", ())))), found


def test_a_players_unit_rolls_by_the_players_rule_where_a_game_has_one():
    blasters, *_ = attacks("solar_blades", "freebooter", "soldier", steps=1)
    chances = blasters.for_a_player.chance, blasters.preview.chance
    assert chances == pytest.approx((0.75, 0.55))
    assert attacks("wcrpg", "marine", "pirate")[0].for_a_player is None
    assert attacks("altered_realms", "explorer", "raider")[0].for_a_player is None
