"""Units that arrive on a stated round."""

import msgspec
import pytest

from combat.engine import commands
from combat.engine.audience import GM, SPECTATOR, Audience
from combat.engine.errors import Refused
from combat.engine.rounds.background import accept, play_apart
from combat.engine.state import Action, Goal
from combat.engine.views import apply_patch
from combat.engine.views.patches import patches, view
from combat.formats.scenario import read_scenario
from combat.simulation.autoplay import play_out
from combat.simulation.odds import opening, summarise, tally
from tests.support.battles import Table, fight, setup_of
from tests.support.plain_units import cruiser, marine

BLUE, RED = Audience(player="blue"), Audience(player="red")
UNARMED, TOUGH = {"weapons": []}, {"hp": 5000}
either_method = pytest.mark.parametrize("method", ["simple", "full"])


def table_with(*late, **setup):
    present = [marine("b", "blue", player="blue"), marine("r", "red", player="red")]
    return Table("wcrpg", [*present, *late], [fight(**setup)])


def coming(table, audience=GM):
    return [(each.name, each.round) for each in table.view(audience).fights["main"].coming]


def ended(units, method, **more):
    *_, last = play_out(setup_of("wcrpg", units, **more), method, 1)
    return last.state.fights["main"], last.state.units


def test_a_craft_and_its_crew_arrive_as_their_round_begins_and_take_orders():
    pilot = marine("ace", "red", aboard="ship", post="pilot")
    table = table_with(pilot, cruiser("ship", "red", arrives=3))
    table.play_round()
    assert coming(table) == [("ship", 3)]
    assert table.view().units.keys() == {"b", "r"}
    table.play_round()
    story = table.story(BLUE)
    assert story[story.index("Round 3") + 1 :][:2] == ["ship arrives", "ace arrives"]
    assert table.view().orders["ace"].open
    assert coming(table) == []


def test_only_its_own_side_knows_that_a_unit_is_coming():
    plain, table = table_with(), table_with(cruiser("ship", "red", arrives=3))
    for each in (plain, table):
        each.play_round()
    assert coming(table, RED) == [("ship", 3)]
    for other in (BLUE, SPECTATOR):
        assert (table.view(other), table.story(other)) == (plain.view(other), plain.story(other))
    with pytest.raises(Refused, match="no such target"):
        table.declare("b", Action("attack", "ship", 0), by=BLUE)


def test_patches_keep_every_view_current():
    table = table_with(marine("early", "red", arrives=2), marine("lurker", "blue", hidden=True))
    table.send(commands.AddUnits((marine("late", "red", arrives=4),)))
    table.play_round()
    table.send(commands.SetArrival(("late",), 3))
    table.play_round()
    assert "late is on its way" in table.story(RED)
    assert "late is on its way" not in table.story(BLUE)
    for audience in (GM, BLUE, RED):
        for before, commit in zip(table.commits, table.commits[1:], strict=False):
            shown = view(before.state, audience, table.rules)
            if patch := patches(before.state, [commit], [audience], table.rules).get(audience):
                shown = apply_patch(shown, patch)
            assert shown == view(commit.state, audience, table.rules)


def test_a_hidden_unit_arrives_hidden():
    table = table_with(marine("lurker", "red", arrives=2, hidden=True))
    table.play_round()
    assert "lurker" in table.view(RED).units
    assert b"lurker" not in msgspec.json.encode([table.view(BLUE), table.lines(BLUE)])


def test_the_gm_brings_units_in_early_and_they_form_up_beside_their_side():
    table = table_with(marine("late", "red", arrives=9, forms_up=True, x=10**6))
    table.send(commands.SetArrival(("late",), 1))
    assert (table["late"].status, table["late"].x) == ("active", table["r"].x)


def test_a_fight_waits_for_the_help_of_a_beaten_side_until_that_is_called_off():
    table = table_with(marine("late", "red", arrives=9))
    table.send(commands.SetStatus(("r",), "dead"))
    table.play_round()
    assert table.state.phase == "declaring"
    table.send(commands.SetStatus(("late",), "removed"))
    assert table.state.fights["main"].outcome.winner == "blue"


@either_method
def test_help_wins_a_fight_whose_first_defenders_have_fallen(method):
    units = [marine("b", "blue"), marine("r", "red", UNARMED | {"hp": 1})]
    main, _ = ended([*units, marine("late", "red", TOUGH, arrives=12)], method)
    assert (main.outcome.winner, main.rounds > 12) == ("red", True)


@either_method
def test_neither_a_stalemate_nor_the_round_limit_ends_a_fight_before_help_has_fought(method):
    units = [marine("b", "blue", UNARMED), marine("r", "red", UNARMED)]
    house = {"simple_rounds": 20, "computer_rounds": 20}
    main, _ = ended([*units, marine("late", "red", arrives=25)], method, house=house)
    assert main.outcome.winner == "red"


@either_method
def test_a_side_that_expects_help_does_not_break(method):
    units = [marine("b", "blue", TOUGH), marine("r", "red", {"hp": 300})]
    assert ended(units, method)[1]["r"].status == "withdrawn"
    _, after = ended([*units, marine("late", "red", {"hp": 50_000}, arrives=60)], method)
    assert after["r"].status != "withdrawn"


def test_the_old_wounds_of_a_newcomer_do_not_break_its_side():
    wreck = marine("late", "red", {"hp": 100_000}, arrives=2, tracks={"hp": 500})
    units = [marine("b", "blue", TOUGH), marine("r", "red", {"hp": 1000}), wreck]
    assert ended(units, "simple")[0].rounds > 5


@either_method
def test_a_goal_that_is_met_ends_the_fight_and_the_help_comes_too_late(method):
    units = [marine("b", "blue", TOUGH), marine("r", "red"), marine("late", "red", arrives=9)]
    main, after = ended(units, method, fights=[fight(goals={"blue": Goal("hold", rounds=2)})])
    assert (main.outcome.winner, main.rounds, after["late"].status) == ("blue", 2, "coming")


def test_a_worker_brings_them_in_once_and_in_time():
    units = [marine("b", "blue", TOUGH), marine("r", "red"), marine("late", "red", arrives=3)]
    table = Table("wcrpg", units, [fight(method="simple")])
    rounds = list(play_apart(table.state, ["main"], table.referee))
    table.commits += accept(table.state, rounds, table.referee)
    story = table.story()
    assert story.count("late arrives") == 1
    assert story[story.index("late arrives") - 1] == "Round 3"


def test_they_count_in_the_odds():
    units = [marine("b", "blue", {"hp": 500}), marine("r", "red")]
    state = opening(setup_of("wcrpg", [*units, marine("late", "red", TOUGH, arrives=4)]))
    odds = summarise(state, tally(state, "simple", 1, range(10)))
    assert odds.outcomes["Red"] == 1
    assert [(each.name, each.units) for each in odds.losses] == [("Blue", 1), ("Red", 2)]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (commands.AddUnits((marine("x", "red", aboard="ship"),)), "ship has not arrived yet"),
        (commands.PlaceUnit("r", aboard="ship"), "ship has not arrived yet"),
        (commands.SetFight(fight("inside", aboard="ship")), "before it arrives"),
        (commands.SetStatus(("ship",), "active"), "has not arrived yet"),
        (commands.SetArrival(("r",), 2), "not on its way"),
    ],
)
def test_nothing_happens_to_a_unit_before_it_arrives(command, cause):
    with pytest.raises(Refused, match=cause):
        table_with(cruiser("ship", "red", arrives=3)).send(command)


@either_method
def test_a_second_wave_comes_through_the_airlock_in_a_scenario_file(method):
    setup = read_scenario(b"""
        {version: 1, name: Raid, ruleset: wcrpg, fights: [{plan: shuttle, units: [
          {name: Guard, side: Crew, template: marine},
          {name: Raider, side: Raiders, template: marine, count: 4, arrives: 3}]}]}
    """)
    commits = list(play_out(setup, method, 1))
    assert next(c.state.round for c in commits if not c.state.index.coming) == 3
    assert commits[-1].state.fights.popitem()[1].outcome.winner == "raiders"
