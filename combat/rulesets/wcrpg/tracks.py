"""The counters that change in play."""

from combat.engine.display import Counter
from combat.engine.ruleset import MAX_COUNT
from combat.engine.state import Unit
from combat.rulesets.wcrpg.stats import ARCS, Mount, Stats, stats_of

ARMOUR = {arc: f"{arc} armour" for arc in ARCS}
SYSTEMS = {"engines": "engines out", "shields": "shields out", "sensors": "sensors out"}
DAMAGED, SABOTAGED = 1, 2
"""Values of an "out" track. What boarders sabotage cannot be repaired in the fight."""

_PASSING = {"lock": 0, "readied": 0, "fired": 0}
_LABELS = {"hp": "HP", "non-lethal hp": "Non-lethal HP", "core damage": "Core points lost"}


def out_tracks(stats: Stats) -> list[str]:
    return [*SYSTEMS.values(), *(mount.out_track for mount in stats.mounts)]


def fresh_tracks(stats: Stats) -> dict[str, int]:
    if stats.kind == "character":
        tracks = {
            "hp": stats.hp,
            "non-lethal hp": stats.full_non_lethal_hp,
            "shields": stats.shields,
            "armour": stats.armour,
        }
    else:
        tracks = {"shields": stats.shields, "core damage": 0}
        tracks |= dict.fromkeys(ARMOUR.values(), stats.armour)
    if stats.kind == "ordnance":
        return tracks | {"rounds left": stats.weapons[0].optimal, "critical": 0}
    if stats.kind != "character":
        tracks |= {"crew": stats.crew, "crew wounds": 0, "fired": 0}
        tracks |= dict.fromkeys(out_tracks(stats), 0)
        if stats.full_decoys:
            tracks["decoys"] = stats.full_decoys
    for mount in stats.mounts:
        if mount.weapon.ammo:
            tracks[mount.ammo_track] = mount.weapon.ammo
            tracks[mount.reloads_track] = mount.weapon.reloads
    return tracks | {"lock": 0, "readied": 0}


def counters(stats: Stats) -> dict[str, Counter]:
    rising = {
        "core damage": core_points(stats),
        "crew wounds": stats.hp - 1,
        "critical": 1,
        "lock": MAX_COUNT,
        "readied": len(stats.mounts),
        "fired": 2 ** len(stats.mounts) - 1,
    } | dict.fromkeys(out_tracks(stats), SABOTAGED)
    return {
        key: Counter(
            _LABELS.get(key, key[0].upper() + key[1:]),
            fresh,
            rising.get(key, fresh),
            internal=key in _PASSING,
        )
        for key, fresh in fresh_tracks(stats).items()
    }


def lasting_tracks(unit: Unit) -> dict[str, int]:
    return {name: _PASSING.get(name, value) for name, value in unit.tracks.items()}


def core_points(stats: Stats) -> int:
    """Core Damage is (points / Size Class) percent, so this many destroy the craft."""
    return 100 * stats.size


def is_beaten(unit: Unit) -> bool:
    if unit.form == "person":
        return unit.tracks["hp"] <= 0 or unit.tracks["non-lethal hp"] <= 0
    return unit.tracks["core damage"] >= core_points(stats_of(unit))


def weakest_armour(unit: Unit) -> str:
    if unit.form == "person":
        return "armour"
    return min(ARMOUR.values(), key=unit.tracks.__getitem__)


def is_serviceable(tracks: dict[str, int], mount: Mount) -> bool:
    """Whether the weapon works and has a shot left, loaded or not."""
    if tracks.get(mount.out_track):
        return False
    return not mount.weapon.ammo or tracks[mount.ammo_track] > 0 or tracks[mount.reloads_track] > 0
