"""A bridge crew on the ship "a", against the ship "b". Each officer is named after their post."""

import pytest

from combat.engine.commands import Harm
from combat.engine.errors import Refused
from combat.engine.state import Action
from tests.rulesets.wcrpg.forces import (
    MISS,
    SPACE,
    attack,
    battle,
    cannon,
    capital,
    character,
    core_damage,
    play,
    preview,
    shoot,
)
from tests.support.battles import spec

POSTS = "gunner", "engineer", "medic", "communications", "science", "commander"


def bridge(*others, **stats):
    ship = capital(cannon(100, optimal=5, refire=2), cannon(100, optimal=5, refire=2), **stats)
    crew = [spec(post, "blue", character(), aboard="a", post=post) for post in POSTS]
    return battle(spec("a", "blue", ship), spec("b", "red", ship, x=SPACE), *crew, *others)


def chances(table):
    """Ours and theirs, in percent."""
    return [
        round(100 * each.chance) for each in (preview(table, "gunner"), preview(table, "b", "a"))
    ]


@pytest.mark.parametrize(
    ("post", "action", "ours", "theirs"),
    [
        ("commander", Action("inspire"), 5, 0),
        ("science", Action("scan", "b"), 5, 0),
        ("science", Action("plot_fire"), 0, -15),
        ("communications", Action("jam", "b"), 0, -10),
        ("communications", Action("listen_in"), 5, -5),
    ],
)
def test_an_officers_check_changes_the_odds_through_the_next_round(post, action, ours, theirs):
    table = bridge()
    before = chances(table)
    play(table, post, action, roll=MISS)
    assert chances(table) == before
    play(table, post, action)
    assert chances(table) == [before[0] + ours, before[1] + theirs]
    table.play_round()
    assert chances(table) == before
    assert not [line for line in table.story() if "no longer" in line]


@pytest.mark.parametrize(
    ("post", "action", "shooter", "target", "damage"),
    [
        ("engineer", Action("overcharge"), "gunner", "b", 110),
        ("science", Action("weak_spot", "b"), "gunner", "b", 110),
        ("commander", Action("brace"), "b", "a", 80),
    ],
)
def test_an_officers_check_changes_what_a_hit_does(post, action, shooter, target, damage):
    table = bridge()
    play(table, post, action)
    shoot(table, unit=shooter, target=target)
    assert core_damage(table, target) == damage


def test_a_turns_line_leaves_a_routine_condition_to_its_details():
    table = bridge()
    play(table, "science", Action("scan", "b"))
    assert "science scans b: success" in [line.text for line in table.lines()]
    assert "b is scanned" in table.story()


def test_only_the_officer_at_the_post_can_do_its_work():
    with pytest.raises(Refused, match="the science post"):
        bridge().declare("medic", Action("scan", "b"))


def test_the_next_hit_knocks_out_the_system_that_was_targeted():
    table = bridge()
    play(table, "gunner", Action("target_system", "b", text="engines"))
    assert not table["b"].tracks["engines out"]
    shoot(table, unit="gunner")
    assert table["b"].tracks["engines out"]


def test_shields_are_recharged_only_when_they_are_down():
    table = bridge(shields=200)
    assert table.option("engineer", Action("recharge")).refusal == "the shields are full"
    table.send(Harm(("a",), 50, "vehicle"))
    play(table, "engineer", Action("recharge"))
    assert table["a"].tracks["shields"] == 170


def test_only_a_ship_with_a_damaged_core_listens_to_a_demand_to_surrender():
    table, hail = bridge(), Action("hail", "b")
    assert "until its core is damaged" in table.option("communications", hail).refusal
    table.send(Harm(("b",), 1800, "vehicle"))
    play(table, "communications", hail)
    assert table["b"].status == "surrendered"


def test_two_gunners_have_the_ships_two_shots_between_them():
    bridge().declare("gunner", attack(), attack())
    table = bridge(spec("mate", "blue", character(), aboard="a", post="gunner"))
    with pytest.raises(Refused, match="each of two gunners fires once"):
        table.declare("gunner", attack(), attack())
