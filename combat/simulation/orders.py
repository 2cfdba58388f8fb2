"""Turns what a unit means to do into legal orders for it and its crew."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from combat.engine.battle import Battle, Decision
from combat.engine.geometry import bearing, nearest_facing
from combat.engine.rounds.turns import check_orders
from combat.engine.state import Action, Point, Unit
from combat.engine.tactics.forces import Piece
from combat.engine.tactics.outlook import Intent, Outlook
from combat.engine.tactics.probe import is_allowed
from combat.engine.tactics.routes import beside, fit_to_route
from combat.engine.tactics.seeking import advance, ambush
from combat.simulation.ploys import Weighing, add_ploys


def orders_for(
    outlook: Outlook, intents: Sequence[Intent], asked: Collection[str]
) -> dict[str, Decision]:
    """For the `asked` units alone, since players may have the other seats."""
    battle, decisions = outlook.battle, {}
    open_ground = not (outlook.has_walls or outlook.grid.fine)
    weighing = Weighing(outlook, intents)
    for intent in intents:
        piece, volley = intent.piece, intent.volley
        can_move = piece.seats[piece.kind.steerer].id in asked
        if intent.moves and not can_move:
            intent.moves = 0
            intent.aim_from((piece.x, piece.y))
        elif intent.moves and any(step.seat != piece.kind.steerer for step in volley.steps):
            intent.fires_first = True  # The helm acts last.
            intent.aim_from((piece.x, piece.y))
            if not intent.volley.damage:
                intent.moves = 2
        is_plain = len(piece.seats) == 1 and volley.arc is None and not intent.deeds
        if (
            is_plain
            and not piece.kind.ploy_verbs
            and (open_ground or (intent.seeks and piece.kind.is_routed))
        ):
            decisions[piece.id] = Decision(tuple(_turns(battle, intent)[0]), intent.reason)
            continue
        legal = _legal_orders(weighing, intent, asked)
        if outlook.has_routes and (closing := _closing(outlook, intent, legal, can_move)):
            legal = _legal_orders(weighing, closing, asked)
        decisions |= legal
    return decisions


def _legal_orders(
    weighing: Weighing, intent: Intent, asked: Collection[str]
) -> dict[str, Decision]:
    battle = weighing.outlook.battle
    turns = _turns(battle, intent)
    reasons = add_ploys(weighing, intent, turns)
    return {
        # A turn with a ploy in it has been checked already.
        unit.id: Decision(tuple(turns[seat]), reasons[seat])
        if seat in reasons
        else Decision(_legal_part(battle, unit, turns[seat]), intent.reason)
        for seat, unit in enumerate(intent.piece.seats)
        if unit.id in asked
    }


def _closing(
    outlook: Outlook, intent: Intent, legal: dict[str, Decision], can_move: bool
) -> Intent | None:
    """In place of attacks that the game refuses, for a reason that open ground does not have."""
    piece, target, matchup = intent.piece, intent.target, intent.matchup
    meant = {step.verb.name for step in intent.volley.steps if piece.seats[step.seat].id in legal}
    kept = {action.verb for decision in legal.values() for action in decision.actions}
    if not (target and matchup and meant) or meant & kept:
        return None
    if not (can_move and piece.kind.dash) or outlook.stays(piece, outlook.conduct_of(piece)):
        return ambush(piece, matchup)
    goal = beside(outlook.ground, (target.x, target.y), (piece.x, piece.y))
    closing = advance(piece, matchup, goal, "closes in for a shot")
    fit_to_route(outlook, closing)
    return closing


def settle(outlook: Outlook, intent: Intent) -> Intent:
    """Finds where the game's own moves would end, as a vehicle's differ from its mean pace."""
    piece, battle = intent.piece, outlook.battle
    if outlook.has_routes:  # An enemy's route would tell what it knows of the doors.
        intent.ends = (piece.x, piece.y) if intent.seeks else None
    elif not intent.chases and (intent.moves or piece.unit.form == "craft"):
        moves = _moves(battle, intent) if intent.moves else _brake(battle, intent)
        intent.ends = _end_of(moves, piece)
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
        if action.target:
            action = replace(action, target=aim, on_sight=intent.seeks)
        turns[step.seat].append(action)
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
    if intent.seeks and kind.is_routed:
        return [Action(move.verb, to=intent.goal) for move in kind.moves[: intent.moves]]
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
