"""Abilities and surprise in scenario files, from the manual's own example."""

import re
from pathlib import Path

import pytest

from combat.engine.errors import Refused
from combat.engine.state import Action
from combat.formats.scenario import read_scenario, read_whole, write_scenario
from tests.support.battles import Table

MANUAL = (Path(__file__).parents[3] / "docs/scenarios.md").read_text("utf-8")
AMBUSH = re.search(r"## Abilities\s+```yaml\n(.*?)```", MANUAL, re.DOTALL)[1]


def test_the_example_plays_and_is_saved_whole():
    read = read_whole(AMBUSH.replace("name: Witch", "name: Witch\n        player: Wen").encode())
    assert read_scenario(write_scenario(read.scenario)) == read.setup
    table = Table.of(read.setup)
    assert not table["raider-1"].can_act
    assert "Reroute power" in [choice.label for choice in table.menu("engineer").choices]
    table.play_round(witch=Action("ability", "raider-1", text="Wither"))
    assert table["witch"].tracks["own: Sanity"] == 6


@pytest.mark.parametrize(
    ("right", "wrong", "error"),
    [
        ("surprised: Raiders", "surprised: Riders", "line 5, surprised: .*did you mean 'Raiders'"),
        (
            "counter: Sanity",
            "counter: Mana",
            "line 23, abilities: Wither: it has no counter 'Mana'",
        ),
        ("skill: Willpower", "skill: Wil", "line 20.*Witch has no skill 'Wil'"),
        ("target: area", "target: areas", "line 25, .*did you mean 'area'"),
    ],
)
def test_a_mistake_names_its_line(right, wrong, error):
    with pytest.raises(Refused, match=error):
        read_scenario(AMBUSH.replace(right, wrong).encode())
