"""Walls and cover, for shots and for moves in a straight line."""

from combat.engine.battle import Battle
from combat.engine.errors import Refused
from combat.engine.geometry import Line, line_between, toward
from combat.engine.state import Action, Point, Unit

BLOCKED = "a wall is in the way"


def line_to(battle: Battle, body: Unit, point: Point) -> Line:
    terrain = battle.state.fights[body.fight or ""].setup.terrain
    return line_between((body.x, body.y), point, terrain) if terrain else "clear"


def check_no_wall(line: Line) -> None:
    if line == "wall":
        raise Refused(BLOCKED)


def two_moves(battle: Battle, body: Unit, goal: Point, metres: float) -> tuple[Action, ...]:
    """A whole turn's moves of that length toward a goal, stopping short of a wall."""
    terrain, here = battle.fight_of(body).setup.terrain, (body.x, body.y)
    moves = []
    for _ in range(2):
        there = toward(here, goal, metres)
        if there == here or line_between(here, there, terrain) == "wall":
            break
        moves.append(Action("move", to=there))
        here = there
    return tuple(moves)
