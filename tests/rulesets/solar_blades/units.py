"""Small Solar Blades battles: "a" attacks "b"."""

from combat.engine.state import Action
from tests.support.battles import Table, fight, spec

FIRE = Action("attack", "b", 0)


def person(damage="1d6", reach="long", shots=1, **stats):
    weapon = {"name": "Gun", "damage": damage, "range": reach, "shots": shots}
    return {"hit_points": 100, "weapons": [weapon], **stats}


def craft(scale, **stats):
    return person(kind="craft", scale=scale, **stats)


def duel(a, b, *riders, zone=1, player=None, terrain=(), house=None):
    units = [spec("a", "blue", a, player=player), spec("b", "red", b, x=zone * 10), *riders]
    return Table("solar_blades", units, [fight(terrain=terrain)], house=house)


def shoot(table, *d20s, damage=None, action=FIRE, by="a"):
    """Plays a round with these faces, and `damage` such as `("2d6", 3, 4)`."""
    for face in d20s:
        table.load_dice("d20", face)
    if damage:
        table.load_dice(*damage)
    return table.play_round(**{by: action})
