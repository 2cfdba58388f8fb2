"""A condition lasts and ends as its card says, whatever befalls its bearer."""

import pytest

from combat.engine import commands
from combat.engine.state import Action, Condition
from tests.support.battles import Table, fight
from tests.support.plain_units import marine, shoot, tank

ENDS = ("turn_start", "turn_end", "round_end")
BIG = {"size": 12}


def test_one_that_ends_as_a_turn_starts_applies_to_a_turn_first_and_is_logged():
    table = Table("wcrpg", [marine("a", "blue"), marine("z", "red", {"hp": 9000})])
    table.send(commands.SetCondition(("a",), Condition("Dazzled", 1, "turn_start", attack=-20)))
    for _ in range(2):
        table.play_round(a=shoot("z"))
    shots = [line.working for line in table.log() if "fires" in line.text]
    assert ["-20 Dazzled" in working for working in shots] == [True, False]
    assert "a is no longer dazzled" in table.story()


FATES = {
    "stands": lambda table: table.play_round(),
    "is down": lambda table: (table.send(commands.SetStatus(("a",), "down")), table.play_round()),
    "boards a friend": lambda table: table.play_round(a=Action("board", "ours")),
    "boards an enemy": lambda table: table.play_round(a=Action("board", "theirs")),
    "is moved to another fight": lambda table: (
        table.send(commands.PlaceUnit("a", fight="far")),
        table.play_round(),
    ),
    "sees its fight end": lambda table: (table.send(commands.EndFight("main")), table.play_round()),
}


@pytest.mark.parametrize("fate", FATES)
@pytest.mark.parametrize("ends", ENDS)
def test_it_counts_each_round_once(ends, fate):
    units = [marine("a", "blue"), tank("ours", "blue", BIG), tank("theirs", "red", BIG)]
    units += [marine(side, side, fight="far") for side in ("blue", "red")]
    table = Table("wcrpg", units, [fight(), fight("far")])
    table.send(commands.SetCondition(("a",), Condition("Burning", 3, ends)))
    FATES[fate](table)
    while table["a"].conditions and table.state.round < 9:
        table.play_round()
    assert table.state.round == (5 if ends == "turn_start" else 4)
    assert table.story().count("a is no longer burning") == 1
