"""Who sees whom. Every change is a `Sighted` event, and all else reads what those have left."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from msgspec.structs import replace

from combat.engine.events import Event, Sighted, UnitArrived, UnitMoved, UnitTransferred
from combat.engine.state import DoorState, Fight, Point, State, Unit
from combat.engine.terrain.ground import Ground, doors_known, ground_of

if TYPE_CHECKING:
    from combat.engine.battle import Battle

Sides = tuple[str, ...]
_ELSEWHERE = ("removed", "away", "spent")


def has_eyes(unit: Unit) -> bool:
    return unit.status == "active" and unit.form != "ordnance"


def eyes_in(state: State, fight: Fight) -> dict[str, list[Point]]:
    """By side, the places from which it looks."""
    eyes: dict[str, dict[Point, None]] = {}
    for unit in filter(has_eyes, state.members(fight.id)):
        eyes.setdefault(unit.side, {})[unit.x, unit.y] = None
    return {side: list(places) for side, places in eyes.items()}


def look(battle: "Battle", fight_id: str) -> None:
    """Brings an open fight's sightings up to date, after anything that may have changed them."""
    state = battle.state
    fight = state.fights[fight_id]
    if not fight.has_sight or fight.status != "open":
        return
    ground, eyes = ground_of(state, fight), eyes_in(state, fight)
    members = [unit for unit in state.members(fight_id) if unit.status not in _ELSEWHERE]
    seen: dict[str, set[Point]] = {side: set() for side in state.sides}
    for side, own in eyes.items():
        places = list({(unit.x, unit.y) for unit in members if unit.side != side})
        seen[side].update(*ground.seen_from(own, places))
    unseen = {
        unit.id: tuple([s for s in seen if s != unit.side and (unit.x, unit.y) not in seen[s]])
        for unit in members
    }
    doors = {side: _door_news(ground, doors_known(fight, side), own) for side, own in eyes.items()}
    _record(battle, fight_id, unseen, {side: news for side, news in doors.items() if news})


def _door_news(
    ground: Ground, known: Mapping[str, DoorState], eyes: list[Point]
) -> dict[str, DoorState]:
    if known == ground.doors:
        return {}
    seen = (key for eye in eyes for key in ground.doors_seen_from(eye))
    return {key: ground.door(key) for key in seen if known.get(key) != ground.door(key)}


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


def hide_before(battle: "Battle", event: Event) -> None:
    """A unit leaves a side's sight before it moves, so that the side never learns where it went."""
    state = battle.state
    match event:
        case UnitArrived(unit=unit) if unseen := _unseen_on_arriving(state, unit):
            event.unit = replace(unit, unseen_by=unseen)
        case UnitTransferred(unit=key, fight=to, aboard=aboard):
            there = replace(state.units[key], fight=to, aboard=aboard, post=None)
            _record(battle, None, {key: _unseen_on_arriving(state, there)})
        case UnitMoved(unit=key):
            unit = state.units[key]
            fight = state.fights[unit.fight or ""]
            seeing = sides_that_see(
                ground_of(state, fight), eyes_in(state, fight), event.x, event.y
            )
            lost = [s for s in state.sides if s in unit.unseen_by or s not in (unit.side, *seeing)]
            _record(battle, fight.id, {key: tuple(lost)})


def sides_that_see(
    ground: Ground, eyes: Mapping[str, list[Point]], x: int, y: int
) -> Iterable[str]:
    return [side for side, own in eyes.items() if ground.seen_from([(x, y)], own)[0]]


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
