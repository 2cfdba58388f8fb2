"""Which weapons a unit would use on a target, for the computer and for Simple Combat."""

from combat.engine.state import Unit
from combat.rulesets.wcrpg.damage import can_hurt
from combat.rulesets.wcrpg.stats import Mount, stats_of
from combat.rulesets.wcrpg.tracks import is_serviceable

_TORPEDO_WORTHY = 13
"""The Size Class below which a craft is too nimble to spend a torpedo on."""


def suited_weapons(body: Unit, target: Unit) -> list[Mount]:
    """Strongest first. Scarce rounds are kept for craft, unless there is nothing else."""
    suited: list[Mount] = []
    wasteful: list[Mount] = []
    blind = body.tracks.get("sensors out")
    for mount in stats_of(body).strongest_first:
        weapon = mount.weapon
        if (
            not can_hurt(mount, target)
            or not is_serviceable(body, mount)
            or (blind and weapon.lock)
        ):
            continue
        if target.form == "craft":
            waste = weapon.kind == "torpedo" and stats_of(target).size < _TORPEDO_WORTHY
        elif target.form == "person":
            waste = weapon.ammo > 0 and weapon.scale == "vehicle"
        else:
            waste = mount.is_ordnance
        (wasteful if waste else suited).append(mount)
    return suited or wasteful
