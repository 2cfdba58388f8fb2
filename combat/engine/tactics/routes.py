"""Fitting a unit's moves to the route that its side knows: round walls, and through locks."""

import math
from itertools import pairwise, product

from combat.engine.geometry import toward
from combat.engine.state import Action, Point
from combat.engine.tactics.outlook import Intent, Outlook
from combat.engine.tactics.probe import is_allowed
from combat.engine.terrain.door_verbs import ForceDoor
from combat.engine.terrain.ground import Ground
from combat.engine.terrain.walking import move_ends

_FORCE = ForceDoor()
_SHORT_MOVE = 24
"""Metres of a move that can end on any metre of its way, and so right at a door."""
_BERTH = 2
"""Its own increments by which a vehicle under way keeps clear of a corner."""


def fit_to_route(outlook: Outlook, intent: Intent) -> None:
    piece, ground = intent.piece, outlook.ground
    here, kind = (piece.x, piece.y), piece.kind
    if not intent.moves or intent.goal == here or outlook.guessed:
        return
    locks = outlook.locked_doors
    near = {key for key, at in locks.items() if math.dist(here, at) <= kind.dash + _SHORT_MOVE}
    if kind.is_routed and not near and (intent.seeks or ground.allows_straight(here, intent.goal)):
        return
    route = ground.route(here, intent.goal)
    if route is None:
        intent.moves, intent.reason = 0, "finds no way there"
        intent.aim_from(here)
        return
    ahead = (near.intersection(ground.doors_between(*leg)) for leg in pairwise(route))
    if doors := next(filter(None, ahead), None):
        force = Action(_FORCE.name, door=min(doors, key=lambda k: (math.dist(here, locks[k]), k)))
        if is_allowed(_FORCE.check, outlook.battle, piece.seats[kind.steerer], force):
            intent.stop_to(kind.steerer, force, "forces a locked door")
            return
        if kind.is_routed:
            ends = move_ends(ground, route, min(kind.step, _SHORT_MOVE), 1)
            intent.goal, intent.chases = ends[0] if ends else here, False
    if kind.has_momentum and len(route) > 2:
        intent.goal = _clear_of(route, _BERTH * (outlook.grid.fine or outlook.grid.increment))
    elif not (kind.is_routed or kind.has_momentum):
        stops = (stop.point for stop in reversed(ground.stops(route, kind.step)))
        straight = (point for point in stops if ground.allows_straight(here, point))
        intent.goal, intent.chases = next(straight, here), False


def _clear_of(route: tuple[Point, ...], metres: int) -> Point:
    """Out from the route's first corner, away from the wall that it bends round."""
    (x, y), ends = route[1], (route[0], route[-1])
    east = sum([(x - end[0]) / math.dist((x, y), end) for end in ends])
    south = sum([(y - end[1]) / math.dist((x, y), end) for end in ends])
    return toward((x, y), (x + round(east * 10**6), y + round(south * 10**6)), metres)


def beside(ground: Ground, there: Point, here: Point) -> Point:
    """A place next to `there` and in its room, as near to `here` as can be."""
    around = [(there[0] + east, there[1] + south) for east, south in product((-1, 0, 1), repeat=2)]
    around.sort(key=lambda place: (place == there, math.dist(place, here)))
    return next(
        place
        for place in around
        if ground.allows_straight(there, place) and not ground.doors_between(there, place)
    )
