"""Which weapons a unit would use on a target, for the computer and for Simple Combat."""

from combat.engine.state import Unit
from combat.rulesets.wcrpg.stats import Mount, TargetKind, stats_of
from combat.rulesets.wcrpg.tracks import is_serviceable

_LARGE_CRAFT = 13
"""The Size Class from which a craft is worth a torpedo."""


def suited_weapons(body: Unit, target: Unit, *, thrifty: bool = True) -> list[Mount]:
    """Strongest first. If `thrifty`, wasteful ones count only when there is nothing else."""
    kind: TargetKind = target.form
    if kind == "craft" and stats_of(target).size >= _LARGE_CRAFT:
        kind = "large craft"
    tracks, usable = body.tracks, []
    for mounts in stats_of(body).mounts_against[kind]:
        for mount in mounts:
            blind = mount.weapon.lock and tracks.get("sensors out")
            if not blind and is_serviceable(tracks, mount):
                usable.append(mount)
        if usable and thrifty:
            return usable
    return sorted(usable, key=lambda mount: -mount.power) if len(usable) > 1 else usable
