"""Which enemy a unit should go for, judged by what its side can see."""

from collections import deque
from collections.abc import Iterable
from heapq import nlargest
from itertools import chain, islice, repeat
from math import dist, hypot, inf

from combat.engine.geometry import square
from combat.engine.state import Point
from combat.engine.tactics.forces import Piece
from combat.engine.tactics.matchups import Matchup, Volley
from combat.engine.tactics.outlook import Outlook
from combat.engine.terrain.ground import Ground

WEIGHED = {"green": 3, "regular": 3, "ace": 10}
"""By skill, how many of the nearest of each scale a unit chooses among."""
_LOOKED_AT = 60
_CELLS_ACROSS = 8
_SPENT = 0.02
"""What a target is still worth once enough is aimed at it."""

_SURE_ENOUGH = 0.45
"""Enough is aimed at a target whose chance to stand is below this."""
_ON_THE_MOVE = 0.9
_MOST_ON_A_PLAYER = 2
"""In a dogfight, so that nobody is shot down by a whole flight before their first turn."""


class Squad:
    """Enemies that are alike and stand in one place, the weakest first."""

    __slots__ = (
        "as_target",
        "front",
        "left",
        "members",
        "priority",
        "room",
        "square",
        "stands",
        "x",
        "y",
    )

    def __init__(self, piece: Piece, priority: float, left: float) -> None:
        self.x, self.y, self.as_target = piece.x, piece.y, piece.as_target
        self.members = [(left, piece)]
        self.front, self.left = piece, left
        """Who is next to be shot at, and how much more should be aimed at it."""
        self.stands = 1.0
        """The chance that it outlasts shots which would each finish it."""
        self.priority = priority
        self.square: Point | None = None
        self.room = inf
        """How many more should go for it."""

    def take(self, volley: Volley) -> None:
        """Notes a volley aimed at its front."""
        self.front.aimed += volley.damage
        self.room -= 1
        if self.room <= 0:
            self.left, self.room = 0, _MOST_ON_A_PLAYER
        elif volley.damage < self.left * volley.chance:
            self.left -= volley.damage
        elif volley.damage:
            self.stands *= 1 - volley.chance
            if self.stands < _SURE_ENOUGH:
                self.left = 0
        if self.left <= 0 and len(self.members) > 1:
            self.members.pop()
            (self.left, self.front), self.stands = self.members[-1], 1


Aim = tuple[Squad, Matchup, float]
"""With the metres to it."""


class Targets:
    """A target is worth its priority times the share of what is left of it that a turn takes."""

    def __init__(self, outlook: Outlook, priorities: dict[Piece, float], weighed: int) -> None:
        """An enemy's priority is its fire, unless it is given."""
        squads: dict[object, Squad] = {}
        self._of: dict[str, Squad] = {}
        for piece in outlook.enemies + outlook.incoming:
            priority, left = (
                priorities.get(piece, piece.fire),
                outlook.health_of(piece) - piece.aimed,
            )
            squad = squads.get(key := (piece.x, piece.y, piece.as_target, priority))
            if squad is None:
                squad = squads[key] = Squad(piece, priority, left)
                if piece.design.is_a_players_fighter:
                    squad.room = _MOST_ON_A_PLAYER
            else:
                squad.members.append((left, piece))
            self._of[piece.id] = squad
        self.squads, self._weighed = list(squads.values()), weighed
        self._walls = outlook.ground if outlook.has_walls else None
        self._places = {(each.x, each.y) for each in self.squads} if self._walls else set()
        self._increment = increment = outlook.grid.increment if outlook.grid.fine else None
        for squad in self.squads:
            if len(squad.members) > 1:
                squad.members.sort(key=lambda each: -each[0] if each[0] > 0 else -inf)
                squad.left, squad.front = squad.members[-1]
            if increment:
                squad.square = square((squad.x, squad.y), increment)
        self._by_cell: dict[Point, list[deque[Squad]]] = {}
        self._cell = 0
        if len(self.squads) > weighed:
            xs, ys = zip(*[(squad.x, squad.y) for squad in self.squads], strict=True)
            self._bounds = west, north, east, south = min(xs), min(ys), max(xs), max(ys)
            self._cell = max(east - west, south - north) // _CELLS_ACROSS + 1
            self._by_scale: dict[int, dict[Squad, Point]] = {}
            for squad in self.squads:
                self._by_scale.setdefault(squad.front.unit.scale, {})[squad] = squad.x, squad.y
            named = nlargest(weighed, priorities, key=priorities.__getitem__) if priorities else ()
            self._named = [self._of[piece.id] for piece in named]

    def _queues(self, piece: Piece) -> list[deque[Squad]]:
        """For each scale, the nearest first. Neighbours share them."""
        x, y, (west, north, east, south), size = piece.x, piece.y, self._bounds, self._cell
        column = west if x < west else x if x < east else east  # noqa: FURB136
        cell = column // size, (north if y < north else y if y < south else south) // size  # noqa: FURB136
        queues = self._by_cell.get(cell)
        if queues is None:
            queues = self._by_cell[cell] = []
            for places in self._by_scale.values():
                gaps = dict(zip(places, map(dist, places.values(), repeat((x, y)))))  # noqa: B905
                queues.append(deque(sorted(gaps, key=gaps.__getitem__)))
        return queues

    def near(self, piece: Piece) -> list[Squad]:
        """With those that a goal or a lock names, and without those that are seen to."""
        if not self._cell:
            return self.squads
        found, weighed = self._named.copy(), self._weighed
        if piece.locked_on in self._of:
            found.append(self._of[piece.locked_on])
        for queue in self._queues(piece):
            while len(queue) > weighed and (queue[0].left <= 0 or queue[1].left <= 0):
                del queue[queue[0].left > 0]
            found += islice(queue, weighed)
        return found

    def are_proof_against(self, piece: Piece) -> bool:
        """Whether there are any, and it can hurt none."""
        hurts = (piece.kind.against(squad.as_target).peak for squad in self.squads)
        return bool(self.squads) and not any(hurts)

    def _in_line(self, piece: Piece, ground: Ground) -> list[Squad]:
        """Walls leave few enough to weigh them all."""
        seen = ground.in_view((piece.x, piece.y), self._places)
        return [squad for squad in self.squads if (squad.x, squad.y) in seen] if seen else []

    def choose(self, piece: Piece, step: float, dash: float, nearest: bool = False) -> Aim | None:
        """The best for a unit that can go that far and still fire, or that far in all."""
        if self._walls is not None:
            return self._best(self._in_line(piece, self._walls), piece, step, dash, nearest)
        best = self._best(self.near(piece), piece, step, dash, nearest)
        if best is None and self._cell:
            # It can hurt none of the nearest, but may hurt another kind behind them.
            queues = (islice(queue, _LOOKED_AT) for queue in self._queues(piece))
            best = self._best(chain(*queues), piece, step, dash, nearest)
        return best

    def _best(
        self, squads: Iterable[Squad], piece: Piece, step: float, dash: float, nearest: bool
    ) -> Aim | None:
        x, y, kind, locked_on = piece.x, piece.y, piece.kind, piece.locked_on
        here = square((x, y), self._increment) if self._increment else ()
        known, best, best_worth = kind.matchups, None, 0.0
        for squad in squads:
            matchup = known.get(squad.as_target)
            if matchup is None or locked_on or squad.square == here:
                own = piece.locked_kind if squad.front.id == locked_on else kind
                matchup = own.against(squad.as_target, squad.square == here)
            damage, left = matchup.peak, squad.left
            if not damage:
                continue
            if left > 0:
                share, most = damage / left, matchup.peak_chance
                if share > most:
                    share = most
                worth = squad.priority * squad.stands * share
            else:
                worth = squad.priority * _SPENT * damage / squad.as_target.toughness
            if worth < best_worth and not nearest:
                continue
            metres = hypot(squad.x - x, squad.y - y)
            if metres > matchup.close:
                worth *= damage_from(matchup, metres, step, dash) / damage
            if nearest and worth:
                worth = 1 / (1 + metres)
            if worth < best_worth or not worth:
                continue
            if best is None or worth > best_worth or (worth == best_worth and metres < best[2]):
                best, best_worth = (squad, matchup, metres), worth
        return best


def damage_from(matchup: Matchup, metres: float, step: float, dash: float) -> float:
    """What it can do this turn or, if that is less, later: worth less for each round of the way."""
    if metres <= matchup.close:
        return matchup.peak
    now = matchup.volley(metres).damage if metres <= matchup.reach else 0
    if step and metres - step <= matchup.reach:
        now = max(now, _ON_THE_MOVE * matchup.volley(max(0, metres - step), 1).damage)
    if not dash:
        return now
    return max(now, matchup.peak / (2 + (metres - matchup.close) / dash) ** 2)
