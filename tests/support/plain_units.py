"""WCRPG units with round numbers, for tests of the engine. They hit on any roll under 90."""

from combat.engine.state import Action
from combat.rulesets import find_ruleset
from tests.support.battles import spec

RIFLE = {"name": "Rifle", "damage": 30, "optimal": 100}
CANNON = {"name": "Cannon", "scale": "vehicle", "damage": 100, "optimal": 100}

# Unlike the others, it is often missed and never falls.
RIFLEMAN = {"hd": 60, "hp": 1_000_000, "weapons": [{"name": "Rifle", "damage": 35, "optimal": 9}]}


def marine(unit_id, side, stats=None, **more):
    sheet = {"hd": 200, "hp": 100, "weapons": [RIFLE], **(stats or {})}
    return spec(unit_id, side, sheet, **more)


def tank(unit_id, side, stats=None, **more):
    sheet = {"kind": "vehicle", "size": 6, "hd": 200, "weapons": [CANNON], **(stats or {})}
    return spec(unit_id, side, sheet, **more)


def fighter(unit_id, side, stats=None, **more):
    return tank(unit_id, side, {"medium": "space", "size": 10, **(stats or {})}, **more)


def cruiser(unit_id, side, stats=None, **more):
    """With no nameless crew, so that crew damage falls on those whom a test has put aboard."""
    hull = {"kind": "capital_ship", "size": 20, "crew": 0, "automated": True}
    return tank(unit_id, side, hull | (stats or {}), **more)


def of_template(game, key, unit_id, side, stats=None, **more):
    """One of any game's ready-made units instead."""
    (sheet,) = (each.sheet for each in find_ruleset(game).templates() if each.key == key)
    return spec(unit_id, side, sheet | (stats or {}), **more)


def shoot(target):
    return Action("attack", target, 0)
