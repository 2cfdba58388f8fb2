"""Small plans of our own, and battles on them."""

import math
from itertools import pairwise

from msgspec.structs import replace

from combat.engine.state import Action, DeckPlan, Door, NamedRoom, Wall
from tests.support.battles import Table, fight, setup_of


def walls(*corners, kind="wall"):
    return tuple(Wall(start, end, kind) for start, end in pairwise(corners))


def box(west, north, east, south):
    return walls((west, north), (east, north), (east, south), (west, south), (west, north))


def turned(point, degrees):
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return point[0] * cos - point[1] * sin, point[0] * sin + point[1] * cos


def three_rooms(first="shut", second="shut"):
    """In a row, 9 m square each: an airlock, engineering and the bridge. Doors are at y = 2."""
    return DeckPlan(
        box(-0.5, -0.5, 26.5, 8.5)
        + walls((8.5, -0.5), (8.5, 8.5))
        + walls((17.5, -0.5), (17.5, 8.5)),
        (Door((8.5, 1.25), (8.5, 2.75), first), Door((17.5, 1.25), (17.5, 2.75), second)),
        (
            NamedRoom((2, 4), "airlock"),
            NamedRoom((13, 4), "engineering"),
            NamedRoom((22, 4), "bridge"),
        ),
        square=1.5,
    )


FIRST_DOOR, SECOND_DOOR = (door.key for door in three_rooms().doors)


def on_deck(units, plan=None, ruleset="wcrpg", seed=0, **setup):
    """A fight "main" on the plan."""
    main = replace(fight(close_quarters=True, **setup), plan="deck")
    whole = setup_of(ruleset, units, [main])
    return Table.of(replace(whole, plans={"deck": plan or three_rooms()}), seed)


def move(x, y):
    return Action("move", to=(x, y))
