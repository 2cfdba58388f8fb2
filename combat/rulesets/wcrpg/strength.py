"""What the computer and Simple Combat ask of the game. All amounts are in character points."""

from combat.engine.ruleset import MAX_COUNT
from combat.engine.state import Unit
from combat.rulesets.wcrpg.attacks.damage import VEHICLE_POINT
from combat.rulesets.wcrpg.stats import Stats, stats_of
from combat.rulesets.wcrpg.tracks import ARMOUR, core_points, is_serviceable, weakest_armour

_CREW_HIT = 50
"""The mean of a d% of crew damage."""
_CORE_STEPS = 10


def strength(unit: Unit) -> int:
    return strength_index(stats_of(unit), unit.tracks)


def strength_index(stats: Stats, tracks: dict[str, int]) -> int:
    """A character: HP, armour, shields and best weapon. A craft: shields, armour and guns."""
    if stats.kind == "ordnance":
        return 0
    working = [mount for mount in stats.mounts if is_serviceable(tracks, mount)]
    if stats.kind == "character":
        best = max([mount.power for mount in working], default=0)
        return tracks["hp"] + tracks["shields"] + tracks["armour"] + best
    whole, guns = core_points(stats), sum(m.power for m in working if not m.is_ordnance)
    protection = tracks["shields"] + min(tracks[arc] for arc in ARMOUR.values())
    return max(1, protection * VEHICLE_POINT + guns * (whole - tracks["core damage"]) // whole)


def toughness(unit: Unit) -> float:
    """A craft is out when its core is gone or, sooner with a small crew, when its crew is."""
    tracks = unit.tracks
    if unit.form == "person":
        return tracks["shields"] + tracks["armour"] + min(tracks["hp"], tracks["non-lethal hp"])
    stats = stats_of(unit)
    whole = core_points(stats)
    core: float = whole - tracks["core damage"]
    if unit.form == "craft" and stats.crew and not (stats.automated or stats.is_small):
        hits = (tracks["crew"] * (stats.hp + _CREW_HIT / 2) - tracks["crew wounds"]) / _CREW_HIT
        core = min(core, max(1, hits) * whole / _CORE_STEPS)
    return (tracks["shields"] + tracks[weakest_armour(unit)] + core) * VEHICLE_POINT


def attack_tracks(stats: Stats) -> dict[str, int]:
    if stats.kind == "ordnance":
        return {}
    longest_lock = max([weapon.lock for weapon in stats.weapons], default=0)
    tracks = {"lock": longest_lock} if longest_lock else {}
    for mount in stats.mounts:
        if mount.weapon.ammo:
            tracks[mount.ammo_track] = min(mount.weapon.ammo, mount.weapon.refire)
            tracks[mount.reloads_track] = min(mount.weapon.reloads, 1)
    if stats.kind != "character":
        out = "engines out", "sensors out", *(mount.out_track for mount in stats.mounts)
        tracks |= dict.fromkeys(out, 1) | {"crew": min(stats.crew, 1), "fired": MAX_COUNT}
    return tracks


def threat(unit: Unit, target: Unit) -> float:
    """Asked only of ordnance in flight, since attacks have previews."""
    return max([mount.power for mount in stats_of(unit).mounts], default=0)
