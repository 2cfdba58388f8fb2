"""Who may fire which weapon, and firing it."""

from msgspec.structs import replace

from combat.engine.battle import Battle
from combat.engine.dice import Working
from combat.engine.errors import Refused
from combat.engine.events import Acted, Mark, TargetSet, TracksSet
from combat.engine.geometry import ahead
from combat.engine.ruleset import Hit
from combat.engine.state import Action, Fight, State, Unit
from combat.rulesets.shared.posts import GUNNER
from combat.rulesets.wcrpg.attacks.damage import (
    INSIDE,
    can_hurt,
    land_hit,
    layers_at,
    layers_facing,
)
from combat.rulesets.wcrpg.attacks.hitting import PERCENTILE, Odds, odds
from combat.rulesets.wcrpg.attacks.ordnance import launch
from combat.rulesets.wcrpg.posts import check_worker, works
from combat.rulesets.wcrpg.ranges import out_of_reach
from combat.rulesets.wcrpg.stats import Mount, stats_of

_DEEDS = {"gun": "fires {} at", "melee": "swings {} at", "missile": "fires {} at"}
_MARKS: dict[str, Mark] = {"critical hit": "critical", "hit": "hit"}


def mounts_of(battle: Battle, unit: Unit) -> list[Mount]:
    """The weapons that are this unit's to fire."""
    body = battle.state.body(unit)
    return [m for m in stats_of(body).mounts if works(battle, unit, body, GUNNER, m.index)]


def named_mount(body: Unit, action: Action) -> Mount:
    mounts = stats_of(body).mounts
    if action.weapon is None:
        raise Refused(f"{action.verb} needs a weapon")
    if action.weapon >= len(mounts):
        raise Refused(f"{body.name} has no weapon number {action.weapon}")
    return mounts[action.weapon]


def own_mount(battle: Battle, unit: Unit, body: Unit, action: Action) -> Mount:
    """The action's weapon, if it is this unit's to use."""
    mount = named_mount(body, action)
    check_worker(battle, unit, body, GUNNER, mount.index)
    return mount


def unready(body: Unit, mount: Mount) -> str:
    """Why the weapon cannot fire at all, or nothing if it can."""
    tracks = body.tracks
    if body.form == "craft":
        if tracks[mount.out_track]:
            return f"{mount.name} is knocked out"
        if tracks["fired"] >> mount.index & 1:
            return f"{mount.name} has already been fired this round"
    if mount.weapon.ammo and tracks[mount.ammo_track] <= 0:
        spare = tracks[mount.reloads_track] > 0
        return f"{mount.name} {'needs reloading' if spare else 'is out of ammunition'}"
    return ""


def lock_on(unit: Unit, target: Unit) -> int:
    """For how many rounds the unit has held a lock on the target."""
    return unit.tracks["lock"] if unit.target == target.id else 0


def cannot_fire(
    state: State, unit: Unit, body: Unit, mount: Mount, target: Unit, fight: Fight
) -> str:
    """Why this shot cannot be taken, or nothing if it can."""
    if target.id == body.id:
        return "a unit cannot attack itself"
    if mount.weapon.non_lethal and target.form != "person":
        return "non-lethal damage does nothing to craft"
    reason = unready(body, mount) or out_of_reach(state, body, mount, target, fight)
    needed = mount.weapon.lock
    if not reason and needed and (held := lock_on(unit, target)) < needed:
        return f"needs a lock: held for {held} of {needed} rounds" if held else "needs a lock"
    return reason


def fire(battle: Battle, unit: Unit, body: Unit, mount: Mount, target: Unit, fight: Fight) -> None:
    weapon = mount.weapon
    chances = odds(battle, unit, body, mount, target, fight)
    roll = battle.roll(PERCENTILE, unit, mount.name)
    result = chances.result(roll.total)
    mark = _MARKS.get(result, "miss")
    hits, critical, flies = mark != "miss", mark == "critical", weapon.kind == "torpedo"
    if flies:
        deed = f"{'launches' if hits else 'fails to launch'} {mount.name} at"
        mark = "launch" if hits else "miss"
        result = {"hit": "away", "critical hit": "away, critical"}.get(result, "lock lost")
    else:
        deed = _DEEDS[weapon.kind].format(mount.name)
    working = Working(chances.terms, (roll,), result)
    with battle.causing(Acted(unit.id, deed, target.id, working, mark)):
        use_up(battle, unit, body, mount, hit=hits)
        if hits and flies:
            launch(battle, body, mount, target, critical=critical)
        elif hits and can_hurt(mount, target):
            layers = INSIDE if target.id == fight.aboard else layers_facing(target, body)
            land_hit(battle, unit, mount, target, layers, critical=critical)


def use_up(battle: Battle, unit: Unit, body: Unit, mount: Mount, *, hit: bool) -> None:
    """A torpedo that fails to launch stays in its tube."""
    weapon = mount.weapon
    if weapon.ammo and (hit or weapon.kind != "torpedo"):
        battle.emit(TracksSet(body.id, {mount.ammo_track: body.tracks[mount.ammo_track] - 1}))
    if weapon.lock:
        drop_lock(battle, unit)


def sure_hit(mount: Mount, chances: Odds, metres: float) -> Hit:
    share = chances.critical_chance / chances.chance

    def land(battle: Battle, unit: Unit, target: Unit, off_bow: float, _: object) -> None:
        critical = battle.chance() < share
        if mount.weapon.kind == "torpedo":
            body = battle.state.body(unit)
            x, y = ahead((target.x, target.y), target.facing + off_bow, metres)
            with battle.causing(
                Acted(unit.id, f"launches {mount.name} at", target.id, mark="launch")
            ):
                launch(battle, replace(body, x=x, y=y), mount, target, critical=critical)
            return
        land_hit(battle, unit, mount, target, layers_at(target, off_bow), critical=critical)

    return land


def drop_lock(battle: Battle, unit: Unit) -> None:
    battle.emit(TracksSet(unit.id, {"lock": 0}))
    battle.emit(TargetSet(unit.id, None))
