"""The log tells the story: a line for each turn, which opens to its detail."""

from itertools import groupby

import pytest

from combat.engine import commands
from combat.engine.dice import parse_dice
from combat.engine.state import Action
from combat.formats.scenario import read_scenario
from tests.support.battles import Table, fight, spec
from tests.support.plain_units import cruiser, marine, shoot
from tests.support.processes import ROOT


def last_turn(table):
    return next(line for line in reversed(table.lines()) if line.kind not in ("round", "fight"))


@pytest.mark.parametrize("seed", range(5))
def test_a_round_of_the_meridian_reads_in_fifteen_lines(seed):
    table = Table.of(read_scenario((ROOT / "examples/boarding-action.yaml").read_bytes()), seed)
    for _ in range(2):
        table.send(commands.Resolve("computer"))
    told = [line for line in table.lines() if line.kind != "initiative"]
    rounds = [list(run) for heads, run in groupby(told, lambda e: e.kind == "round") if not heads]
    assert [8 <= len(lines) <= 15 for lines in rounds] == [True, True]


def test_a_hit_and_its_consequences_are_one_line_that_opens():
    units = [cruiser("ship", "blue"), cruiser("foe", "red", {"size": 20})]
    units += [marine(side, side, fight="deck", player=side) for side in ("blue", "red")]
    table = Table("wcrpg", units, [fight(), fight("deck", "ship")], house={"core_step": 5})
    table.send(commands.ForceRoll("foe", (50,)))
    table.play_round(foe=shoot("ship"))
    line = last_turn(table)
    assert line.text.startswith("foe fires Cannon at ship: hit for 100 damage; ")
    assert line.text.endswith(" is hurt")
    assert [detail.kind for detail in line.details][:2] == ["hit", "damage"]
    assert any("crew damage" in detail.text for detail in line.details)


def test_an_attack_that_takes_another_target_says_so():
    foes = [marine("y", "red", {"hp": 30}), marine("z", "red", x=25)]
    table = Table("wcrpg", [marine("a", "blue"), *foes])
    table.load_dice("d%", 50)
    table.load_dice("d%", 50)
    table.play_round(a=[shoot("y"), shoot("y")])
    assert last_turn(table).text == (
        "a fires Rifle at y: hit for 30 Lethal, "
        "then fires Rifle at z (the first target was gone): hit for 30 Lethal; y is down"
    )


def test_a_move_says_how_far_and_which_way_unless_it_began_in_hiding():
    table = Table("wcrpg", [marine("a", "blue"), marine("z", "red", hidden=True)])
    table.play_round(a=Action("move", to=(30, -30)), z=Action("move", to=(0, 25)))
    assert {"a moves 42 m north-east", "z moves"} <= set(table.story())


@pytest.mark.parametrize(
    ("game", "sheet", "amount", "scale", "line"),
    [
        ("wcrpg", {"hp": 75}, 500, "character", "a takes 75 Lethal (425 overkill)"),
        ("wcrpg", {}, 0, "character", "a takes no damage"),
        ("solar_blades", {"hit_points": 6}, 10, "points", "a takes 6 damage (4 overkill)"),
        (
            "altered_realms",
            {"kind": "vehicle", "scale": "deca", "hit_points": 3},
            45,
            "standard",
            "a takes 3 Deca-damage (1.5 overkill)",
        ),
    ],
)
def test_a_wound_gives_what_was_lost(game, sheet, amount, scale, line):
    table = Table(game, [spec("a", "blue", sheet), spec("z", "red", {})])
    table.send(commands.Harm(("a",), amount, scale))
    assert line in table.story()


@pytest.mark.parametrize(
    ("typed", "read"), [("2d8 + -3", "2d8-3"), ("1d6−1", "1d6-1"), ("d4 - -2", "d4+2")]
)
def test_dice_are_read_as_people_type_them(typed, read):
    assert parse_dice(typed).text == read
