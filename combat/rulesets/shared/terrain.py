"""Walls and cover, for shots and for moves."""

from combat.engine.battle import Battle
from combat.engine.errors import Refused
from combat.engine.geometry import Line, toward
from combat.engine.state import Action, Point, Unit
from combat.engine.terrain.ground import ground_of, has_routes
from combat.engine.terrain.walking import BLOCKED, move_ends


def line_to(battle: Battle, body: Unit, point: Point) -> Line:
    fight = battle.state.fights[body.fight or ""]
    if fight.plan is None and not fight.setup.terrain:
        return "clear"
    return ground_of(battle.state, fight).line((body.x, body.y), point)


def can_drive_to(battle: Battle, body: Unit, point: Point) -> bool:
    return ground_of(battle.state, battle.fight_of(body)).allows_straight((body.x, body.y), point)


def check_no_wall(line: Line) -> None:
    if line == "wall":
        raise Refused(BLOCKED)


def two_moves(battle: Battle, body: Unit, goal: Point, metres: float) -> tuple[Action, ...]:
    """A whole turn's moves of that length toward a goal, by the way that its side knows."""
    fight, here = battle.fight_of(body), (body.x, body.y)
    if has_routes(fight):
        ground = ground_of(battle.state, fight, body.side)
        path = ground.route(here, goal)
        return tuple(
            [Action("move", to=end) for end in move_ends(ground, path, metres, 2)] if path else ()
        )
    moves = []
    for _ in range(2):
        there = toward(here, goal, metres)
        if there == here:
            break
        moves.append(Action("move", to=there))
        here = there
    return tuple(moves)
