"""A worker's result that the GM edits: the outcome follows the edit, and only that is told."""

import pytest

from combat.engine import commands
from combat.engine.audience import GM, SPECTATOR
from combat.engine.events import evolve
from combat.engine.gm.edited_results import edited
from combat.engine.log import narrate, unfolded
from combat.engine.rounds.background import accept, background_fights, play_apart
from combat.engine.state import Goal
from tests.support.battles import Table, fight
from tests.support.plain_units import cruiser, marine
from tests.support.random_battles import GAMES, random_setup

TO_THE_DEATH = {"method": "simple", "goals": {"blue": Goal("destroy"), "red": Goal("destroy")}}
BLUES = ("b0", "b1", "b2", "b3", "b4", "b5")


def land(table, *edits):
    rounds = list(play_apart(table.state, ["main"], table.referee))
    chosen = edited(table.state, rounds, edits, table.referee) if edits else rounds
    table.commits += accept(table.state, chosen, table.referee)
    return table.state.fights["main"]


def rout():
    units = [*(marine(key, "blue") for key in BLUES), marine("z", "red", {"hp": 40})]
    return Table("wcrpg", units, [fight(**TO_THE_DEATH)])


def test_unedited_the_many_win():
    assert land(rout()).outcome.winner == "blue"


def test_with_all_the_winners_killed_they_do_not_win():
    table = rout()
    ended = land(table, commands.SetStatus(BLUES, "dead"), commands.SetStatus(("z",), "active"))
    assert (ended.outcome.winner, table.state.phase) == ("red", "ended")
    assert land(rout(), commands.SetStatus(BLUES, "dead")).outcome.winner is None


def test_a_fallen_loser_marked_withdrawn_keeps_its_wounds_and_the_fight_stays_over():
    table = rout()
    ended = land(table, commands.SetStatus(("z",), "withdrawn"))
    assert (ended.status, ended.outcome.winner) == ("ended", "blue")
    assert (table["z"].status, table["z"].tracks["hp"]) == ("withdrawn", 1)


def test_the_blows_that_an_edit_leaves_alone_are_still_told():
    rolled, table = rout(), rout()
    land(rolled)
    land(table, commands.EditUnits(("b0",), tracks={"hp": 1}))
    assert table["b0"].tracks["hp"] == 1
    assert table.story() == rolled.story()
    assert "z is down" in table.story()


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("game", GAMES)
def test_any_unit_gets_the_fate_that_the_gm_gives_it(game, seed):
    table = Table.of(random_setup(game, seed, players=False), seed)
    ids = [each.id for each in background_fights(table.state)]
    rounds = list(play_apart(table.state, ids, table.referee))
    fought = [u for key in ids for u in table.state.active(key)]
    for unit in fought if rounds else ():
        edit = commands.SetStatus((unit.id,), "withdrawn")
        commits = accept(
            table.state, edited(table.state, rounds, [edit], table.referee), table.referee
        )
        assert commits[-1].state.units[unit.id].status == "withdrawn"
        told = [e.status for c in commits for e in unfolded(narrate(c, GM)) if e.actor == unit.id]
        assert not {"down", "dead", "destroyed"} & set(told)


def test_players_are_told_nothing_that_an_edit_takes_back():
    table = rout()
    told = len(table.commits)
    land(table, commands.SetStatus(BLUES, "dead"), commands.SetStatus(("z",), "active"))
    assert all(commit.state.units["z"].status == "active" for commit in table.commits[told:])
    story = " ".join(table.story(SPECTATOR))
    assert "Won by Red" in story
    assert [words for words in ("Won by Blue", "z is down", "z takes") if words in story] == []
    assert (
        evolve(table.commits[0].state, [e for c in table.commits[1:] for e in c.events])
        == table.state
    )


@pytest.mark.parametrize(
    ("edits", "owner"), [((), "blue"), ((commands.SetStatus(BLUES, "dead"),), "red")]
)
def test_a_capture_follows_the_edit(edits, owner):
    boarders = [marine(key, "blue", fight="main") for key in BLUES]
    units = [cruiser("ship", "red", fight="space"), marine("z", "red", {"hp": 40}), *boarders]
    table = Table(
        "wcrpg", units, [fight("space", method="simple"), fight("main", "ship", **TO_THE_DEATH)]
    )
    table.send(commands.EndFight("space"))
    land(table, *edits)
    assert table["ship"].side == owner
