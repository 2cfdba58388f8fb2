"""How the computer spends a turn against one target."""

from msgspec.structs import replace

from combat.engine.battle import Battle
from combat.engine.geometry import bearing, nearest_facing
from combat.engine.state import Action, Fight, Point, Unit
from combat.rulesets.shared.posts import ENGINEER, GUNNER, PILOT
from combat.rulesets.shared.support import EVADE, REPAIR
from combat.rulesets.shared.terrain import two_moves
from combat.rulesets.wcrpg import ranges
from combat.rulesets.wcrpg.attacks.firing import lock_on
from combat.rulesets.wcrpg.attacks.weapon_choice import suited_weapons
from combat.rulesets.wcrpg.posts import works
from combat.rulesets.wcrpg.rounds import ACTIONS_IN_A_TURN
from combat.rulesets.wcrpg.stats import ARCS, Mount, stats_of
from combat.rulesets.wcrpg.verbs.support import repairs

_LONG_SHOT = 3
"""Increments past optimal range from which closing in beats a second shot."""


def engage(battle: Battle, unit: Unit, target: Unit) -> tuple[Action, ...]:
    if unit.form == "ordnance":
        return ()
    body, fight = battle.state.body(unit), battle.fight_of(unit)
    # With no craft in the fight, there is nothing to save rockets for.
    suited = suited_weapons(body, target, thrifty=fight.now.scale > 0)
    mine = suited
    if body.form == "craft":
        fired = body.tracks["fired"]
        free = [mount for mount in suited if not fired >> mount.index & 1]
        mine = [mount for mount in free if works(battle, unit, body, GUNNER, mount.index)]
    turn = _shots(unit, body, mine, target, fight, ACTIONS_IN_A_TURN)
    if len(turn) == ACTIONS_IN_A_TURN and not _is_long_shot(body, turn[0], target, fight):
        return tuple(turn)
    steers = ranges.move_length(body, fight) > 0 and works(battle, unit, body, PILOT)
    if steers and suited and target.id != fight.aboard:
        turn = _close_in(unit, body, suited, mine, target, fight) or turn
    if len(turn) < ACTIONS_IN_A_TURN:
        if body.form == "craft" and works(battle, unit, body, ENGINEER) and repairs(body):
            turn.append(REPAIR)
        elif steers:
            turn.append(EVADE)
    return tuple(turn)


def _shots(
    unit: Unit, body: Unit, mounts: list[Mount], target: Unit, fight: Fight, room: int
) -> list[Action]:
    """Up to `room` actions with the best weapons that bear from where the body stands."""
    turn: list[Action] = []
    locking = False
    for mount in mounts:
        weapon = mount.weapon
        if (locking and weapon.lock) or ranges.out_of_reach(body, mount, target, fight):
            continue
        attack = Action("attack", target.id, mount.index)
        loaded = body.tracks[mount.ammo_track] if weapon.ammo else weapon.refire
        if loaded <= 0:
            turn.append(Action("reload", weapon=mount.index))
            loaded = 1
        if weapon.lock:
            locking, held = True, lock_on(unit, target)
            if held < weapon.lock:
                turn.append(Action("lock", target.id, mount.index))
            if held + 1 >= weapon.lock:
                turn.append(attack)
        else:
            turn += [attack] * min(weapon.refire, loaded)
        if len(turn) >= room:
            break
    return turn[:room]


def _is_long_shot(body: Unit, action: Action, target: Unit, fight: Fight) -> bool:
    mount = stats_of(body).mounts[action.weapon or 0]
    if mount.weapon.lock or mount.maximum - mount.weapon.optimal < _LONG_SHOT:
        return False
    return ranges.squares_to(body, target, mount.medium, fight) - mount.weapon.optimal >= _LONG_SHOT


def _close_in(
    unit: Unit, body: Unit, suited: list[Mount], mine: list[Mount], target: Unit, fight: Fight
) -> list[Action]:
    """A move toward the best weapon's optimal range, then a shot or another move."""
    move = _approach(body, suited[0], target, fight)
    if move is None:
        return []
    x, y = move.to or (body.x, body.y)
    moved = replace(body, x=x, y=y, facing=move.facing or 0)
    if shot := _shots(unit, moved, mine, target, fight, 1):
        return [move, *shot]
    onward = _approach(moved, suited[0], target, fight)
    return [move, onward] if onward else [move]


def _approach(body: Unit, mount: Mount, target: Unit, fight: Fight) -> Action | None:
    start, goal, arc = (body.x, body.y), (target.x, target.y), mount.weapon.arc
    # Half a square inside the range, so that rounding never leaves it a metre short.
    gap = (min(mount.weapon.optimal, mount.maximum) - 0.5) * ranges.own_increment(
        mount.medium, fight
    )
    end = ranges.step_toward(start, goal, ranges.move_length(body, fight), gap, fight)
    facing = nearest_facing(bearing(end or start, goal) - (0 if arc == "all" else ARCS[arc]))
    if end is None and (arc == "all" or facing == body.facing):
        return None
    return Action("move", to=end, facing=facing)


def head_for(battle: Battle, unit: Unit, goal: Point) -> tuple[Action, ...]:
    body, fight = battle.state.body(unit), battle.fight_of(unit)
    if unit.form == "ordnance" or not works(battle, unit, body, PILOT):
        return ()
    return two_moves(battle, body, goal, ranges.move_length(body, fight))
