"""Plain units with no skills, so that a test's sums hold only what it sets."""

from combat.engine.commands import ForceRoll
from combat.engine.state import Action
from combat.rulesets.wcrpg.attacks.ordnance import ordnance_sheet
from tests.support.battles import Table, fight, spec

KM = 1000
SPACE = 10_000 * KM
HIT, CRITICAL, MISS = 1, 0, 99


def gun(damage=10, **more):
    return {"name": "Gun", "damage": damage, **more}


def cannon(damage=10, **more):
    return gun(damage, scale="vehicle", **more)


def tube(damage=100, **more):
    return cannon(damage, **{"name": "Torpedo", "kind": "torpedo", "lock": 2, "ammo": 2, **more})


def character(*weapons, **stats):
    return {"hd": 43, "hp": 200, "weapons": weapons, **stats}


def tank(*weapons, **stats):
    return {"kind": "vehicle", "size": 6, "hd": 40, "crew": 50, "weapons": weapons, **stats}


def warship(*weapons, **stats):
    return tank(*weapons, **{"medium": "sea", "size": 14, **stats})


def jet(*weapons, **stats):
    return tank(*weapons, **{"medium": "air", "size": 8, **stats})


def fighter(*weapons, **stats):
    return tank(*weapons, **{"medium": "space", "size": 10, "hd": 31, **stats})


def capital(*weapons, **stats):
    return tank(*weapons, **{"kind": "capital_ship", "size": 20, "hd": 38, **stats})


def torpedo(damage=100, **warhead):
    return ordnance_sheet(tube(damage, **warhead))


def battle(*units, fights=None, **more):
    return Table("wcrpg", units, fights, **more)


def duel(attacker, defender, gap=1, *, house=None, **setup):
    """ "a" faces east, toward "b", who faces back from `gap` metres away."""
    units = spec("a", "blue", attacker, facing=90), spec("b", "red", defender, x=gap, facing=270)
    return battle(*units, fights=[fight(**setup)], house=house)


def attack(target="b", weapon=0):
    return Action("attack", target, weapon)


def lock(target="b", weapon=0):
    return Action("lock", target, weapon)


def move(x, y=0):
    return Action("move", to=(x, y))


def play(table, unit, *actions, roll=HIT):
    """A round in which one unit acts, and its first d% shows `roll`."""
    table.send(ForceRoll(unit, (roll,)))
    return table.play_round(**{unit: actions})


def shoot(table, roll=HIT, unit="a", target="b"):
    """Returns the result of the attack roll."""
    events = play(table, unit, attack(target), roll=roll)
    return next(e.working.result for e in events if getattr(e, "target", None) == target)


def preview(table, unit="a", target="b"):
    return table.option(unit, attack(target)).preview


def core_damage(table, unit="b"):
    return table[unit].tracks["core damage"]


def hp_lost(table, unit="b"):
    return 200 - table[unit].tracks["hp"]
