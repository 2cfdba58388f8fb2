"""A day: forces mend or move, and those that meet are due to fight."""

from msgspec import Struct
from msgspec.structs import replace

from combat.engine.errors import Refused
from combat.war.events import Change, DayBegan
from combat.war.following import Homecomings, came_home_from
from combat.war.house_rules import house_of
from combat.war.mending import mended
from combat.war.state import Force, Record, War
from combat.war.theatre import bound_for, free_members, standing


class Meeting(Struct, frozen=True):
    """Forces that are to fight at a place: in a new battle, or the `battle` under way there."""

    place: str
    forces: list[Force]
    records: list[Record]
    battle: str | None = None


def pass_day(change: Change, past: Homecomings) -> list[Meeting]:
    war = change.state
    change.emit(DayBegan(war.day + 1))
    members = war.members()
    free = [f for f in war.forces.values() if not any(r.battle for r in members[f.id])]
    # A force of wrecks and wounded neither shuts a yard nor blocks a route.
    armed = {key for key, records in members.items() if fit_to_fight(records)}
    sides_at: dict[str, set[str]] = {}
    on_route: dict[tuple[str, str], set[str]] = {}
    for force in (war.forces[key] for key in armed):
        if force.progress:
            on_route.setdefault((force.place, force.path[0]), set()).add(force.side)
        else:
            sides_at.setdefault(force.place, set()).add(force.side)
    house = house_of(war)
    for force in free:
        change.set_force(moved := _moved(war, force, on_route))
        if force.path and force.id in armed and not moved.held:
            on_route.setdefault((force.place, force.path[0]), set()).add(force.side)
        place = war.places[force.place]
        stayed = moved.place == place.id and not moved.progress
        is_served = {place.side, *sides_at.get(place.id, ())} <= {None, force.side}
        if stayed and is_served and (place.repairs or place.heals or place.rearms):
            for record in members[force.id]:
                change.set_record(mended(record, place, house, war.find_game(record.ruleset)))
    return _meetings(war, {force.id for force in free}, past)


def send(change: Change, force_id: str, battle: str, past: Homecomings) -> tuple[int, Meeting]:
    """Puts a force where a battle is. Returns how many rounds its way there counts for."""
    war = change.state
    force, engagement = war.force(force_id), war.battles.get(battle)
    if engagement is None or engagement.place is None or engagement.ended:
        raise Refused("no such battle is under way in the theatre")
    members = free_members(war, force)
    if not (records := fit_to_fight(members)):
        raise Refused(f"{force.name} has nobody who can fight")
    if _have_left(records, battle, past):
        raise Refused(f"{force.name} has withdrawn from {engagement.name}")
    days, bound = bound_for(war, force, engagement.place)
    came_from = (force.came_from, bound.place, *bound.path)[-2]
    change.set_force(
        force := Force(force.id, force.name, force.side, engagement.place, came_from=came_from)
    )
    return days * house_of(war)["rounds_a_day"], Meeting(force.place, [force], records, battle)


def fit_to_fight(records: list[Record]) -> list[Record]:
    """Those who are down come only as far as their craft brings them."""
    able = {record.id for record in records if record.status == "active"}
    return [record for record in records if record.id in able or record.carrier in able]


def _moved(war: War, force: Force, on_route: dict[tuple[str, str], set[str]]) -> Force:
    force = replace(force, held=False, joining=False)
    if not force.path:
        return replace(force, retreating=False)
    here, there = force.place, force.path[0]
    is_opposed = on_route.get((there, here), set()) - {force.side}
    if is_opposed and not (force.progress or force.retreating):
        return replace(force, held=True)
    if force.progress + 1 < war.neighbours[here][there]:
        return replace(force, progress=force.progress + 1)
    arrived = replace(force, place=there, came_from=here, retreating=False)
    return replace(arrived, path=force.path[1:], progress=0)


def _have_left(records: list[Record], battle: str, past: Homecomings) -> bool:
    """It still holds their units, so they cannot enter it again."""
    return any(came_home_from(battle, record, past) for record in records)


def _meetings(war: War, free: set[str], past: Homecomings) -> list[Meeting]:
    members = war.members()
    under_way = {each.place: each.id for each in war.battles.values() if not each.ended}
    found: dict[str, Meeting] = {}
    for force in standing(war):
        battle, records = under_way.get(force.place), fit_to_fight(members[force.id])
        has_left_it = battle is not None and _have_left(records, battle, past)
        if force.id in free and records and not has_left_it:
            meeting = found.setdefault(force.place, Meeting(force.place, [], [], battle))
            meeting.forces.append(force)
            meeting.records.extend(records)
    return [m for m in found.values() if m.battle or len({force.side for force in m.forces}) > 1]
