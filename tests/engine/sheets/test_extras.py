"""A sheet's own skills, counters and notes, and the checks that use them."""

import pytest

from combat.engine import commands
from combat.engine.audience import GM, SPECTATOR, Audience
from combat.engine.dice import parse_dice
from combat.engine.errors import Refused
from combat.engine.sheets.checks import Check
from combat.engine.sheets.extras import lasting_tracks_of
from combat.engine.sheets.using import list_checks
from combat.engine.state import Side
from combat.rulesets import all_rulesets
from tests.support.battles import Table, spec

ANN, BOB = Audience(player="ann"), Audience(player="bob")
EXTRAS = {
    "own_skills": [{"name": "Juggling", "value": 5}],
    "own_counters": [{"name": "Luck", "maximum": 3}],
    "own_notes": [{"name": "Secret", "text": "A spy"}],
}


def table_of(game, sheet=EXTRAS, **more):
    units = [spec("ann", "blue", sheet, player="ann"), spec("bob", "red", {}, player="bob", x=9)]
    return Table(game, units, **more)


def luck(table):
    return next(each.value for each in table.view().units["ann"].gauges if each.label == "Luck")


def skill(name, value, attribute=None):
    return {"own_skills": [{"name": name, "value": value, "attribute": attribute}]}


@pytest.mark.parametrize("game", all_rulesets())
def test_a_counter_is_spent_within_its_bounds_edited_and_carried_home(game):
    table = table_of(game)
    table.send(commands.SpendCounter("ann", "Luck", 2), ANN)
    assert (luck(table), table.story()[-1]) == (1, "ann spends Luck: from 3 to 1")
    assert lasting_tracks_of(table.rules, table["ann"])["own: Luck"] == 1
    for amount in (2, -3, 0):
        with pytest.raises(Refused, match="has 1 of 3 Luck, so cannot"):
            table.send(commands.SpendCounter("ann", "Luck", amount), ANN)
    with pytest.raises(Refused, match="you do not command ann"):
        table.send(commands.SpendCounter("ann", "Luck"), BOB)
    with pytest.raises(Refused, match="Luck must be 0 to 3, not 4"):
        table.send(commands.EditUnits(("ann",), tracks={"own: Luck": 4}))
    table.send(commands.EditUnits(("ann",), stats={"own_notes": None}))
    assert luck(table) == 1
    table.send(commands.EditUnits(("ann",), stats={"own_counters": None}))
    assert "own: Luck" not in table["ann"].tracks


def test_a_player_cannot_spend_or_regain_the_games_own_counters():
    with pytest.raises(Refused, match="has no counter 'HP' to spend"):
        table_of("wcrpg").send(commands.SpendCounter("ann", "HP", -1), ANN)


def test_notes_stay_with_their_side_even_when_its_stats_are_shown():
    table = table_of("wcrpg")
    notes = [table.view(each).cards["ann"].notes for each in (GM, ANN, BOB, SPECTATOR)]
    assert notes == [(("Secret", "A spy"),)] * 2 + [()] * 2
    assert ("Juggling", "5") in table.view(BOB).cards["ann"].stats


@pytest.mark.parametrize("shown", ["rough", "none"])
def test_a_side_that_hides_its_stats_hides_these_too(shown):
    table = table_of("wcrpg", sides=(Side("blue", "Blue", shown), Side("red", "Red")))
    table.send(commands.SpendCounter("ann", "Luck"), ANN)
    table.send(commands.RollCheck("ann", "Juggling"), ANN)
    assert not any(word in repr(table.view(BOB)) for word in ("Luck", "Juggling", "spy"))
    spent, checked = table.log(BOB)[-2:]
    assert (spent.text, checked.working) == ("ann spends Luck", "")
    with pytest.raises(Refused, match="you do not command"):
        list_checks(table.state, "ann", 0, BOB, table.referee)


@pytest.mark.parametrize("game", all_rulesets())
def test_they_do_not_make_another_kind_of_unit_for_the_computer(game):
    table = table_of(game)
    assert table["ann"].sheet.key == table["bob"].sheet.key
    assert EXTRAS.keys().isdisjoint(table["bob"].sheet.values)


@pytest.mark.parametrize(
    ("sheet", "why"),
    [
        ({"own_counters": [{"name": "hp"}]}, "a counter called hp already"),
        ({"own_skills": [{"name": "Art"}, {"name": "art"}]}, "a skill called art already"),
        (skill("Art", 1, "Taste"), "Art cannot go with Taste: the game has Power, Finesse"),
    ],
)
def test_what_would_be_ambiguous_is_refused(sheet, why):
    with pytest.raises(Refused, match=why):
        table_of("wcrpg", sheet)


@pytest.mark.parametrize(
    ("game", "sheet", "name", "modifier", "dice", "passing"),
    [
        ("wcrpg", {"marksmanship": 40, "tactical": 139}, "Marksmanship", 0, "d%", range(54)),
        ("wcrpg", {"science": 80} | skill("Art", 30, "Science"), "Art", -10, "d%", range(29)),
        ("solar_blades", {"willpower": 14}, "Willpower", 0, "d20", range(1, 15)),
        ("solar_blades", {"willpower": 14}, "Willpower", -3, "d20", range(4, 15)),
        ("solar_blades", {"luck": 6}, "Luck", -9, "d20", [6]),
        (
            "solar_blades",
            {"agility": 18} | skill("Art", 4, "Agility"),
            "Art",
            0,
            "d20",
            range(1, 20),
        ),
        (
            "altered_realms",
            {"wisdom": 15} | skill("Art", 3, "Wisdom"),
            "Art",
            -2,
            "d20",
            range(9, 21),
        ),
        ("tin_soldiers", skill("Art", 5), "Art", 1, "d20", range(1, 7)),
    ],
)
def test_a_check_uses_the_games_dice_and_the_units_skill(
    game, sheet, name, modifier, dice, passing
):
    table = table_of(game, sheet)
    ((lowest, sides),) = table.rules.dice(dice).each
    passed = []
    for face in range(lowest, lowest + sides):
        table.load_dice(dice, face)
        (event,) = table.send(commands.RollCheck("ann", name.lower(), modifier), ANN)
        passed += [face] * (event.working.result == "success")
    assert passed == list(passing)
    listed = {
        each.name: each for each in list_checks(table.state, "ann", modifier, ANN, table.referee)
    }
    assert (listed[name].dice, listed[name].chance) == (dice, len(passed) / sides)


def test_a_check_needs_a_skill_and_real_dice_need_the_gms_leave():
    table = table_of("solar_blades")
    with pytest.raises(Refused, match="has no skill 'Flying', only Physique, Agility"):
        table.send(commands.RollCheck("ann", "Flying"), ANN)
    with pytest.raises(Refused, match="has not allowed real dice"):
        table.send(commands.RollCheck("ann", "Agility", faces=(1,)), ANN)


@pytest.mark.parametrize(
    ("dice", "needs", "chance"),
    [("2d6+1", 9, 15 / 36), ("2d20kh1", 11, 0.75), ("d6-d6", 5, 1 / 36), ("99d999", 5, None)],
)
def test_the_chance_of_a_check_is_exact(dice, needs, chance):
    assert Check("", parse_dice(dice), needs).chance == chance
