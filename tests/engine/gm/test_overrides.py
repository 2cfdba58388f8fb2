from collections import Counter

import msgspec
import pytest

from combat.engine import commands
from combat.engine.errors import Refused
from combat.engine.state import Action
from tests.support.battles import Table, fight
from tests.support.plain_units import cruiser, marine, shoot, tank


def skirmish():
    return Table("wcrpg", [marine("a", "blue"), marine("z", "red")])


def test_a_forced_roll_is_used_once_and_marked():
    table = skirmish()
    table.send(commands.ForceRoll("a", (99,)))
    table.load_dice("d%", 50)
    table.play_round(a=[shoot("z"), shoot("z")])
    first, second = (line.working for line in table.log() if "fires" in line.text)
    assert first.endswith("rolled 99 (set by the GM): critical miss")
    assert second.endswith("rolled 50: hit")


def test_damage_at_the_vehicle_scale_converts_and_healing_revives():
    table = skirmish()
    table.send(commands.Harm(("z",), 10, "vehicle"))
    assert table["z"].status == "down"
    table.send(commands.Harm(("z",), -25, "character"))
    assert (table["z"].status, table["z"].tracks["hp"]) == ("active", 25)


def test_reviving_an_enemy_brings_a_finished_battle_back():
    table = skirmish()
    table.send(commands.SetStatus(("z",), "dead"))
    assert (table.state.phase, table.state.fights["main"].outcome.winner) == ("ended", "blue")
    table.send(commands.SetStatus(("z",), "active"))
    assert (table.state.phase, table.state.fights["main"].status) == ("declaring", "open")


def test_an_edited_sheet_keeps_wounds_and_gains_new_counters():
    table = skirmish()
    table.send(commands.Harm(("a",), 10, "character"))
    table.send(commands.EditUnits(("a",), sheet=table["a"].sheet.values | {"armour": 40}))
    assert (table["a"].tracks["hp"], table["a"].tracks["armour"]) == (90, 40)


def test_an_arriving_tank_changes_the_increment_and_moves_nobody():
    table = Table("wcrpg", [marine("a", "blue", x=35), marine("z", "red")])
    table.send(commands.AddUnits((tank("tank", "red"),)))
    assert (table.state.fights["main"].now.grid.increment, table["a"].x) == (1000, 35)


def test_a_house_number_changes_from_then_on():
    table = skirmish()
    table.send(commands.Configure(house={"escape_chance": 80}))
    assert [c.state.house["escape_chance"] for c in table.commits[-2:]] == [50, 80]


@pytest.mark.parametrize(("face", "hp"), [(12, 100), (11, 95)])
def test_the_gm_rules_on_something_that_no_rule_covers(face, hp):
    table = skirmish()
    table.play_round(a=Action("improvise", text="swing from the crane"))
    assert table.view().orders["a"].attempt == "swing from the crane"
    fall = commands.Harm(("a",), 5, "character")
    table.send(commands.RuleOn("a", "1d20", 12, faces=(face,), failure=(fall,)))
    assert (table["a"].tracks["hp"], table["a"].attempt) == (hp, None)


def test_the_gm_can_rule_a_failure_with_no_roll():
    table = skirmish()
    table.send(commands.RuleOn("a", fails=True, failure=(commands.Note("It holds."),)))
    assert table.story()[-2:] == ["a makes a check: failure", "It holds."]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (commands.EditUnits(("a",), tracks={"mana": 1}), "a: it has no counter 'mana'"),
        (commands.EditUnits(("a",), sheet={"hp": 0}), "HP: it must be at least 1"),
        (commands.EditUnits(("a",), side="pink"), "no side 'pink'"),
        (commands.Harm(("a",), 1, "cosmic"), "scales are character, vehicle"),
        (commands.AddUnits((marine("a", "red"),)), "the id 'a' is taken"),
        (commands.PlaceUnit("a", aboard="z"), "z is not a craft"),
        (commands.Configure(house={"escape_chance": 101}), "must be 0 to 100"),
    ],
)
def test_a_bad_override_names_the_cause(command, cause):
    with pytest.raises(Refused, match=cause):
        skirmish().send(command)


def test_changes_made_together_all_land_or_none_does():
    table = skirmish()
    moves = (commands.PlaceUnit("a", (5, 6)), commands.PlaceUnit("z", (7, 8)))
    before = table.state
    with pytest.raises(Refused, match="z is not a craft"):
        table.send(commands.Together((*moves, commands.PlaceUnit("a", aboard="z"))))
    assert table.state == before
    table.send(commands.Together(moves))
    assert [(table[unit].x, table[unit].y) for unit in "az"] == [(5, 6), (7, 8)]


@pytest.mark.parametrize("name", ["Ann\n", "A\nnn", "\x00"])
def test_a_name_is_one_line(name):
    with pytest.raises(msgspec.ValidationError, match="name"):
        msgspec.convert({"units": ["a"], "name": name}, commands.EditUnits)


def a_ship_and_raiders():
    ships = [cruiser("ship", "blue", {"crew": 140}), cruiser("foe", "red", x=10**6)]
    return Table("wcrpg", [*ships, *(marine(f"r{n}", "red", aboard="foe") for n in range(3))])


def sides_in(table, fight_id):
    return Counter(unit.side for unit in table.state.active(fight_id))


def test_enemies_who_ride_a_craft_board_it_when_the_gm_opens_a_fight_there():
    table = a_ship_and_raiders()
    table.send(commands.Together(tuple(commands.PlaceUnit(f"r{n}", aboard="ship") for n in (0, 1))))
    table.send(commands.SetFight(fight("deck", aboard="ship")))
    assert sides_in(table, "deck")["red"] == 2
    assert sides_in(table, "deck")["blue"] > 0
    assert table.state.fights["deck"].plan is not None


def test_the_crew_meets_the_first_enemies_whom_the_gm_moves_into_an_empty_fight_aboard():
    table = a_ship_and_raiders()
    table.send(commands.SetFight(fight("deck", aboard="ship")))
    assert not sides_in(table, "deck")
    table.send(commands.PlaceUnit("r0", fight="deck"))
    crew = sides_in(table, "deck")["blue"]
    table.send(commands.PlaceUnit("r1", fight="deck"))
    assert crew > 0
    assert sides_in(table, "deck") == {"blue": crew, "red": 2}
    assert table.state.fights["deck"].plan is not None
    actors = Counter(line.actor for line in table.log() if line.actor and not line.kind)
    assert [actors[unit.id] for unit in table.state.active("deck")] == [1] * (crew + 2)


def test_enemies_who_are_put_aboard_enter_the_empty_fight_there():
    table = a_ship_and_raiders()
    table.send(commands.SetFight(fight("deck", aboard="ship")))
    table.send(commands.PlaceUnit("r0", aboard="ship"))
    assert sides_in(table, "deck")["red"] == 1
    assert sides_in(table, "deck")["blue"] > 0


def test_a_new_plan_does_not_have_those_on_it_join_the_fight_again():
    table = skirmish()
    table.send(commands.LayPlan(fight="main", stock="cruiser"))
    assert table.state.fights["main"].plan is not None
    assert not [line for line in table.story() if "joins" in line]
