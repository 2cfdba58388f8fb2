"""Side adventures that are under way at the same time."""

from combat.engine.gm.side_adventure import bring_back, send_away
from combat.engine.state import Goal
from tests.support.battles import Table, fight
from tests.support.plain_units import marine


def test_a_unit_that_one_adventures_goal_names_comes_back_from_its_own():
    cave = [marine("c", "blue", fight="cave"), marine("y", "red", fight="cave")]
    fights = [fight(), fight("cave", goals={"blue": Goal("protect", unit="a")})]
    table = Table("wcrpg", [marine("a", "blue"), marine("z", "red"), *cave], fights)
    state, adventures = table.state, {}
    for key in ("cave", "main"):
        left, adventures[key] = send_away(state, key, table.referee)
        state = left.state
    for key, first in adventures.items():
        state = bring_back(state, key, first.state, table.referee).state
    assert state.units == table.state.units
