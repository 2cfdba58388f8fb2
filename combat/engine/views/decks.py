"""What one side is shown of a plan, its doors, and what is out of sight."""

from msgspec.structs import replace

from combat.engine.audience import Sight
from combat.engine.display import DeckView, DoorView, FieldOfView, LastSeenView, PlanView, RoomView
from combat.engine.state import DeckPlan, DoorState, Fight, Knowledge, State, Unit
from combat.engine.terrain.ground import ground_of, layout_of
from combat.engine.terrain.sightings import has_eyes

_KNOWS_NOTHING = Knowledge()


def plan_view(plan: DeckPlan, *, gm: bool) -> PlanView:
    """Made once, so that patches can tell at a glance that it has not changed."""
    kept: dict[bool, PlanView] = plan.__dict__.setdefault("views", {})
    if gm not in kept:
        from combat.engine.terrain.editing import as_known_to_all  # noqa: PLC0415 (slow to load)

        shown = plan if gm else as_known_to_all(plan)
        kept[gm] = PlanView(shown, _rooms(shown))
    return kept[gm]


def _rooms(plan: DeckPlan) -> tuple[RoomView, ...]:
    layout = layout_of(plan)
    rooms = [RoomView(rings, at) for rings, at in layout.room_outlines()]
    for named in plan.rooms:
        number = layout.room_at(named.at)
        view = RoomView((), named.at, named.label, named.kind)
        if number is None or rooms[number].kind is not None:
            rooms.append(view)
        else:
            rooms[number] = replace(view, rings=rooms[number].rings)
    return tuple(rooms)


def deck_view(state: State, fight: Fight, sight: Sight) -> DeckView | None:
    if fight.plan is None and not fight.has_sight:
        return None
    sides = sight.limited_to(state) if fight.has_sight else ()
    memories = [fight.known.get(side, _KNOWS_NOTHING) for side in sides]
    doors = {}
    layout = ground_of(state, fight).layout
    for key, door in layout.doors.items() if layout else ():
        states: set[DoorState | None] = {each.doors.get(key) for each in memories} or {
            fight.doors[key]
        }
        known = states.pop() if len(states) == 1 else None
        if sight.gm or (known or door.state) != "secret":
            doors[key] = DoorView(door.start, door.end, known)
    return DeckView(
        doors,
        _last_seen(state, sight, memories),
        fight.held,
        dim=bool(sides) and layout is not None and fight.status != "ended",
    )


def _last_seen(state: State, sight: Sight, memories: list[Knowledge]) -> dict[str, LastSeenView]:
    marks = {}
    for key, mark in memories[0].last_seen.items() if memories else ():
        unit = state.units[key]
        shared = all(each.last_seen.get(key) == mark for each in memories)
        if shared and not sight.sees(state, unit):
            marks[key] = LastSeenView(
                mark.name, mark.side, unit.symbol, mark.x, mark.y, mark.status
            )
    return marks


def field_of_view(state: State, unit: Unit, sight: Sight) -> FieldOfView | None:
    """A spectator of several sides gets none, since each would show where its unit stands."""
    fight = state.fights.get(unit.fight or "")
    if fight is None or not fight.has_sight or fight.status == "ended" or not has_eyes(unit):
        return None
    if sight.limited_to(state) != (unit.side,):
        return None
    ground = ground_of(state, fight, unit.side)
    return FieldOfView(ground.outline_seen_from((unit.x, unit.y))) if ground.layout else None
