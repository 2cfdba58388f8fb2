"""Turns what a unit means to do into legal orders for it and its crew."""

from collections.abc import Collection, Iterable, Sequence

from msgspec.structs import replace

from combat.engine.battle import Battle, Decision
from combat.engine.geometry import bearing, nearest_facing
from combat.engine.rounds.turns import check_orders
from combat.engine.state import Action, Point, Unit
from combat.engine.tactics.forces import Piece
from combat.engine.tactics.outlook import Intent, Outlook
from combat.engine.tactics.probe import is_allowed


def orders_for(
    outlook: Outlook, intents: Iterable[Intent], asked: Collection[str]
) -> dict[str, Decision]:
    """For the `asked` units alone, since players may have the other seats."""
    battle, decisions = outlook.battle, {}
    open_ground = not (outlook.terrain or outlook.grid.fine)
    for intent in intents:
        piece, volley = intent.piece, intent.volley
        seats = piece.seats
        if intent.moves and seats[piece.kind.steerer].id not in asked:
            intent.moves = 0
            intent.aim_from((piece.x, piece.y))
        if open_ground and len(seats) == 1 and volley.arc is None and not intent.deeds:
            decisions[piece.id] = Decision(tuple(_turns(battle, intent)[0]), intent.reason)
            continue
        for unit, turn in zip(seats, _turns(battle, intent), strict=True):
            if unit.id in asked:
                decisions[unit.id] = Decision(_legal_part(battle, unit, turn), intent.reason)
    return decisions


def settle(battle: Battle, intent: Intent) -> Intent:
    """Finds where the game's own moves would end, as a vehicle's differ from its mean pace."""
    if not intent.chases and (intent.moves or intent.piece.unit.form == "craft"):
        moves = _moves(battle, intent) if intent.moves else _brake(battle, intent)
        intent.ends = _end_of(moves, intent.piece)
    return intent


def _end_of(moves: Sequence[Action], piece: Piece) -> Point:
    x, y = (moves[-1].to if moves else None) or (piece.x, piece.y)
    return x, 0 if piece.design.table.grid.layout == "zones" else y


def _turns(battle: Battle, intent: Intent) -> list[list[Action]]:
    """For each of its seats."""
    piece, target = intent.piece, intent.target
    turns: list[list[Action]] = [[]] if len(piece.seats) == 1 else [[] for _ in piece.seats]
    if target and intent.volley.steps and not intent.moves:
        own = battle.rules.engage(battle, piece.unit, target.unit)
        if own is not None:
            return [list(own), *turns[1:]]
    moves: Sequence[Action] = ()
    if intent.moves:
        moves = _moves(battle, intent)
    elif piece.unit.form == "craft":
        facing = intent.turn_to_bear()
        turn = () if facing is None else (Action(piece.kind.moves[0].verb, facing=facing),)
        moves = turn or _brake(battle, intent)
    if not intent.fires_first:
        turns[piece.kind.steerer] += moves
    volley, aim = intent.volley, target.id if target else None
    for step in volley.steps:
        action = step.action
        turns[step.seat].append(replace(action, target=aim) if action.target else action)
    for seat, defence in volley.spare:
        if defence and all(seat != busy for busy, _ in intent.deeds):
            turns[seat].append(defence)
    for seat, deed in intent.deeds:
        turns[seat].append(deed)
    if intent.fires_first:
        turns[piece.kind.steerer] += moves
    return turns


def _moves(battle: Battle, intent: Intent) -> Sequence[Action]:
    """Its volley is then made to fit where they end."""
    piece, kind, target = intent.piece, intent.piece.kind, intent.target
    moves = battle.rules.head_for(battle, piece.seats[kind.steerer], intent.goal)
    if intent.moves == 1:
        moves = moves[:1]
    end = _end_of(moves, piece)
    if not intent.fires_first:
        intent.aim_from(end)
    if intent.chases and target:
        # The target may have gone farther by then, so it takes all the moves that it has time for.
        return [Action(move.verb, target.id) for move in kind.moves[: intent.moves]]
    if kind.turns and moves and target and piece.unit.form == "craft":
        facing = nearest_facing(bearing(end, (target.x, target.y)) - (intent.volley.arc or 0))
        return (*moves[:-1], replace(moves[-1], facing=facing))
    return moves


def _brake(battle: Battle, intent: Intent) -> Sequence[Action]:
    """A vehicle that is under way has to be told to stay."""
    piece, kind = intent.piece, intent.piece.kind
    if not kind.has_momentum or intent.deeds:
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
