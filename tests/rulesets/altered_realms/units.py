"""Small Altered Realms battles: "a" acts on "b"."""

from combat.engine.state import Action
from tests.support.battles import Table, fight, spec

FIRE, VOLLEY = Action("attack", "b", 0), Action("volley", "b")


def gun(damage, scale="standard", **more):
    return {"name": "Gun", "damage": str(damage), "scale": scale, "range": 100, **more}


def creature(*weapons, **stats):
    return {"hit_points": 100, "weapons": list(weapons), **stats}


def vehicle(*weapons, **stats):
    return creature(*weapons, **{"kind": "vehicle", "scale": "deca", "hit_points": 30, **stats})


def duel(a, b, *others, gap=80, terrain=(), house=None, **more):
    units = [spec("a", "blue", a, facing=90, **more), spec("b", "red", b, x=gap), *others]
    return Table("altered_realms", units, [fight(terrain=terrain)], house=house)


def play(table, action, *d20s, by="a"):
    for face in d20s:
        table.load_dice("d20", face)
    return table.play_round(**{by: action})


def shown(table, unit):
    """Its gauges, as its card shows them."""
    return {gauge.label: gauge.value for gauge in table.view().units[unit].gauges}
