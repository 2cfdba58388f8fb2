"""A move among walls: along a route, through doors, until something stops it."""

from collections.abc import Callable, Sequence

from combat.engine.battle import Battle
from combat.engine.display import Route
from combat.engine.errors import Refused
from combat.engine.events import Acted, DoorSet, Noted, UnitMoved
from combat.engine.geometry import bearing, nearest_facing, path_length
from combat.engine.state import Action, Point, Unit
from combat.engine.terrain.ground import Ground, Stop, ground_of
from combat.engine.terrain.sightings import eyes_of, has_eyes, look, look_through

BLOCKED, BEHIND_GLASS = "a wall is in the way", "a window is in the way"

Watch = Callable[[Battle, Unit, Point], bool]
"""Whether a held shot would go at the unit, were it there."""
Fire = Callable[[Battle, str], None]
"""Lets the held shots go at the unit with this id."""


class Way:
    """A route as the unit's side would plan it."""

    def __init__(self, battle: Battle, unit: Unit, action: Action) -> None:
        body = battle.state.body(unit)
        self._ground = ground_of(battle.state, battle.fight_of(unit), unit.side)
        goal, self._beside = action.to, action.to is None
        if goal is None:
            target = battle.target(unit, action)
            if target.fight != body.fight:
                raise Refused(f"{target.name} is not on this map: pick a place")
            goal = target.x, target.y
        path = self._ground.route((body.x, body.y), goal)
        if path is None:
            raise Refused("there is no way there")
        self.path = path

    def stops(self, metres: float) -> Sequence[Stop]:
        stops = self._ground.stops(self.path, metres)
        return stops[:-1] if stops and self._beside and stops[-1].point == self.path[-1] else stops

    def shown(self, metres: float, moves: int) -> Route:
        ends = move_ends(self._ground, self.path, metres, moves, beside=self._beside)
        return Route(self.path, tuple(ends or self.path[:1]), round(path_length(self.path)))


def move_ends(
    ground: Ground, path: tuple[Point, ...], metres: float, moves: int, *, beside: bool = False
) -> list[Point]:
    """Where each of so many moves along a route would end, up to any locked door."""
    ends: list[Point] = []
    while len(ends) < moves:
        corners, here = 0, path[0]
        for stop in ground.stops(path, metres):
            locked = any(ground.door(key) == "locked" for key in stop.doors)
            if locked or (beside and stop.point == path[-1]):
                break
            corners, here = corners + stop.is_corner, stop.point
        if here == path[0]:
            break
        ends.append(here)
        path = here, *path[corners + 1 :]
    return ends


class Walk:
    """Without `watch` and `fire`, no held shot goes off."""

    def __init__(
        self, battle: Battle, unit: Unit, watch: Watch | None = None, fire: Fire | None = None
    ) -> None:
        body = battle.state.body(unit)
        self._battle, self._id, self._side = battle, body.id, unit.side
        self._fight_id, self._watch, self._fire = body.fight or "", watch, fire
        self._pending: list[Stop] = []
        """Those that it has passed since its last event."""
        self._has_moved = False
        members = battle.state.members(self._fight_id)
        self._enemies = [unit for unit in members if unit.side != self._side and has_eyes(unit)]
        self._unseen = [u.id for u in self._enemies if self._side in u.unseen_by and not u.hidden]

    def go(self, stops: Sequence[Stop], facing: int | None) -> bool:
        """Whether it may go on with a further move."""
        battle, state, units = self._battle, self._battle.state, self._battle.units
        fight = state.fights[self._fight_id]
        has_sight, ground = fight.has_sight, ground_of(state, fight)
        eyes = {s: own for s, own in eyes_of(state, self._enemies).items() if own and has_sight}
        places = set[Point]().union(*eyes.values())
        lurking = {(units[key].x, units[key].y) for key in self._unseen}
        ground.prepare_lines([stop.point for stop in stops], places)
        watchers = eyes.keys() - set(units[self._id].unseen_by)
        for stop in stops:
            if stop.doors and not ground.are_open(stop.doors):
                if not self._open(stop.doors):
                    return False
                ground = ground_of(state, state.fights[self._fight_id])
                watchers = eyes.keys() - set(units[self._id].unseen_by)
            in_view = ground.in_view(stop.point, places)
            if has_sight and not (in_view or watchers):
                self._pending.append(stop)
                continue
            were, watchers = watchers, {s for s, own in eyes.items() if not in_view.isdisjoint(own)}
            if were - watchers and not self._settle(pauses=False):
                return False
            self._pending.append(stop)
            exposed = in_view or not has_sight
            shot_at = exposed and self._watch and self._watch(battle, units[self._id], stop.point)
            pauses = bool(shot_at or in_view & lurking)
            if (pauses or were != watchers) and not self._settle(pauses=pauses):
                return False
        return self._settle(facing)

    def _open(self, doors: tuple[str, ...]) -> bool:
        battle = self._battle
        if not self._settle(pauses=False):  # Opening the door shows it all that it can see there.
            return False
        ground = ground_of(battle.state, battle.state.fights[self._fight_id])
        if any(ground.door(key) in ("locked", "secret") for key in doors):
            look(battle, self._fight_id, [battle.units[self._id]])
            battle.emit(Acted(self._id, "is stopped by a locked door"))
            return False
        open_on_the_way(battle, battle.units[self._id], doors)
        look_through(battle, self._fight_id, doors)
        return self._take_in()

    def _settle(self, facing: int | None = None, *, pauses: bool = True) -> bool:
        """Records how far it has come, and notes the doors if it pauses. Whether it may go on."""
        body, stops, self._pending = self._battle.units[self._id], self._pending, []
        if not stops and facing in (None, body.facing):
            if pauses and self._has_moved:
                look(self._battle, self._fight_id, [body])
            return True
        corners = [(body.x, body.y), *(stop.point for stop in stops[:-1] if stop.is_corner)]
        end = stops[-1].point if stops else corners[0]
        via = tuple(corners[1:])
        if facing is None:
            facing = nearest_facing(bearing(corners[-1], end))
        self._battle.emit(UnitMoved(body.id, *end, facing, via=via, onward=self._has_moved))
        self._has_moved = True
        look(self._battle, self._fight_id, [body, self._battle.units[self._id]], doors=pauses)
        return self._take_in()

    def _take_in(self) -> bool:
        battle, units = self._battle, self._battle.units
        halts = any(self._side not in units[key].unseen_by for key in self._unseen)
        if halts:
            look(battle, self._fight_id, [units[self._id]])
            battle.emit(Acted(self._id, "stops at the sight of an enemy"))
        if self._fire:
            self._fire(battle, self._id)
        body = units[self._id]
        return not halts and body.can_act and body.fight == self._fight_id


def has_line(battle: Battle, unit: Unit, target: Unit) -> bool:
    body, ground = battle.state.body(unit), ground_of(battle.state, battle.fight_of(unit))
    return ground.line((body.x, body.y), (target.x, target.y)) != "wall"


def check_within_touch(battle: Battle, body: Unit, other: Unit) -> None:
    """No blow, aid or boarding passes a window."""
    fight = battle.state.fights[body.fight or ""]
    if not fight.plan or other.fight != fight.id:
        return
    if ground_of(battle.state, fight).has_window((body.x, body.y), (other.x, other.y)):
        raise Refused(BEHIND_GLASS)


def check_straight(battle: Battle, unit: Unit, action: Action, *, moves: bool) -> None:
    """Holds a game's own moves and attacks to a plan, which it need not know of."""
    body, fight = battle.state.body(unit), battle.fight_of(unit)
    if fight.plan is None:
        return
    target, ground = battle.units.get(action.target or ""), ground_of(battle.state, fight)
    if moves and action.to is not None and not ground.allows_straight((body.x, body.y), action.to):
        raise Refused(BLOCKED)
    if target is not None and target.fight == fight.id and not has_line(battle, unit, target):
        raise Refused(BLOCKED)


def open_on_the_way(battle: Battle, body: Unit, doors: tuple[str, ...]) -> None:
    fight = battle.fight_of(body)
    for key in doors:
        if ground_of(battle.state, fight).door(key) == "shut":
            with battle.causing(Acted(body.id, "opens a door")):
                battle.emit(DoorSet(fight.id, key, "open"))


def step_out_of_walls(battle: Battle, fight_id: str) -> None:
    """For those that were put in a wall, or had one drawn over them."""
    state = battle.state
    ground = ground_of(state, state.fights[fight_id])
    for unit in state.members(fight_id) if ground.layout else ():
        if unit.form != "ordnance" and not unit.is_gone and not ground.can_stand((unit.x, unit.y)):
            with battle.causing(Noted(f"{unit.name} cannot stand in a wall or a doorway", True)):
                battle.emit(
                    UnitMoved(unit.id, *ground.nearest_place((unit.x, unit.y)), unit.facing)
                )
