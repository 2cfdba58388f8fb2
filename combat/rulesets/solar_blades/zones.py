"""Zones along a line or rooms on a plan, the bands between them, and moving."""

import math
from collections.abc import Iterable

from combat.engine.battle import Battle
from combat.engine.display import Choice, Option, Reach
from combat.engine.errors import Impossible, Refused
from combat.engine.events import UnitMoved
from combat.engine.geometry import Line, bearing, nearest_facing, toward
from combat.engine.ruleset import Verb
from combat.engine.state import Action, Point, Unit
from combat.engine.terrain.ground import ground_of
from combat.rulesets.shared.aid import AidToTheFallen
from combat.rulesets.shared.conditions import has_condition
from combat.rulesets.shared.posts import PILOT, check_post, hindrance
from combat.rulesets.shared.targets import aimed_at, chosen_place, nearest_enemies
from combat.rulesets.shared.terrain import check_no_wall, two_moves
from combat.rulesets.solar_blades.stats import BANDS, stats_of

ZONE = 10
"""Zone n lies at x = n * ZONE. It is a place on the map, and stands for no real length."""
FASTER = "Boosted for speed"
DISTANT = len(BANDS) - 1


def zone_at(x: int) -> int:
    return (x + ZONE // 2) // ZONE


def band_between(one: int, other: int) -> int:
    """The same zone is close, the next is short, and four or more away is distant."""
    return gap if (gap := abs(one - other)) < DISTANT else DISTANT


def line_across(battle: Battle, body: Unit, start: int, end: int) -> Line:
    fight = battle.state.fights[body.fight or ""]
    if not (fight.setup.terrain or fight.plan):
        return "clear"
    return ground_of(battle.state, fight).line((start * ZONE, 0), (end * ZONE, 0))


def in_rooms(battle: Battle, body: Unit) -> bool:
    return battle.state.fights[body.fight or ""].now.grid.layout == "rooms"


def range_to(battle: Battle, body: Unit, target: Unit) -> tuple[int, Line]:
    """The band, and what lies in the way. On a plan, a long room counts as several."""
    if body.aboard == target.id:
        return 0, "clear"
    fight = battle.state.fights[body.fight or ""]
    if fight.now.grid.layout != "rooms":
        zone, other = zone_at(body.x), zone_at(target.x)
        return band_between(zone, other), line_across(battle, body, zone, other)
    ground = ground_of(battle.state, fight)
    here, there = (body.x, body.y), (target.x, target.y)
    lengths = int(math.dist(here, there) // battle.house["room_length"])
    return min(max(len(ground.doors_between(here, there)), lengths), DISTANT), ground.line(
        here, there
    )


class CloseAid(AidToTheFallen):
    def check_reach(self, battle: Battle, unit: Unit, patient: Unit) -> None:
        band, line = range_to(battle, unit, patient)
        if band:
            raise Refused(f"out of range: {BANDS[band]}, and aid needs close")
        check_no_wall(line)


def step_toward(start: int, goal: int) -> int:
    return start + (goal > start) - (goal < start)


def can_move(battle: Battle, unit: Unit, body: Unit) -> bool:
    return not stats_of(body).fixed and not hindrance(battle, unit, body, PILOT)


def check_mobile(battle: Battle, unit: Unit) -> Unit:
    """Returns what the unit would move."""
    body = check_post(battle, unit, PILOT)
    if stats_of(body).fixed:
        raise Impossible(f"{body.name} is fixed in place")
    return body


def head_for(battle: Battle, unit: Unit, goal: Point) -> tuple[Action, ...]:
    """A Movement, and the Action spent as another."""
    body, moves = battle.state.body(unit), list[Action]()
    if not can_move(battle, unit, body):
        return ()
    if in_rooms(battle, body):
        return two_moves(battle, body, goal, ZONE)
    here, end, most = zone_at(body.x), zone_at(goal[0]), 2 + has_condition(body, FASTER)
    while here != end and len(moves) < most:
        there = step_toward(here, end)
        if line_across(battle, body, here, there) == "wall":
            break
        moves.append(Action("move", to=(there * ZONE, body.y)))
        here = there
    return tuple(moves)


class Move(Verb):
    """A Movement crosses one zone: `to` a neighbour, or toward wherever `target` then is.

    On a plan it goes as many metres as a zone is drawn wide.
    """

    name = "move"
    label = "Move"
    rehearsed = True
    retargets = True
    moves = True

    def pace(self, battle: Battle, unit: Unit) -> float:
        check_mobile(battle, unit)
        return ZONE

    def choices(self, battle: Battle, unit: Unit) -> Iterable[Choice]:
        body = battle.state.body(unit)
        if not can_move(battle, unit, body):
            return
        if in_rooms(battle, body):
            reach = (Reach(self.label, ZONE, "move"),)
            yield Choice(self.label, Action(self.name), "point", reach=reach)
            return
        here = zone_at(body.x)
        steps = {zone: (zone * ZONE, body.y) for zone in (here - 1, here + 1)}
        elsewhere = [enemy for enemy in nearest_enemies(battle, unit) if zone_at(enemy.x) != here]
        options = aimed_at(elsewhere, Action(self.name), "Toward ")
        options += tuple(
            Option(Action(self.name, to=to), f"To zone {n}") for n, to in steps.items()
        )
        points = [to for n, to in steps.items() if line_across(battle, body, here, n) != "wall"]
        hint = "Cross one zone"
        yield Choice(self.label, Action(self.name), "point", hint, options, (), tuple(points))

    def check(self, battle: Battle, unit: Unit, action: Action) -> None:
        body = check_mobile(battle, unit)
        if in_rooms(battle, body):
            chosen_place(battle, unit, action)
            return
        here, there = zone_at(body.x), self._destination(battle, unit, body, action)
        if abs(there - here) > 1:
            raise Refused(f"too far: {abs(there - here)} zones, and a Movement crosses one")
        check_no_wall(line_across(battle, body, here, there))

    def perform(self, battle: Battle, unit: Unit, action: Action) -> None:
        body = battle.state.body(unit)
        if in_rooms(battle, body):
            place, start = chosen_place(battle, unit, action), (body.x, body.y)
            end = toward(start, (place.x, place.y) if isinstance(place, Unit) else place, ZONE)
            battle.emit(UnitMoved(body.id, *end, nearest_facing(bearing(start, end))))
            return
        here, there = zone_at(body.x), self._destination(battle, unit, body, action)
        if there != here:
            battle.emit(UnitMoved(body.id, there * ZONE, body.y, 90 if there > here else 270))

    def describe(self, battle: Battle, unit: Unit, action: Action) -> str:
        if action.to is None:
            return "Close in"
        fight = battle.state.stage(unit)
        return self.label if fight and fight.plan else f"Move to zone {zone_at(action.to[0])}"

    def _destination(self, battle: Battle, unit: Unit, body: Unit, action: Action) -> int:
        place = chosen_place(battle, unit, action)
        if isinstance(place, Unit):
            return step_toward(zone_at(body.x), zone_at(place.x))
        return zone_at(place[0])
