"""The computer player: turns each side's plan into legal orders."""

import math
from collections.abc import Sequence

from msgspec.structs import replace

from combat.engine.battle import Battle, Decision
from combat.engine.geometry import bearing, nearest_facing, terrain_of, turn_between
from combat.engine.rounds.morale import is_broken
from combat.engine.rounds.turns import check_orders
from combat.engine.state import Action, Fight, Point, Unit
from combat.engine.tactics.forces import Forces, Piece, forces_in
from combat.engine.tactics.planning import Intent, Manner, Plan
from combat.engine.tactics.probe import is_allowed

_USUAL = Manner()


def choose_orders(battle: Battle, units: Sequence[Unit]) -> dict[str, Decision]:
    decisions = dict.fromkeys([unit.id for unit in units], Decision())
    state, commands = battle.state, dict[tuple[str, str], list[Unit]]()
    for unit in units:
        body = unit if unit.aboard is None else state.body(unit)
        if body is unit or unit.post:
            commands.setdefault((body.fight or "", unit.side), []).append(unit)
    forces: dict[str, Forces] = {}
    for (fight_id, side), own in commands.items():
        fight = state.fights[fight_id]
        if fight_id not in forces:
            forces[fight_id] = forces_in(battle, fight)
        decisions |= command(battle, fight, forces[fight_id], side, own)
    return decisions


def command(
    battle: Battle,
    fight: Fight,
    forces: Forces,
    side: str,
    units: Sequence[Unit],
    manner: Manner = _USUAL,
) -> dict[str, Decision]:
    """For these units of one side, in one fight."""
    plan = Plan(battle, fight, forces, side, terrain_of(fight), manner)
    if fight.now.method == "live" and plan.enemies and side in forces.strength:
        plan.broken = is_broken(battle, forces, side, sum(each.strength for each in plan.enemies))
    asked = {unit.id for unit in units}
    bodies = dict.fromkeys([unit.aboard if unit.post else unit.id for unit in units])
    pieces = [piece for key in bodies if (piece := forces.pieces.get(key or ""))]
    plain = not (fight.setup.terrain or fight.now.grid.fine)
    decisions = {}
    for intent in plan.intents(pieces):
        piece = intent.piece
        steers = piece.seats[piece.kind.steerer].id in asked
        if intent.moves and not steers:
            _stand_still(intent)
        for unit, turn in zip(piece.seats, _turns(battle, intent), strict=True):
            if unit.id in asked:
                sure = (
                    plain
                    and len(piece.seats) == 1
                    and (not intent.volley or intent.volley.arc is None)
                )
                actions = tuple(turn) if sure else _legal_part(battle, unit, turn)
                decisions[unit.id] = Decision(actions, intent.reason)
    return decisions


def _stand_still(intent: Intent) -> None:
    intent.moves = 0
    if intent.matchup and intent.target:
        here = intent.piece.x, intent.piece.y
        _aim_from(intent, here)


def _aim_from(intent: Intent, place: Point) -> None:
    assert intent.matchup and intent.target
    metres = math.hypot(intent.target.x - place[0], intent.target.y - place[1])
    intent.volley = intent.matchup.volley(metres, intent.moves, intent.area_under)


def _turns(battle: Battle, intent: Intent) -> list[list[Action]]:
    """For each of its seats."""
    piece, target = intent.piece, intent.target
    if (
        target
        and intent.volley
        and (intent.moves or intent.volley.steps)
        and not intent.fires_first
        and not intent.deeds
    ):
        own = battle.rules.engage(battle, piece.unit, target.unit)
        if own is not None:
            return [list(own), *[[] for _ in piece.seats[1:]]]
    moves = _moves(battle, intent)
    turns: list[list[Action]] = [[] for _ in piece.seats]
    steering = turns[piece.kind.steerer]
    if not intent.fires_first:
        steering += moves
    if volley := intent.volley:
        for step in volley.steps:
            action = step.action
            assert target
            turns[step.seat].append(replace(action, target=target.id) if action.target else action)
        busy = [seat for seat, _ in intent.deeds]
        for seat, defence in volley.spare:
            if defence and seat not in busy:
                turns[seat].append(defence)
    for seat, deed in intent.deeds:
        turns[seat].append(deed)
    if intent.fires_first:
        steering += moves
    return turns


def _moves(battle: Battle, intent: Intent) -> Sequence[Action]:
    """Its volley is then made to fit where they end."""
    piece, kind, target = intent.piece, intent.piece.kind, intent.target
    here, unit = (piece.x, piece.y), piece.seats[kind.steerer]
    if not intent.moves:
        return _turn_to_bear(intent) or _brake(battle, intent) if piece.unit.form == "craft" else ()
    assert intent.goal
    moves = battle.rules.head_for(battle, unit, intent.goal)
    if intent.moves == 1:
        moves = moves[:1]
    end = (moves[-1].to if moves else None) or here
    if target and intent.matchup and not intent.fires_first and intent.volley:
        # A blast that it has not checked might catch a friend.
        intent.area_under = min(intent.area_under, intent.volley.area + 1)
        if intent.volley.steps:
            _aim_from(intent, end)
    if intent.chases and target:
        return [Action(move.verb, target.id) for move in moves]
    if kind.turns and moves and target and piece.unit.form == "craft":
        return (*moves[:-1], replace(moves[-1], facing=_facing(intent, end, target)))
    return moves


def _facing(intent: Intent, place: Point, target: Piece) -> int:
    arc = intent.volley.arc if intent.volley else None
    return nearest_facing(bearing(place, (target.x, target.y)) - (arc or 0))


def _turn_to_bear(intent: Intent) -> Sequence[Action]:
    piece, target, volley = intent.piece, intent.target, intent.volley
    if not (piece.kind.turns and target and volley and volley.arc is not None):
        return ()
    here = piece.x, piece.y
    wanted = bearing(here, (target.x, target.y)) - volley.arc
    if here == (target.x, target.y) or abs(turn_between(piece.unit.facing, wanted)) <= 45:
        return ()
    facing, intent.moves = nearest_facing(wanted), 1
    _aim_from(intent, here)
    return (Action(piece.kind.moves[0].verb, facing=facing),)


def _brake(battle: Battle, intent: Intent) -> Sequence[Action]:
    """A vehicle that is under way has to be told to stay."""
    piece, kind = intent.piece, intent.piece.kind
    if not kind.moves or kind.turns or kind.chases or intent.deeds:
        return ()
    intent.fires_first = True
    return battle.rules.head_for(battle, piece.seats[kind.steerer], (piece.x, piece.y))


def _legal_part(battle: Battle, unit: Unit, turn: list[Action]) -> tuple[Action, ...]:
    """The table knows open ground. Walls, arcs and a crew that moves the craft can upset it."""
    if is_allowed(check_orders, battle, unit, turn):
        return tuple(turn)
    legal: tuple[Action, ...] = ()
    for action in turn:
        if is_allowed(check_orders, battle, unit, (*legal, action)):
            legal += (action,)
    return legal
