"""A craft's named rooms: where people come in, and what it does when boarders hold one."""

from collections.abc import Collection, Iterator, Sequence
from itertools import chain, cycle, pairwise

from combat.engine.battle import Battle
from combat.engine.conditions import add_condition, lift_condition
from combat.engine.events import RoomsHeld
from combat.engine.state import Condition, DeckPlan, Fight, FinePoint, Form, Point, RoomKind, State
from combat.engine.terrain.ground import Ground, ground_of

EFFECTS: dict[RoomKind, Condition] = {
    "engineering": Condition("Stopped by boarders", stops="moves"),
    "gun_deck": Condition("Silenced by boarders", stops="attacks"),
    "hangar": Condition("Kept from launching by boarders", stops="launches"),
    "airlock": Condition("Cut off by boarders", stops="docking"),
}
ROOM_WORDS: dict[RoomKind, str] = {
    "airlock": "the airlock",
    "hangar": "the hangar",
    "bridge": "the bridge",
    "engineering": "engineering",
    "gun_deck": "the gun deck",
}
DEFENDED: tuple[RoomKind, ...] = ("bridge", "engineering", "gun_deck")


def named_rooms(ground: Ground, *kinds: RoomKind) -> list[FinePoint]:
    rooms = ground.layout.plan.rooms if ground.layout else ()
    return [room.at for kind in kinds for room in rooms if room.kind == kind]


def is_shut_out(ground: Ground, point: FinePoint, *, aboard: bool) -> bool:
    """Whether it lies outside a hull or a map's frame. Around a building, one can stand."""
    layout = ground.layout
    if layout is None or ground.room_at(point) is not None or not len(layout.rooms):
        return False
    plan = layout.plan
    # A few walls or pillars on their own are no hull.
    if plan.square and ((aboard and (plan.doors or plan.rooms)) or _is_framed(plan)):
        return True
    start, goals = ground.nearest_place(point), (ground.nearest_place(r.at) for r in plan.rooms)
    return bool(plan.rooms) and not any(ground.route(start, goal) for goal in goals)


def is_sealed_off(ground: Ground, point: Point) -> bool:
    """Whether no door, even a secret one, joins it to the part of the plan that has the most."""
    if ground.layout is None or not ground.layout.doors:
        return False
    lattice = ground.layout.lattice
    own, main = lattice.node(ground.nearest_place(point)), lattice.node(lattice.way_in)
    return own is None or main is None or not lattice.are_joined(own, main, frozenset())


def _is_framed(plan: DeckPlan) -> bool:
    walls = {frozenset((wall.start, wall.end)) for wall in plan.walls}
    east, south = max(map(max, walls), default=(0, 0))
    frame = pairwise([(0, 0), (east, 0), (east, south), (0, south), (0, 0)])
    return walls.issuperset(map(frozenset, frame))


def places_around(ground: Ground, point: FinePoint) -> Iterator[Point]:
    """Without end: those in its room, nearest first, then beyond the doors, then all again."""
    layout, first = ground.layout, ground.nearest_place(point)
    if layout is None or (node := layout.lattice.node(first)) is None:
        return cycle([first])
    barred = frozenset(layout.doors), layout.secret
    rings = (map(tuple, layout.lattice.by_distance([node], doors).tolist()) for doors in barred)
    return cycle(chain.from_iterable(rings))


def free_place(places: Iterator[Point], taken: set[Point]) -> Point:
    """The next that is not taken, which it then is. When all are, units share."""
    for _, place in zip(range(2 * len(taken) + 1), places, strict=False):
        if place not in taken:
            break
    taken.add(place)
    return place


def _farthest_from(ground: Ground, points: Sequence[FinePoint]) -> FinePoint:
    assert ground.layout is not None
    lattice = ground.layout.lattice
    nodes = [node for p in points if (node := lattice.node(ground.nearest_place(p))) is not None]
    x, y = lattice.by_distance(nodes, ground.layout.secret)[-1].tolist() if nodes else points[0]
    return x, y


def _ways_in(ground: Ground, form: Form) -> list[FinePoint]:
    assert ground.layout is not None
    kinds: tuple[RoomKind, ...] = ("airlock", "hangar")
    if named := named_rooms(ground, *(kinds if form == "person" else reversed(kinds))):
        return named[:1]
    defended = named_rooms(ground, *DEFENDED)
    return [_farthest_from(ground, defended) if defended else ground.layout.lattice.way_in]


def _posts(ground: Ground, form: Form) -> list[FinePoint]:
    named = (form != "person" and named_rooms(ground, "hangar")) or named_rooms(ground, *DEFENDED)
    return named or [_farthest_from(ground, _ways_in(ground, "person"))]


def arrival_places(
    ground: Ground, party: Sequence[Form], *, from_outside: bool, taken: Collection[Point] = ()
) -> list[Point]:
    """People come in at the airlock, and craft in the hangar. Defenders share out their rooms.

    With none named, boarders come in at the west end, and defenders wait farthest from there.
    """
    find, used = _ways_in if from_outside else _posts, set(taken)
    rooms = {
        form: cycle([places_around(ground, p) for p in find(ground, form)]) for form in {*party}
    }
    return [free_place(next(rooms[form]), used) for form in party]


def _holders(state: State, fight: Fight) -> dict[RoomKind, str]:
    """A room changes hands when only one side stands in it. The craft's own side is left out."""
    ground, inside = ground_of(state, fight), dict[int | None, set[str]]()
    for unit in state.members(fight.id):
        if unit.holds_ground:
            inside.setdefault(ground.room_at((unit.x, unit.y)), set()).add(unit.side)
    inside.pop(None, None)
    held = {}
    for kind in (*EFFECTS, "bridge"):
        rooms = named_rooms(ground, kind)
        sides = set().union(*[inside.get(ground.room_at(point), ()) for point in rooms])
        side = sides.pop() if len(sides) == 1 else fight.held.get(kind)
        if rooms and side not in (None, state.units[fight.aboard or ""].side):
            held[kind] = side
    return held


def update_held_rooms(battle: Battle, fight_id: str) -> None:
    """Once a fight aboard is over, nobody holds any."""
    state = battle.state
    fight = state.fights[fight_id]
    if fight.aboard is None or not (fight.plan or fight.held):
        return
    held = _holders(state, fight) if fight.status == "open" else {}
    if held == fight.held:
        return
    changes = {k: held.get(k) for k in (*EFFECTS, "bridge") if held.get(k) != fight.held.get(k)}
    with battle.causing(RoomsHeld(fight_id, changes)):
        for kind in [kind for kind in EFFECTS if (kind in held) != (kind in fight.held)]:
            craft = battle.units[fight.aboard]
            if kind in held:
                add_condition(battle, craft, EFFECTS[kind])
            else:
                lift_condition(battle, craft, EFFECTS[kind].name)
