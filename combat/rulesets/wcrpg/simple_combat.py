"""What Simple Combat asks of the game. All amounts are in character points."""

from combat.engine.battle import Battle
from combat.engine.state import Unit
from combat.rulesets.shared.posts import GUNNER
from combat.rulesets.wcrpg.attacks.damage import VEHICLE_POINT, converted, hurt
from combat.rulesets.wcrpg.attacks.weapon_choice import suited_weapons
from combat.rulesets.wcrpg.posts import worker
from combat.rulesets.wcrpg.stats import stats_of
from combat.rulesets.wcrpg.tracks import core_points, is_serviceable, weakest_armour


def strength_index(unit: Unit) -> int:
    """A character: HP, armour, shields and best weapon. A craft: shields, armour and guns."""
    if unit.form == "ordnance":
        return 0
    stats, tracks = stats_of(unit), unit.tracks
    protection, best, guns = tracks["shields"] + tracks[weakest_armour(unit)], 0, 0
    for mount in stats.mounts:
        if is_serviceable(tracks, mount):
            best = max(best, mount.power)
            guns += 0 if mount.is_ordnance else mount.power
    if unit.form == "person":
        return tracks["hp"] + protection + best
    whole = core_points(stats)
    return max(1, protection * VEHICLE_POINT + guns * (whole - tracks["core damage"]) // whole)


def threat(unit: Unit, target: Unit) -> int:
    mounts = suited_weapons(unit, target)
    if not mounts:
        return 0
    power = mounts[0].power
    return power if target.form == "person" else converted(power, target) * VEHICLE_POINT


def strike(battle: Battle, unit: Unit, target: Unit, at_most: int) -> int:
    """With no map to say which arc faces the attacker, the hit finds the weakest."""
    mount = suited_weapons(unit, target)[0]
    if worker(battle, unit, GUNNER, mount.index) is None:
        return 0
    lethal, layers = max(1, min(mount.power, at_most)), ("shields", weakest_armour(target))
    return hurt(battle, target, lethal, layers, stuns=mount.stuns, by=unit.id)
