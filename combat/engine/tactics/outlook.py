"""One side's view of a fight for one round, and what a unit of it means to do."""

import math
from functools import cached_property

from msgspec import Struct

from combat.engine.battle import Battle
from combat.engine.geometry import bearing, nearest_facing, toward, turn_between
from combat.engine.state import Action, Conduct, Fight, FinePoint, Goal, Knowledge, Point, Stance
from combat.engine.tactics.forces import Forces, Piece
from combat.engine.tactics.matchups import NO_VOLLEY, Matchup, Volley
from combat.engine.terrain.ground import ground_of, has_routes

_STANCES: dict[str, Stance] = {
    "escape": "flee",
    "hold": "hold",
    "protect": "guard",
    "eliminate": "hunt",
}
_LEFT_OUT, _NOTHING = Conduct(), Knowledge()


class Intent(Struct, gc=False):
    """One unit's turn, with its crew's."""

    piece: Piece
    reason: str
    target: Piece | None = None
    matchup: Matchup | None = None
    volley: Volley = NO_VOLLEY
    goal: Point = (0, 0)
    moves: int = 0
    """1 for one move toward the goal, 2 for a whole turn of them."""
    fires_first: bool = False
    chases: bool = False
    """It makes for wherever the target is by then."""
    deeds: tuple[tuple[int, Action], ...] = ()
    """What its seats do besides."""
    ends: Point | None = None
    """Where its moves really end, if that has been worked out."""
    seeks: bool = False
    """Among walls: it goes as far toward its goal as it can, and fires at the first enemy seen."""
    on_an_errand: bool = False
    """It flees or boards, and no stunt may take it off its course."""

    def stop_to(self, seat: int, deed: Action, reason: str) -> None:
        """Gives up all else for one deed."""
        self.moves, self.volley, self.deeds, self.reason = 0, NO_VOLLEY, ((seat, deed),), reason

    def aim_from(self, place: Point) -> None:
        """Fits its volley to a place, with no larger blast than the one that it has checked."""
        if self.matchup and self.target and self.volley.steps:
            metres = math.hypot(self.target.x - place[0], self.target.y - place[1])
            self.volley = self.matchup.volley(metres, self.moves, self.volley.area + 1)

    def turn_to_bear(self) -> int | None:
        """For one that stays put: the facing on which it spends a move, to fire in its arc."""
        piece, target, arc = self.piece, self.target, self.volley.arc
        if arc is None or target is None or not piece.kind.turns:
            return None
        here, there = (piece.x, piece.y), (target.x, target.y)
        wanted = bearing(here, there) - arc
        if here == there or abs(turn_between(piece.facing, wanted)) <= 45:
            return None
        self.goal, self.moves = here, 1
        self.aim_from(here)
        return nearest_facing(wanted)

    def end(self) -> Point:
        """Where its moves take it on open ground, with the target where it now stands."""
        piece, target = self.piece, self.target
        goal = (target.x, target.y) if self.chases and target else self.goal
        return toward((piece.x, piece.y), goal, piece.kind.paces[self.moves])


class Outlook:
    def __init__(self, battle: Battle, fight: Fight, forces: Forces, side: str) -> None:
        self.battle, self.fight, self.forces, self.side = battle, fight, forces, side
        self.grid, self.goal = fight.now.grid, fight.goal_of(side)
        self.ground, self.has_routes = ground_of(battle.state, fight, side), has_routes(fight)
        self.has_terrain, self.has_walls = bool(self.ground), self.ground.layout is not None
        self.known = fight.known.get(side, _NOTHING)
        self.friends = forces.standing.get(side, [])
        self.enemies = [
            piece
            for other, pieces in forces.standing.items()
            if other != side
            for piece in pieces
            if not piece.unit.hidden
        ]
        self.incoming = [
            piece
            for piece in forces.ordnance
            if piece.side != side and not piece.unit.hidden and self.friend(piece.unit.target)
        ]
        self.guessed = False
        self.prize = self.enemy(self.goal.unit) if self.goal.kind == "capture" else None
        self.usual = self.filled(battle.state.sides[side].conduct or _LEFT_OUT)

    def as_guessed_of(self, side: str) -> "Outlook":
        """An enemy's, without its secrets: its goal, conduct, hidden units and memory."""
        guess = Outlook(self.battle, self.fight, self.forces, side)
        guess.ground, guess.known = self.ground, _NOTHING
        guess.goal, guess.prize, guess.guessed = Goal(), None, True
        guess.usual = guess.filled(_LEFT_OUT)
        guess.friends = [piece for piece in guess.friends if not piece.unit.hidden]
        return guess

    def friend(self, unit_id: str | None) -> Piece | None:
        piece = self.forces.pieces.get(unit_id or "")
        return piece if piece and piece.side == self.side and piece.health else None

    def enemy(self, unit_id: str | None) -> Piece | None:
        piece = self.forces.pieces.get(unit_id or "")
        return piece if piece and piece in self.enemies else None

    def filled(self, conduct: Conduct) -> Conduct:
        """What is left out follows the goal."""
        by_goal = _STANCES.get(self.goal.kind, "advance")
        stance = conduct.stance or by_goal
        named = conduct.unit or (self.goal.unit if stance == by_goal else None)
        return Conduct(conduct.skill or "regular", stance, named)

    def conduct_of(self, piece: Piece) -> Conduct:
        own, usual = piece.unit.conduct, self.usual
        if own is None or self.guessed:
            return usual
        stance = own if own.stance else usual
        return self.filled(Conduct(own.skill or usual.skill, stance.stance, stance.unit))

    def follows_its_goal(self, piece: Piece) -> bool:
        """Whether the GM has given no stance to it or to its side."""
        given = piece.unit.conduct, self.battle.state.sides[self.side].conduct
        return self.guessed or not any(each and each.stance for each in given)

    @cached_property
    def locked_doors(self) -> dict[str, FinePoint]:
        """Those that its side knows of, each with its middle."""
        layout, doors = self.ground.layout, self.ground.doors
        locked = [key for key, state in doors.items() if state == "locked"]
        return {key: layout.doors[key].middle for key in locked} if layout else {}

    def is_in_line(self, place: Point, target: Piece) -> bool:
        return not self.has_walls or self.ground.line(place, (target.x, target.y)) != "wall"

    def ward(self, conduct: Conduct) -> Piece | None:
        return self.friend(conduct.unit) if conduct.stance == "guard" else None

    def stays(self, piece: Piece, conduct: Conduct) -> bool:
        """Whether it keeps its place. So does a guard with nobody but itself to guard."""
        if conduct.stance == "guard":
            return self.ward(conduct) in (None, piece)
        return conduct.stance == "hold"

    def health_of(self, enemy: Piece) -> float:
        """As nearly as its side shows it."""
        shown, full = self.battle.state.sides[enemy.side].shown, enemy.design.toughness
        if shown == "exact":
            return enemy.health
        return math.ceil(4 * enemy.health / full) * full / 4 if shown == "rough" else full
