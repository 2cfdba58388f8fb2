from itertools import pairwise
from pathlib import Path

import pytest

from combat.engine.commands import ForceRoll, Resolve
from combat.engine.errors import Refused
from combat.engine.events import RoundBegan, StepTaken
from combat.engine.gm.repeat_turn import past_rolls, play_again
from combat.engine.state import Action
from combat.formats.scenario import read_scenario
from tests.support.battles import Table, spec
from tests.support.plain_units import marine, shoot

SAMPLES = sorted((Path(__file__).parents[3] / "examples").glob("*.yaml"))


def turns(table):
    """Each turn in which dice were rolled, with the state before it."""
    return [
        (before.state, commit)
        for before, commit in pairwise(table.commits)
        if past_rolls(commit) and any(type(e) in (StepTaken, RoundBegan) for e in commit.events)
    ]


def volley(*faces):
    """Two marines of one group each shoot a target of their own."""
    squad = [marine(name, "blue", group="squad") for name in "ab"]
    table = Table("wcrpg", [*squad, marine("x", "red", x=5), marine("y", "red", x=5)])
    for name, face in zip("ab", faces, strict=True):
        table.send(ForceRoll(name, (face,)))
    table.play_round(a=shoot("x"), b=shoot("y"))
    (turn,) = (each for each in turns(table) if "a " in past_rolls(each[1])[0].text)
    return table, *turn


def test_one_roll_of_a_groups_turn_changes_and_the_others_stand():
    table, before, commit = volley(50, 95)
    assert table["y"].tracks == before.units["y"].tracks
    missed = [roll.faces for roll in past_rolls(commit)].index((95,))

    again = play_again(before, commit, missed, (50,), table.referee)

    assert again.state.units["x"].tracks == table["x"].tracks
    assert again.state.units["y"].tracks == table["x"].tracks != table["y"].tracks
    assert "50 (set by the GM)" in past_rolls(again)[missed].working
    assert again.state.units["b"].forced == ()


@pytest.mark.parametrize(
    ("number", "faces", "reason"),
    [(0, (100,), "reads 0 to 99"), (0, (1, 2), "needs 1 faces"), (99, (1,), "no such roll")],
)
def test_faces_that_the_roll_cannot_show_are_refused(number, faces, reason):
    table, before, commit = volley(50, 95)
    with pytest.raises(Refused, match=reason):
        play_again(before, commit, number, faces, table.referee)


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_a_turn_played_again_with_the_same_faces_tells_the_same_story(sample):
    table = Table.of(read_scenario(sample.read_bytes()))
    for _ in range(3):
        if table.state.phase != "ended":
            table.send(Resolve("computer"))
    assert turns(table)
    for before, commit in turns(table):
        rolls = past_rolls(commit)
        again = play_again(before, commit, len(rolls) - 1, rolls[-1].faces, table.referee)
        told = [(roll.text, roll.faces) for roll in past_rolls(again)]
        assert told[: len(rolls)] == [(roll.text, roll.faces) for roll in rolls]


def test_a_blasts_one_roll_changes_for_all_its_victims():
    sample = next(path for path in SAMPLES if path.stem == "bomber-strafes-explorers")
    table = Table.of(read_scenario(sample.read_bytes()))
    for _ in range(3):
        table.send(Resolve("computer"))
    before, commit, places = next(
        (before, commit, places)
        for before, commit in turns(table)
        if len(places := [n for n, r in enumerate(past_rolls(commit)) if r.dice == "1d4"]) > 1
    )
    again = past_rolls(play_again(before, commit, places[-1], (4,), table.referee))
    assert [roll.faces for roll in again if roll.dice == "1d4"] == [(4,)] * len(places)


def test_a_volley_whose_hit_came_before_its_miss_can_be_played_again():
    guns = [{"name": name, "damage": "1d6", "range": 50} for name in ("Left gun", "Right gun")]
    car = {"kind": "vehicle", "scale": "deca", "weapons": guns}
    table = Table("altered_realms", [spec("car", "blue", car), spec("foe", "red", car, x=30)])
    table.load_dice("2d20", 20, 1)
    table.play_round(car=Action("volley", "foe"))
    before, commit = turns(table)[-1]
    assert past_rolls(commit)[0].text == "car fires Right gun at foe: miss"
    again = past_rolls(play_again(before, commit, 0, (19,), table.referee))
    assert [roll.faces for roll in again[:2]] == [(20,), (19,)]
