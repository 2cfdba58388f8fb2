"""Who sees whom. Every change is a `Sighted` event, and all else reads what those have left."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from combat.engine.events import Event, Sighted, UnitArrived, UnitMoved, UnitTransferred
from combat.engine.state import DoorState, Fight, Point, State, Unit
from combat.engine.terrain.ground import Ground, doors_known, ground_of

if TYPE_CHECKING:
    from combat.engine.battle import Battle

Sides = tuple[str, ...]
_ELSEWHERE = ("removed", "away", "spent", "coming")


def has_eyes(unit: Unit) -> bool:
    return unit.status == "active" and unit.form != "ordnance"


def eyes_in(state: State, fight: Fight) -> dict[str, list[Point]]:
    """By side, the places from which it looks."""
    eyes: dict[str, list[Point]] = {side: [] for side in state.sides}
    for unit in filter(has_eyes, state.members(fight.id)):
        eyes[unit.side].append((unit.x, unit.y))
    return {side: places for side, places in eyes.items() if places}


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
    units = [unit for unit in state.members(fight_id) if unit.status not in _ELSEWHERE]
    watching = list(filter(has_eyes, units))
    lookers = units if changed is None else [u for u in changed if u.fight == fight_id]
    if changed is not None:
        units = _in_line_with(ground, lookers, units)
    blind: dict[str, list[str]] = {unit.id: [] for unit in units}
    for side in state.sides:
        others = [unit for unit in units if unit.side != side]
        eyes = [(unit.x, unit.y) for unit in watching if unit.side == side] if others else []
        seen = ground.seen_from([(unit.x, unit.y) for unit in others], eyes)
        for unit, by in zip(others, seen, strict=True):
            blind[unit.id] += () if by else (side,)
    looking = [u for u in lookers if u is state.units[u.id] and has_eyes(u)] if doors else []
    unseen = {key: tuple(sides) for key, sides in blind.items()}
    _record(battle, fight_id, unseen, _door_news(ground, fight, looking))


def _in_line_with(ground: Ground, lookers: list[Unit], units: list[Unit]) -> list[Unit]:
    """They, and the enemies that they would see if every door were open."""
    found = {looker.id for looker in lookers}
    for side in {looker.side for looker in lookers}:
        enemies = {unit.id: (unit.x, unit.y) for unit in units if unit.side != side}
        own = [(looker.x, looker.y) for looker in lookers if looker.side == side]
        for row in ground.layout.crossings(own, list(enemies.values())) if ground.layout else ():
            found.update([key for key, place in enemies.items() if not row[place].wall])
    return [unit for unit in units if unit.id in found or not ground.layout]


def look_through(battle: "Battle", fight_id: str, doors: Sequence[str]) -> None:
    """After these have opened or shut."""
    fight = battle.state.fights[fight_id]
    ground, units = ground_of(battle.state, fight), battle.state.members(fight_id)
    if fight.has_sight:
        look(
            battle,
            fight_id,
            [u for key in doors for u in units if ground.faces_door((u.x, u.y), key)],
        )


def _door_news(ground: Ground, fight: Fight, units: list[Unit]) -> dict[str, dict[str, DoorState]]:
    news: dict[str, dict[str, DoorState]] = {}
    for unit in units:
        known = doors_known(fight, unit.side)
        for key in ground.doors_seen_from((unit.x, unit.y)) if known != fight.doors else ():
            if known.get(key) != fight.doors[key]:
                news.setdefault(unit.side, {})[key] = fight.doors[key]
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


def hide_before(battle: "Battle", event: Event) -> None:
    """A unit leaves a side's sight before it moves, so that the side never learns where it went."""
    state = battle.state
    match event:
        case UnitArrived(unit=unit) if unseen := _unseen_on_arriving(state, unit):
            event.unit = replace(unit, unseen_by=unseen)
        case UnitTransferred(unit=key, fight=to, aboard=aboard):
            there = replace(state.units[key], fight=to, aboard=aboard, post=None)
            _record(battle, None, {key: _unseen_on_arriving(state, there)})
        case UnitMoved(unit=key, x=x, y=y):
            unit = state.units[key]
            fight = state.fights[unit.fight or ""]
            if unit.unseen_by and state.sides.keys() - unit.unseen_by <= {unit.side}:
                return
            ground, eyes = ground_of(state, fight), eyes_in(state, fight)
            lost = [
                side
                for side in state.sides
                if side != unit.side
                and (
                    side in unit.unseen_by or not ground.seen_from([(x, y)], eyes.get(side, ()))[0]
                )
            ]
            _record(battle, fight.id, {key: tuple(lost)})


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
