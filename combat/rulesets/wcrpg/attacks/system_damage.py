"""What Core Damage does to a craft's systems and crew."""

from combat.engine.battle import Battle
from combat.engine.events import Acted, StatusChanged, TracksSet
from combat.engine.nesting import damage_crew
from combat.engine.state import Unit
from combat.rulesets.shared.conditions import has_condition
from combat.rulesets.shared.crews import lose_crew_member
from combat.rulesets.wcrpg.posts import has_own_crew
from combat.rulesets.wcrpg.stats import Mount, stats_of
from combat.rulesets.wcrpg.tracks import DAMAGED, SABOTAGED, SYSTEMS, is_serviceable

DISABLED_BY_BOARDERS = (*SYSTEMS, "weapons")
TENDED = "Ready for casualties"


def damage_systems_and_crew(battle: Battle, craft_id: str, times: int) -> None:
    """Each full step of Core Damage does system damage and crew damage."""
    if stats_of(battle.units[craft_id]).is_small:
        _damage_small_craft(battle, battle.units[craft_id])
        return
    for _ in range(times):
        if battle.units[craft_id].status != "active":
            return
        _damage_any_system(battle, battle.units[craft_id])
        _damage_crew(battle, battle.units[craft_id])


def _damage_small_craft(battle: Battle, craft: Unit) -> None:
    """A hit takes one system. The cockpit is one of them, once the craft is badly damaged."""
    percent = craft.tracks["core damage"] // stats_of(craft).size
    if percent >= battle.house["cockpit_from"] and not battle.pick(len(DISABLED_BY_BOARDERS) + 1):
        _damage_crew(battle, craft)
    else:
        _damage_any_system(battle, craft)


def _damage_crew(battle: Battle, craft: Unit) -> None:
    damage_crew(battle, craft, halved=has_condition(craft, TENDED))
    _check_abandoned(battle, battle.units[craft.id])


def _damage_any_system(battle: Battle, craft: Unit) -> None:
    """Engines, shields, sensors or one weapon, picked evenly. It may be one already lost."""
    system, mounts = (
        DISABLED_BY_BOARDERS[battle.pick(len(DISABLED_BY_BOARDERS))],
        stats_of(craft).mounts,
    )
    mount = mounts[battle.pick(len(mounts))] if system == "weapons" and mounts else None
    damage_system(battle, craft, system, mount)


def damage_system(battle: Battle, craft: Unit, system: str, mount: Mount | None = None) -> None:
    """Of its weapons, it loses that `mount`, or else the heaviest that still works."""
    stats = stats_of(craft)
    working = [each for each in stats.mounts if is_serviceable(craft.tracks, each)]
    if system != "weapons":
        name, track = system, SYSTEMS[system]
    elif mount := mount or max(working, key=lambda each: each.power, default=None):
        name, track = mount.name, mount.out_track
    else:
        return
    if not craft.tracks[track] and (system != "shields" or stats.shields):
        _knock_out(battle, craft, name, {track: DAMAGED})


def disable(battle: Battle, craft: Unit, system: str) -> None:
    weapons = [mount.out_track for mount in stats_of(craft).mounts]
    tracks = weapons if system == "weapons" else [SYSTEMS[system]]
    _knock_out(battle, craft, system, dict.fromkeys(tracks, SABOTAGED))


def _knock_out(battle: Battle, craft: Unit, name: str, tracks: dict[str, int]) -> None:
    if "shields out" in tracks:
        tracks["shields"] = 0
    battle.emit(Acted(craft.id, f"loses its {name}", mark="system"))
    battle.emit(TracksSet(craft.id, tracks))


def harm_crew(battle: Battle, craft: Unit, amount: int) -> None:
    """Wounds fall on one of the unnamed crew until that one is lost."""
    wounds = craft.tracks["crew wounds"] + amount
    if wounds < stats_of(craft).hp:
        battle.emit(TracksSet(craft.id, {"crew wounds": wounds}))
    else:
        lose_crew_member(battle, craft, {"crew wounds": 0})


def _check_abandoned(battle: Battle, craft: Unit) -> None:
    if craft.status != "active" or has_own_crew(craft):
        return
    if not any(each.status == "active" for each in battle.state.aboard(craft.id)):
        battle.emit(StatusChanged(craft.id, "down", "no crew left"))
