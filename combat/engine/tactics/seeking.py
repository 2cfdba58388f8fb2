"""Among walls, what a unit does with nobody to fire at: it advances, searches or lies in wait."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate

from combat.engine.state import Conduct, Point, RoomKind
from combat.engine.tactics.forces import Piece
from combat.engine.tactics.matchups import DEFENDING, Matchup
from combat.engine.tactics.outlook import Intent, Outlook
from combat.engine.tactics.routes import beside
from combat.engine.terrain.rooms import DEFENDED, ROOM_WORDS, named_rooms

_MOST_PARTIES = 4
_LEAST_IN_A_PARTY = 3

Errand = tuple[Point | None, str]
"""Where to go, if there is a way, and why."""


def advance(piece: Piece, matchup: Matchup, goal: Point, reason: str) -> Intent:
    """One move and a shot at the first enemy seen or, with no such shot, a whole turn of moves."""
    moves = 1 if matchup.on_sight(1).steps else 2
    return Intent(piece, reason, None, matchup, matchup.on_sight(moves), goal, moves, seeks=True)


def ambush(piece: Piece, matchup: Matchup) -> Intent:
    """Only one shot can be held, so it defends itself too if it has the time."""
    volley = matchup.on_sight(DEFENDING)
    if not (volley.steps and volley.defends):
        volley = matchup.on_sight(1)
    if not volley.steps:
        volley = matchup.on_sight(0)
    reason = "lies in ambush" if volley.steps else "has nothing in range"
    return Intent(piece, reason, None, matchup, volley, seeks=True)


class Seeking:
    """One side's, for one round."""

    def __init__(self, outlook: Outlook) -> None:
        assert outlook.ground.layout is not None
        self._outlook, self._ground = outlook, outlook.ground
        self._survey = outlook.ground.layout.survey
        host = outlook.battle.units.get(outlook.fight.aboard or "")
        self._is_crew = host is not None and host.side == outlook.side
        self._boards = host is not None and not self._is_crew
        self._lost = [kind for kind in DEFENDED if kind in outlook.fight.held]
        self._parties: dict[int, Point | None] = {}
        """Where each is to search."""

    def intent(self, piece: Piece, conduct: Conduct) -> Intent:
        outlook, kind, here = self._outlook, piece.kind, (piece.x, piece.y)
        prey = [enemy for enemy in outlook.enemies if kind.against(enemy.as_target).peak]
        if (quarry := outlook.enemy(conduct.unit)) in prey and conduct.stance == "hunt":
            prey = [quarry]
        nearest = min(prey, key=lambda enemy: math.dist(here, (enemy.x, enemy.y)), default=None)
        # Of those that it has not seen, it can only guess that they are like itself.
        matchup = kind.against(nearest.as_target if nearest else piece.design.fresh_target)
        for goal, reason in self._errands(piece, conduct, prey, matchup) if kind.dash else ():
            if goal is not None and goal != here:
                return advance(piece, matchup, goal, reason)
        return ambush(piece, matchup)

    def _errands(
        self, piece: Piece, conduct: Conduct, prey: list[Piece], matchup: Matchup
    ) -> Iterator[Errand]:
        """The most pressing first."""
        outlook, ground, here = self._outlook, self._ground, (piece.x, piece.y)
        by_goal = outlook.follows_its_goal(piece) and outlook.goal.kind in ("drive_off", "hold")
        if self._is_crew and by_goal:
            yield from self._defence(piece, prey, matchup)
        elif conduct.stance == "guard":
            if (ward := outlook.ward(conduct)) and not self._is_by(piece, ward):
                goal = ground.nearest(here, [beside(ground, (ward.x, ward.y), here)])
                yield goal, "stays by the unit that it guards"
        elif conduct.stance in ("advance", "hunt"):
            yield self._toward(piece, prey, matchup)
            if matchup.attacks:
                yield ground.nearest(here, self._marks), "goes to where an enemy was last seen"
            if self._is_crew:
                yield self._to_rooms(here, self._lost, "retakes")
            elif self._boards and conduct.stance == "advance":
                yield from (self._to_rooms(here, kinds, "makes for") for kinds in self._wanted)
            if outlook.fight.has_sight:
                yield self._search(piece), "searches"

    def _is_by(self, piece: Piece, ward: Piece) -> bool:
        here, there = (piece.x, piece.y), (ward.x, ward.y)
        return (
            math.dist(here, there) <= piece.kind.dash and self._ground.line(here, there) != "wall"
        )

    def _toward(self, piece: Piece, prey: Sequence[Piece], matchup: Matchup) -> Errand:
        """The enemy that is nearest on foot, but no farther than the first place to fire from."""
        ground, here, step = self._ground, (piece.x, piece.y), piece.kind.step
        way = ground.way_to_nearest(here, [(enemy.x, enemy.y) for enemy in prey])
        if len(way) < 2:
            return None, ""
        there, lengths = way[-1], accumulate(map(math.dist, way, way[1:]))
        reach = min([each.attack.reach for each in matchup.on_sight(1).steps], default=0)
        stops = [
            place
            for place, metres in zip(way[1:-1], lengths, strict=False)
            if metres <= step and math.dist(place, there) <= reach
        ]
        if places := ground.in_view(there, set(stops)):
            return next(filter(places.__contains__, stops)), "moves to a line of fire"
        return way[-2] if len(way) > 2 else there, "closes on an enemy that its side can see"

    @cached_property
    def _marks(self) -> list[Point]:
        known = self._outlook.known
        places = [(m.x, m.y) for m in known.last_seen.values() if m.status == "active"]
        return [place for place in places if place not in known.checked]

    # Rooms

    @cached_property
    def _wanted(self) -> list[list[RoomKind]]:
        """By boarders, in order, the nearest of each list. The bridge takes the craft."""
        outlook = self._outlook
        goal, state = outlook.goal, outlook.battle.state
        if goal.kind == "destroy":
            return []
        wanted: list[list[RoomKind]] = [["bridge"]]
        outside = state.fights.get(state.units[outlook.fight.aboard or ""].fight or "")
        if goal.kind == "disable":
            wanted.insert(0, ["gun_deck" if goal.system == "weapons" else "engineering"])
        elif outside and any(unit.side == outlook.side for unit in state.active(outside.id)):
            wanted[0].append("engineering")  # A craft adrift is a help to their fleet.
        held = outlook.fight.held
        return [[kind for kind in kinds if held.get(kind) != outlook.side] for kinds in wanted]

    def _is_in(self, point: Point, kinds: Sequence[RoomKind]) -> bool:
        rooms = [self._ground.room_at(at) for at in named_rooms(self._ground, *kinds)]
        return (room := self._ground.room_at(point)) is not None and room in rooms

    def _to_rooms(self, here: Point, kinds: Sequence[RoomKind], deed: str) -> Errand:
        """One that stands in such a room and does not hold it has an unseen enemy there."""
        ground, survey = self._ground, self._survey
        if self._is_in(here, kinds):
            unseen = survey.room_of(here) & ~survey.seen_from([here])
            left = unseen & ~self._searched or unseen
            return survey.nearest(here, left, *ground.locked_and_barred()), "clears the room"
        places = {
            ground.nearest_place(at): kind
            for kind in kinds
            for at in named_rooms(ground, kind)
            if ground.room_at(at) is not None
        }
        goal = ground.nearest(here, list(places))
        return goal, f"{deed} {ROOM_WORDS[places[goal]]}" if goal else ""

    def _defence(self, piece: Piece, prey: list[Piece], matchup: Matchup) -> Iterator[Errand]:
        """It leaves its room only to retake another, and the bridge only if nobody else can go."""
        ground, here = self._ground, (piece.x, piece.y)
        goal, reason = self._toward(piece, prey, matchup)
        leaves = goal is not None and ground.room_at(goal) != ground.room_at(here)
        if not (leaves and self._is_in(here, DEFENDED)):
            yield goal, reason
        if self._lost and (self._all_are_on_the_bridge or not self._is_in(here, ["bridge"])):
            yield self._to_rooms(here, self._lost, "retakes")

    @cached_property
    def _all_are_on_the_bridge(self) -> bool:
        mobile = [piece for piece in self._outlook.friends if piece.kind.dash]
        return all(self._is_in((piece.x, piece.y), ["bridge"]) for piece in mobile)

    # Searching

    @cached_property
    def _searched(self) -> int:
        return self._survey.seen_from(self._outlook.known.looked_from)

    def _search(self, piece: Piece) -> Point | None:
        """A large side splits into parties. Each makes for the nearest place that is left to it."""
        friends, here = self._outlook.friends, (piece.x, piece.y)
        count = max(1, min(_MOST_PARTIES, len(friends) // _LEAST_IN_A_PARTY))
        party = friends.index(piece) * count // len(friends) if piece in friends else 0
        goal = self._parties.get(party)
        if goal is None or self._ground.nearest(here, [goal]) is None:
            survey, doors = self._survey, self._ground.locked_and_barred()
            left = ~(self._searched | survey.seen_from([here]))
            unclaimed = left & ~survey.seen_from(filter(None, self._parties.values()))
            goal = survey.nearest(here, unclaimed, *doors) or survey.nearest(here, left, *doors)
            self._parties[party] = goal
        return goal
