"""The work that a file can ask for is bounded, and what is within bounds is counted exactly."""

import pytest
from icepool import d

from combat.engine.commands import Resolve
from combat.engine.errors import Refused
from combat.rulesets import find_ruleset
from combat.rulesets.games import attacking
from tests.rulesets.playing import preview
from tests.support.battles import spec
from tests.support.own_games import FIRE, duel, game, table_of

DAMAGE = "damage: weapon.damage"
PROTECTED = "threshold: target.threshold", "protection: d400"


def armed(count, damage="d8"):
    return {"weapons": [{"name": f"Gun {n}", "damage": damage, "range": 99} for n in range(count)]}


@pytest.mark.parametrize(
    "changes",
    [
        [(DAMAGE, "damage: 20d100kh1")],
        [(DAMAGE, "damage: d400 + margin"), PROTECTED],
        [(DAMAGE, "damage: d400\n    shots: 3"), ("default: 10,", "default: 9999,")],
        [("roll: d20 ", "roll: d500 "), ("against: target", "against: d500 + target")],
    ],
)
def test_an_attack_that_is_too_much_to_count_is_refused(changes):
    table = duel(game("twenty_moons", *changes), armed(1), {})
    with pytest.raises(Refused, match="too many outcomes"):
        table.declare("us", FIRE)
    table.send(Resolve("computer"))


def test_a_units_weapons_share_one_allowance():
    rules = game("twenty_moons", PROTECTED)
    assert preview(duel(rules, armed(1, "d100"), {}), "us", FIRE).damage > 0
    assert "fewer weapons" in duel(rules, armed(12, "d100"), {}).option("us", FIRE).refusal


def test_a_ship_with_every_weapon_and_large_pools_is_within_it():
    ours, theirs = armed(12, "8d6w") | {"aim": 8}, {"resistance": "6d6w"}
    menu = duel(find_ruleset("handful_of_stars"), ours, theirs).menu("us")
    attacks = [choice for choice in menu.choices if choice.action.verb == "attack"]
    assert [bool(choice.options[0].preview) for choice in attacks] == [True] * 24


@pytest.mark.parametrize(("alike", "offered"), [(True, 20), (False, 4)])
def test_a_menu_offers_the_nearest_targets_that_it_can_count(alike, offered, monkeypatch):
    monkeypatch.setattr(attacking, "MENU_STEPS", 600_000)
    foes = [spec(f"foe{n}", "red", {"speed": 1 if alike else n}, x=n + 1) for n in range(20)]
    table = table_of(game("twenty_moons", PROTECTED), [spec("us", "blue", armed(1, "d100")), *foes])
    options = table.menu("us").choices[0].options
    assert [each.action.target for each in options] == [f"foe{n}" for n in range(offered)]


def test_three_shots_take_no_more_than_the_target_has():
    plain = ("    critical_on: 20\n", ""), ("miss_on: 1", "shots: 3")
    table = duel(game("twenty_moons", *plain), armed(1), {"hit_points": 9, "armour_class": 14})
    lost = (3 @ (d(20) >= 11).if_else(d(8), 0)).clip(0, 9)
    assert preview(table, "us", FIRE).damage == pytest.approx(float(lost.mean()))
