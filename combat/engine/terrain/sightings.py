"""Who sees whom. Every change is a `Sighted` event, and all else reads what those have left."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from combat.engine.events import (
    Event,
    SideChanged,
    Sighted,
    UnitArrived,
    UnitMoved,
    UnitTransferred,
)
from combat.engine.state import DoorState, Fight, Point, State, Unit
from combat.engine.terrain.ground import Ground, doors_known, ground_of

if TYPE_CHECKING:
    from combat.engine.battle import Battle

Sides = tuple[str, ...]
_ELSEWHERE = ("removed", "away", "spent", "coming")


def has_eyes(unit: Unit) -> bool:
    return unit.status == "active" and unit.form != "ordnance"


def eyes_of(state: State, units: Iterable[Unit]) -> dict[str, set[Point]]:
    """For every side, the places from which these look."""
    eyes: dict[str, set[Point]] = {side: set() for side in state.sides}
    for unit in filter(has_eyes, units):
        eyes[unit.side].add((unit.x, unit.y))
    return eyes


def look(
    battle: "Battle", fight_id: str, changed: Iterable[Unit] | None = None, *, doors: bool = True
) -> None:
    """Brings an open fight's sightings up to date.

    If only some units' lines have `changed`, it is enough to give each as it was and as it is.
    """
    state = battle.state
    fight = state.fights[fight_id]
    if not fight.has_sight or fight.status != "open":
        return
    ground = ground_of(state, fight)
    lookers = units = [unit for unit in state.members(fight_id) if unit.status not in _ELSEWHERE]
    eyes = eyes_of(state, units)
    if changed is not None:
        lookers = [unit for unit in changed if unit.fight == fight_id]
        units = _in_line_with(ground, lookers, units)
    for side, places in eyes.items() if len(units) > 2 else ():
        ground.prepare_lines([(unit.x, unit.y) for unit in units if unit.side != side], places)
    unseen = {unit.id: _blind_to(ground, unit.side, (unit.x, unit.y), eyes) for unit in units}
    _record(battle, fight_id, unseen, _door_news(state, ground, fight, lookers) if doors else {})


def _blind_to(ground: Ground, own: str, place: Point, eyes: dict[str, set[Point]]) -> Sides:
    blind: Sides = ()
    for side, places in eyes.items():
        if side != own and not ground.in_view(place, places):
            blind += (side,)
    return blind


def _in_line_with(ground: Ground, lookers: list[Unit], units: list[Unit]) -> list[Unit]:
    """They, and the enemies that they would see if every door were open."""
    own, in_line = {looker.id for looker in lookers}, set[Point]()
    for side in {looker.side for looker in lookers}:
        enemies = {(unit.x, unit.y) for unit in units if unit.side != side}
        eyes = [(looker.x, looker.y) for looker in lookers if looker.side == side]
        if len(eyes) > 2:
            ground.prepare_lines(eyes, enemies)
        for eye in eyes:
            in_line |= ground.not_walled_off(eye, enemies)
    return [unit for unit in units if unit.id in own or (in_line and (unit.x, unit.y) in in_line)]


def look_through(battle: "Battle", fight_id: str, doors: Sequence[str]) -> None:
    """After these have opened or shut."""
    fight = battle.state.fights[fight_id]
    ground, units = ground_of(battle.state, fight), battle.state.members(fight_id)
    if fight.has_sight:
        facing = [u for key in doors for u in units if key in ground.doors_faced((u.x, u.y))]
        look(battle, fight_id, facing)


def _door_news(
    state: State, ground: Ground, fight: Fight, lookers: list[Unit]
) -> dict[str, dict[str, DoorState]]:
    news: dict[str, dict[str, DoorState]] = {}
    for unit in lookers:
        if unit is not state.units[unit.id] or not has_eyes(unit):
            continue
        known, doors, place = doors_known(fight, unit.side), fight.doors, (unit.x, unit.y)
        faced = ground.doors_faced(place) if known != doors else []
        if [*map(known.get, faced)] != [*map(doors.get, faced)]:
            for key in ground.doors_seen_from(place):
                if known.get(key) != doors[key]:
                    news.setdefault(unit.side, {})[key] = doors[key]
    return news


def look_elsewhere(battle: "Battle") -> None:
    """For all units that are not in an open fight with sight."""
    state, unseen = battle.state, dict[str, Sides]()
    for unit in state.units.values():
        if not (unit.unseen_by or unit.aboard) or unit.status in _ELSEWHERE:
            continue
        fight = state.fights.get(unit.fight or "")
        if fight is None or not fight.has_sight:
            unseen[unit.id] = _unseen_on_arriving(state, unit)
        elif fight.outcome is not None:  # Whoever has won has the run of the place.
            knows = unit.side, fight.outcome.winner
            unseen[unit.id] = tuple([side for side in unit.unseen_by if side not in knows])
    _record(battle, None, unseen)


def _unseen_on_arriving(state: State, unit: Unit) -> Sides:
    """Nobody sees it among walls until they have looked. A craft with a plan hides passengers."""
    knows = [unit.side]
    if unit.fight is not None:
        if not state.fights[unit.fight].has_sight:
            return ()
    elif (craft := state.units.get(unit.aboard or "")) and craft.plan and not unit.post:
        knows.append(craft.side)
    else:
        return ()
    return tuple([side for side in state.sides if side not in knows])


def sight_before(battle: "Battle", event: Event) -> None:
    """A unit leaves a side's sight before it moves, so that the side never learns where it went.

    One that changes sides comes into its new side's sight first.
    """
    state = battle.state
    match event:
        case UnitArrived(unit=unit) if unseen := _unseen_on_arriving(state, unit):
            event.unit = replace(unit, unseen_by=unseen)
        case UnitTransferred(unit=key, fight=to, aboard=aboard):
            there = replace(state.units[key], fight=to, aboard=aboard, post=None)
            _record(battle, None, {key: _unseen_on_arriving(state, there)})
        case SideChanged(unit=key, side=side):
            _record(battle, None, {key: tuple(s for s in state.units[key].unseen_by if s != side)})
        case UnitMoved(unit=key, x=x, y=y):
            unit = state.units[key]
            fight = state.fights[unit.fight or ""]
            if unit.unseen_by and state.sides.keys() - unit.unseen_by <= {unit.side}:
                return
            ground, eyes = ground_of(state, fight), eyes_of(state, state.members(fight.id))
            lost = {*unit.unseen_by, *_blind_to(ground, unit.side, (x, y), eyes)} - {unit.side}
            _record(battle, fight.id, {key: tuple(filter(lost.__contains__, state.sides))})


def _record(
    battle: "Battle",
    fight_id: str | None,
    unseen: dict[str, Sides],
    doors: dict[str, dict[str, DoorState]] | None = None,
) -> None:
    units = battle.units
    changed = {key: sides for key, sides in unseen.items() if sides != units[key].unseen_by}
    if changed or doors:
        was = {key: units[key].unseen_by for key in changed}
        battle.emit(Sighted(fight_id, changed, was, doors or {}))
