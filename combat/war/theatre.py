"""The map: the GM's changes to places, routes and forces, the ways between them, and sight."""

from collections.abc import Collection, Iterator
from heapq import heappop, heappush
from itertools import pairwise

from msgspec.structs import replace

from combat.engine.errors import Refused
from combat.engine.sheets.scalars import name_key
from combat.war import commands, events
from combat.war.events import Change
from combat.war.records import take_side
from combat.war.state import MAX_FORCES, MAX_PLACES, MAX_ROUTES, Force, Record, Sighting, War


def set_place(change: Change, command: commands.SetPlace) -> None:
    war, place = change.state, command.place
    place = replace(place, side=place.side and _spelt(war, place.side))
    if place != war.places.get(place.id):
        change.emit(events.PlaceSet(place))
    _check_count(war.places, MAX_PLACES, "places")


def remove_place(change: Change, command: commands.RemovePlace) -> None:
    war = change.state
    place = war.place(command.place)
    users = [force.name for force in war.forces.values() if place.id in (force.place, *force.path)]
    users += [
        each.name for each in war.battles.values() if each.place == place.id and not each.ended
    ]
    if users:
        raise Refused(f"{users[0]} is at {place.name}, or on its way there")
    for other in list(war.neighbours.get(place.id, ())):
        change.emit(events.RouteSet((place.id, other), None))
    change.emit(events.PlaceRemoved(place.id))


def set_route(change: Change, command: commands.SetRoute) -> None:
    war, route = change.state, command.route
    here, there = map(war.place, route.ends)
    if here is there:
        raise Refused("a route joins two different places")
    change.emit(events.RouteSet(route.ends, route.days))
    _check_count(war.routes, MAX_ROUTES, "routes")
    for force in list(war.forces.values()):
        if force.progress >= route.days and {force.place, force.path[0]} == set(route.ends):
            change.set_force(replace(force, progress=route.days - 1))


def remove_route(change: Change, command: commands.RemoveRoute) -> None:
    war, ends = change.state, set(command.ends)
    if command.ends[1] not in war.neighbours.get(command.ends[0], ()):
        raise Refused("there is no such route")
    for force in war.forces.values():
        if any(set(leg) == ends for leg in pairwise((force.place, *force.path))):
            raise Refused(f"{force.name} is going by that route")
    change.emit(events.RouteSet(command.ends, None))


def set_force(change: Change, command: commands.SetForce) -> None:
    war = change.state
    place, side = war.place(command.place).id, _spelt(war, command.side)
    force, old = Force(command.force, command.name, side, place), war.forces.get(command.force)
    if old is not None and (old.place, old.side) != (place, side):
        take_side(change, force, free_members(war, old))
    if old is not None and old.place == place:
        force = replace(old, name=force.name, side=side)
    change.set_force(force)
    _check_count(war.forces, MAX_FORCES, "forces")


def remove_force(change: Change, command: commands.RemoveForce) -> None:
    for record in free_members(change.state, change.state.force(command.force)):
        change.set_record(replace(record, force=None))
    change.emit(events.ForceRemoved(command.force))


def march(change: Change, command: commands.March) -> None:
    war = change.state
    force = replace(war.force(command.force), retreating=False, held=False)
    if command.to is None:
        change.set_force(replace(force, path=force.path[: bool(force.progress)]))
    else:
        change.set_force(bound_for(war, force, command.to)[1])


def free_members(war: War, force: Force) -> list[Record]:
    """Refuses if any is in a battle."""
    members = [record for record in war.records.values() if record.force == force.id]
    if battle := next((record.battle for record in members if record.battle), None):
        raise Refused(f"{force.name} is in {war.battles[battle].name}")
    return members


def bound_for(war: War, force: Force, goal: str) -> tuple[int, Force]:
    """The days that the quickest way takes, and the force on it. It turns round if that helps."""
    name = war.place(goal).name
    # Of two ways as quick it takes the one with fewer stops, where it might be waylaid.
    starts: list[tuple[int, int, tuple[str, ...]]] = [(0, 1, (force.place,))]
    if force.progress:
        here, there = force.place, force.path[0]
        left = war.neighbours[here][there] - force.progress
        starts = sorted([(left, 2, (here, there)), (force.progress, 2, (there, here))])
    reached = set()
    while starts:
        days, stops, way = heappop(starts)
        if way[-1] == goal:
            progress = force.progress if way[0] == force.place else left
            return days, replace(force, place=way[0], path=way[1:], progress=progress)
        if way[-1] not in reached:
            reached.add(way[-1])
            for place, more in war.neighbours.get(way[-1], {}).items():
                heappush(starts, (days + more, stops + 1, (*way, place)))
    raise Refused(f"no route leads {force.name} to {name}")


def way_back(war: War, force: Force) -> tuple[str, ...]:
    """Where a force falls back to, if any route leaves its place."""
    unsafe = {each.place for each in standing(war) if each.side != force.side}
    unsafe |= {key for key, place in war.places.items() if place.side not in (None, force.side)}
    unsafe -= {each.place for each in standing(war) if each.side == force.side}
    routes = war.neighbours.get(force.place, {})

    def preference(key: str) -> tuple[bool, bool, bool, int]:
        return (
            key in unsafe,
            key != force.came_from,
            war.places[key].side != force.side,
            routes[key],
        )

    return tuple(sorted(routes, key=preference)[:1])


def standing(war: War) -> Iterator[Force]:
    """The forces that are at a place, and not between two."""
    return (force for force in war.forces.values() if not force.progress)


def bodies(records: Collection[Record]) -> int:
    """How many of them are not aboard another."""
    keys = {record.id for record in records}
    return sum(record.carrier not in keys for record in records)


def look(change: Change) -> None:
    """A side sees who is at its own places, and wherever it has a force."""
    war = change.state
    if not war.places:
        return
    members, watched = war.members(), {side: set[str]() for side in war.seen}
    in_view: dict[str, dict[str, Sighting]] = {}
    for place in war.places.values():
        if place.side is not None:
            watched.setdefault(place.side, set()).add(place.id)
    for force in standing(war):
        if records := members[force.id]:
            watched.setdefault(force.side, set()).add(force.place)
        if records and not (force.joining and any(record.battle for record in records)):
            sighting = Sighting(force.name, force.side, force.place, bodies(records), war.day)
            in_view.setdefault(force.place, {})[force.id] = sighting
    for side, places in watched.items():
        known = war.seen.get(side, {})
        now: dict[str, Sighting | None] = {
            k: None for k, old in known.items() if old.place in places
        }
        for key in sorted(places):
            now |= {k: each for k, each in in_view.get(key, {}).items() if each.side != side}
        if news := {key: each for key, each in now.items() if each != known.get(key)}:
            change.emit(events.Sighted(side, news))


def spelling(war: War) -> dict[str, str]:
    """The names of the war's sides, by their `name_key`. The map's spelling comes first."""
    recorded = dict.fromkeys([record.unit.side for record in war.records.values()])
    mapped = {each.side for each in war.places.values()} | {f.side for f in war.forces.values()}
    return {name_key(name): name for name in (*recorded, *mapped) if name}


def _spelt(war: War, side: str) -> str:
    return spelling(war).get(name_key(side), side)


def _check_count(things: Collection[object], most: int, what: str) -> None:
    if len(things) > most:
        raise Refused(f"a theatre has at most {most:,} {what}")
