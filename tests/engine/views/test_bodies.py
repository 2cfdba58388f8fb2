"""The view says what stands on the map for a rider."""

import pytest

from combat.engine import commands
from combat.engine.audience import SPECTATOR
from combat.engine.views import apply_patch
from combat.engine.views.patches import patches
from tests.support.battles import Table, fight
from tests.support.plain_units import cruiser, fighter, marine


@pytest.fixture
def table():
    units = [
        cruiser("carrier", "blue"),
        cruiser("tender", "blue"),
        cruiser("enemy", "red"),
        fighter("skiff", "blue", aboard="carrier"),
        marine("passenger", "blue", aboard="skiff"),
        marine("guard", "blue", fight="deck"),
        marine("raider", "red", fight="deck"),
    ]
    return Table("wcrpg", units, [fight(), fight("deck", "carrier")])


def bodies(view):
    return {key: unit.body for key, unit in view.units.items() if unit.body}


def test_only_riders_have_a_body_and_it_is_the_outermost_craft(table):
    assert bodies(table.view()) == {"skiff": "carrier", "passenger": "carrier"}


@pytest.mark.parametrize(
    ("move", "expected"),
    [
        (commands.PlaceUnit("skiff", aboard="tender"), {"skiff": "tender", "passenger": "tender"}),
        (commands.PlaceUnit("skiff", fight="main"), {"passenger": "skiff"}),
    ],
)
def test_a_patch_changes_the_body_of_whoever_rides_a_craft_that_is_moved(table, move, expected):
    before, seen, first = table.state, table.view(SPECTATOR), len(table.commits)
    table.send(move)
    patch = patches(before, table.commits[first:], [SPECTATOR], table.rules)[SPECTATOR]
    assert bodies(apply_patch(seen, patch)) == expected
