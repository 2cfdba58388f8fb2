"""What fits in a turn, and what happens as a turn and a round end."""

from collections.abc import Sequence

from combat.engine.battle import Battle
from combat.engine.errors import Refused
from combat.engine.events import Acted, TracksSet
from combat.engine.geometry import distance
from combat.engine.rounds.verbs import reveal, verbs_of
from combat.engine.state import Action, Unit
from combat.rulesets.shared.posts import GUNNER, PILOT
from combat.rulesets.shared.stations.dogfight import after_a_turn, keep_on_the_tail
from combat.rulesets.shared.stations.manning import WHOLE_TURN
from combat.rulesets.wcrpg.attacks.firing import cannot_fire, drop_lock, fire
from combat.rulesets.wcrpg.attacks.ordnance import fly
from combat.rulesets.wcrpg.posts import worker, works
from combat.rulesets.wcrpg.stats import stats_of
from combat.rulesets.wcrpg.verbs.flying import FLIGHT
from combat.rulesets.wcrpg.verbs.officers import FULL_ROUND_DUTIES

ACTIONS_IN_A_TURN = 2
_FULL_ROUND = {"withdraw", "burn", *WHOLE_TURN, *[duty.name for duty in FULL_ROUND_DUTIES]}
_ONCE_A_TURN = ("lock", "evade", "ready", "ram", "decoy", "tail", "target_system")
_SHOTS = ("attack", "ready")


def check_turn(battle: Battle, unit: Unit, actions: Sequence[Action]) -> None:
    """Two standard actions, or one full-round action."""
    if not actions:
        return
    if unit.form == "ordnance":
        raise Refused("ordnance flies by itself")
    if len(actions) > ACTIONS_IN_A_TURN:
        raise Refused(f"a turn has two standard actions, not {len(actions)}")
    first, last = actions[0], actions[-1]
    if worker(battle, unit, PILOT) is None:
        raise Refused(f"{unit.name} has no crew")
    if len(actions) == 1:
        return
    if first.verb in _FULL_ROUND or last.verb in _FULL_ROUND:
        whole = first.verb if first.verb in _FULL_ROUND else last.verb
        raise Refused(f"“{verbs_of(battle.rules)[whole].label}” takes the full round")
    if first.verb == last.verb and first.verb in _ONCE_A_TURN:
        raise Refused(f"“{verbs_of(battle.rules)[first.verb].label}” is for once a round")
    if unit.post == GUNNER and first.verb in _SHOTS and last.verb in _SHOTS:
        _check_only_gunner(battle, unit)
    if first.verb in _SHOTS and last.verb in _SHOTS and first.weapon == last.weapon:
        _check_second_shot(battle.state.body(unit), first.weapon)


def _check_only_gunner(battle: Battle, unit: Unit) -> None:
    """The two standard actions belong to the craft, so more gunners give it no more shots."""
    craft = battle.state.body(unit)
    if not all(works(battle, unit, craft, GUNNER, m.index) for m in stats_of(craft).mounts):
        raise Refused("a craft fires twice in a round, so each of two gunners fires once")


def _check_second_shot(body: Unit, weapon: int | None) -> None:
    mounts = stats_of(body).mounts
    if weapon is None or weapon >= len(mounts):
        return  # The action's own check names the fault.
    mount = mounts[weapon]
    if mount.weapon.refire < 2 or mount.weapon.lock:
        raise Refused(f"{mount.name} fires only once a round")
    if mount.weapon.ammo and body.tracks[mount.ammo_track] == 1:
        raise Refused(f"{mount.name} has only one shot loaded")


def end_turn(battle: Battle, unit: Unit, done: Sequence[Action]) -> None:
    if unit.form == "ordnance":
        fly(battle, unit)
        return
    if unit.tracks["lock"] and all(action.verb != "lock" for action in done):
        with battle.causing(Acted(unit.id, "loses its lock")):
            drop_lock(battle, unit)
    if unit.post is not None or unit.id in battle.state.index.aboard:
        _note_fired(battle, battle.state.body(unit), done)
    if unit.form == "craft" or unit.post:
        after_a_turn(battle, FLIGHT, unit, done)


def _note_fired(battle: Battle, craft: Unit, done: Sequence[Action]) -> None:
    """So that nobody who takes over a post fires the same weapon again this round."""
    fired = {1 << a.weapon for a in done if a.verb == "attack" and a.weapon is not None}
    if fired and craft.form == "craft":
        battle.emit(TracksSet(craft.id, {"fired": craft.tracks["fired"] | sum(fired)}))


def end_round(battle: Battle, unit: Unit) -> None:
    if unit.form == "ordnance":
        return
    _recharge(battle, unit)
    if unit.tailing:
        keep_on_the_tail(battle, FLIGHT, unit)
    for shooter in (unit, *battle.state.riders(unit.id)):
        if shooter.tracks.get("readied"):
            _fire_readied(battle, battle.units[shooter.id])


def _recharge(battle: Battle, unit: Unit) -> None:
    stats, tracks = stats_of(unit), unit.tracks
    changed = {"fired": 0} if tracks.get("fired") else {}
    if stats.shield_regen and tracks["shields"] < stats.shields and not tracks.get("shields out"):
        changed["shields"] = min(stats.shields, tracks["shields"] + stats.shield_regen)
    if changed:
        battle.emit(TracksSet(unit.id, changed))


def readied(unit: Unit) -> tuple[Action, dict[str, int]] | None:
    number = unit.tracks.get("readied")
    return (Action("attack", weapon=number - 1), {"readied": 0}) if number else None


def _fire_readied(battle: Battle, unit: Unit) -> None:
    """The held shot goes at the nearest enemy in reach."""
    body, index = battle.state.body(unit), unit.tracks["readied"] - 1
    battle.emit(TracksSet(unit.id, {"readied": 0}))
    mounts, fight = stats_of(body).mounts, battle.fight_of(unit)
    if not (unit.can_act and 0 <= index < len(mounts) and works(battle, unit, body, GUNNER, index)):
        return
    mount = mounts[index]
    dangerous = [e for e in battle.enemies(unit) if e.holds_ground or e.form == "ordnance"]
    if targets := [
        e for e in dangerous if not cannot_fire(battle.state, unit, body, mount, e, fight)
    ]:
        reveal(battle, unit)
        fire(battle, unit, body, mount, min(targets, key=lambda e: distance(body, e)), fight)
