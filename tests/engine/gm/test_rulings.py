"""Attempts that wait for the GM, forced rolls, and changes that decide a fight."""

import pytest

from combat.engine import commands
from combat.engine.errors import Refused
from combat.engine.gm.side_adventure import bring_back, send_away
from combat.engine.state import Action
from tests.support.battles import Table, fight, spec
from tests.support.plain_units import cruiser, marine


def tries(text):
    return Action("improvise", text=text)


@pytest.fixture
def table():
    return Table("wcrpg", [marine("a", "blue", player="ana"), marine("z", "red")])


def test_a_second_attempt_waits_behind_the_first_and_each_gets_one_ruling(table):
    table.play_round(a=tries("Cut the lights"))
    table.play_round(a=tries("Seal the door"))
    assert table["a"].attempts == ("Cut the lights", "Seal the door")
    ruling = commands.RuleOn("a", attempt="Cut the lights")
    table.send(ruling)
    with pytest.raises(Refused, match="has had its ruling"):
        table.send(ruling)
    assert table.view().orders["a"].attempt == "Seal the door"


def test_a_groups_attempt_needs_one_ruling():
    squad = [marine(f"m{n}", "blue", group="Squad") for n in range(29)]
    table = Table("wcrpg", [*squad, marine("z", "red")])
    table.play_round(**{unit.id: tries("Rush the hatch") for unit in squad})
    assert sum(len(unit.attempts) for unit in table.state.units.values()) == 1


@pytest.mark.parametrize(
    ("game", "sheet", "good", "bad"),
    [
        ("wcrpg", {}, (99,), (100,)),
        ("wcrpg", {}, (0, 9), (4, 5, 6)),
        ("solar_blades", {"weapons": [{"name": "Axe", "damage": "2d6"}]}, (6, 6), (21,)),
        ("altered_realms", {}, (20,), (0,)),
    ],
)
def test_faces_that_no_roll_of_the_unit_can_show_are_refused(game, sheet, good, bad):
    table = Table(game, [spec("a", "blue", sheet), spec("z", "red", sheet)])
    table.send(commands.ForceRoll("a", good))
    with pytest.raises(Refused, match=r"no roll of a can show .* Its rolls are 1 die of"):
        table.send(commands.ForceRoll("a", bad))
    assert table["a"].forced == good


def test_a_unit_that_the_gm_kills_shows_empty_gauges_and_ends_the_battle(table):
    table.send(commands.SetStatus(("z",), "dead"))
    assert [gauge.value for gauge in table.view().units["z"].gauges] == [0]
    assert (table.state.phase, table.view().fights["main"].winner) == ("ended", "blue")


def test_a_new_and_empty_fight_is_not_decided_by_a_change_elsewhere(table):
    table.send(commands.SetFight(fight("next")))
    table.send(commands.SetStatus(("z",), "dead"))
    assert table.state.fights["next"].status == "open"


def test_a_fight_opened_in_an_adventure_is_kept_apart_from_one_with_its_id_at_home():
    units = [marine(side, side, fight="cave") for side in ("blue", "red")]
    table = Table(
        "wcrpg", [*units, marine("a", "blue"), marine("z", "red")], [fight(), fight("cave")]
    )
    parent, first = send_away(table.state, "cave", table.referee)
    child = Table("wcrpg", [marine("x", "blue")])
    table.commits, child.commits = [parent], [first]
    for battle, name in ((table, "homebody"), (child, "wanderer")):
        battle.send(commands.SetFight(fight("annex")))
        battle.send(commands.AddUnits((marine(name, "blue", fight="annex"),)))
    merged = bring_back(table.state, "cave", child.state, table.referee).state
    assert len(merged.fights) == 4
    assert [unit.id for unit in merged.members("annex")] == ["homebody"]
    assert merged.stage(merged.units["wanderer"]).setup.name == "annex"


def test_a_crew_is_offered_only_what_it_could_ever_do():
    crew = [marine(post, "blue", aboard="ship", post=post) for post in ("pilot", "engineer")]
    table = Table("wcrpg", [cruiser("ship", "blue"), cruiser("foe", "red"), *crew])
    offered = {key: [c.label for c in table.menu(key).choices] for key in ("pilot", "engineer")}
    assert offered["engineer"] == ["Repair", "Overcharge the guns", "Take a post", "Try something"]
    assert offered["pilot"][-2:] == ["Withdraw", "Try something"]
    assert "Disembark" not in offered["pilot"]
    assert "Board" not in [choice.label for choice in table.menu("ship").choices]


def test_a_character_who_is_put_back_on_their_feet_keeps_their_wounds():
    units = [marine("a", "blue", {"armour": 50}), marine("b", "blue"), marine("z", "red")]
    table = Table("wcrpg", units)
    table.send(commands.Harm(("a",), 500, "character"))
    table.send(commands.SetStatus(("a",), "active"))
    assert (table["a"].status, table["a"].tracks["hp"], table["a"].tracks["armour"]) == (
        "active",
        1,
        0,
    )
