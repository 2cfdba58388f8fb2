"""Skills and stances in scenario files."""

import pytest

from combat.engine.errors import Refused
from combat.engine.state import Conduct
from combat.formats.scenario import read_scenario, read_whole, write_scenario

ESCORT = """\
version: 1
name: Escort
ruleset: wcrpg
sides:
  - Blue
  - {name: Red, skill: Green, stance: {kind: hunt, unit: the envoy}}
fights:
  - units:
      - {name: Guard, side: Blue, template: pilot, count: 2, stance: {kind: guard, unit: The Envoy}}
      - {name: The Envoy, side: Blue, template: pilot, stance: flee}
      - {name: Killer, side: Red, template: marine, skill: ace}
      - {name: Thug, side: Red, template: marine}
"""


def test_sides_and_units_name_whom_they_guard_or_hunt_and_are_saved_so():
    read = read_whole(ESCORT.encode())
    scenario, setup = read.scenario, read.setup
    assert [side.conduct for side in setup.sides] == [None, Conduct("green", "hunt", "the-envoy")]
    assert {unit.name: unit.conduct for unit in setup.units} == {
        "Guard 1": Conduct(None, "guard", "the-envoy"),
        "Guard 2": Conduct(None, "guard", "the-envoy"),
        "The Envoy": Conduct(stance="flee"),
        "Killer": Conduct("ace"),
        "Thug": None,
    }
    assert read_scenario(write_scenario(scenario)) == setup


@pytest.mark.parametrize(
    ("right", "wrong", "error"),
    [
        ("skill: ace", "skill: acee", "line 11, skill: .*did you mean 'ace'"),
        ("stance: flee", "stance: flea", "line 10, stance: .*did you mean 'flee'"),
        ("unit: The Envoy", "unit: The Envy", "line 9, stance.unit: .*did you mean 'The Envoy'"),
        ("unit: the envoy", "unit: Nobody", r"line 6, sides\[2\].stance.unit: no unit is called"),
        ("unit: the envoy", "unit: Thug", "line 6.*Red: it cannot hunt Thug"),
        ("unit: The Envoy", "unit: Guard 2", "line 9.*Guard 2: it cannot guard itself"),
        ("kind: guard", "kind: hold", "line 9.*only the stances guard and hunt name a unit"),
    ],
)
def test_a_mistake_names_its_line(right, wrong, error):
    with pytest.raises(Refused, match=error):
        read_scenario(ESCORT.replace(right, wrong).encode())
