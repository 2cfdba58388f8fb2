"""What walls add to a menu: routes, places to make for, and shots at the first enemy seen."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from heapq import nsmallest
from itertools import islice
from math import hypot

from msgspec.structs import replace

from combat.engine.battle import Battle
from combat.engine.conditions import is_a_move
from combat.engine.display import Choice, Option, Preview, Route
from combat.engine.errors import Refused
from combat.engine.geometry import length_text
from combat.engine.rounds.held_shots import waits_for_sight
from combat.engine.rounds.turns import rehearse, routed_pace, verb_for
from combat.engine.ruleset import Verb
from combat.engine.state import Action, Unit
from combat.engine.tactics.probe import is_allowed
from combat.engine.terrain.ground import ground_of, has_routes
from combat.engine.terrain.walking import Way

_FIRST_SEEN = "First enemy seen"
_SHORTCUTS = 3
_MOST_MOVES = 4


def choices_among_walls(battle: Battle, unit: Unit, verb: Verb) -> Iterator[Choice]:
    """The verb's own, which on open ground stay as they are."""
    walled = has_routes(battle.fight_of(unit))
    for choice in verb.choices(battle, unit):
        if walled and waits_for_sight(verb) and choice.needs == "option":
            waiting = Option(replace(choice.action, on_sight=True), _FIRST_SEEN)
            yield replace(choice, options=(*choice.options, waiting))
        elif walled and choice.needs == "point" and (pace := _pace(battle, unit, verb)):
            hint = f"Up to {length_text(int(pace))}, by the shortest way."
            options = tuple(_shortcuts(battle, unit, choice.action))
            yield replace(choice, hint=hint, options=options, reach=(), points=(), routed=True)
        else:
            yield choice


def _pace(battle: Battle, unit: Unit, verb: Verb) -> float | None:
    try:
        return verb.pace(battle, unit)
    except Refused:
        return None


def _shortcuts(battle: Battle, unit: Unit, move: Action) -> Iterator[Option]:
    state, body, fight = battle.state, battle.state.body(unit), battle.fight_of(unit)
    for enemy in islice(battle.nearest_enemies(unit), _SHORTCUTS):
        yield Option(replace(move, target=enemy.id), f"Toward {enemy.name}")
    marks = fight.known[unit.side].last_seen.values() if unit.side in fight.known else ()
    standing = [mark for mark in marks if mark.status == "active"]
    for mark in nsmallest(_SHORTCUTS, standing, lambda m: hypot(m.x - body.x, m.y - body.y)):
        yield Option(replace(move, to=(mark.x, mark.y)), f"To where {mark.name} was")
    ground = ground_of(state, fight)
    rooms = {room.kind: room for room in state.plans[fight.plan].rooms} if fight.plan else {}
    for room in rooms.values():
        if room.kind != "other" and ground.room_at(room.at) != ground.room_at((body.x, body.y)):
            yield Option(replace(move, to=ground.nearest_place(room.at)), f"To {room.label}")


def with_route(
    battle: Battle, unit: Unit, option: Option, picked: Sequence[Action], place: int
) -> Option:
    """For an action that has passed its check, at this place among those picked."""
    action = option.action
    pace = routed_pace(battle, unit, verb_for(battle, unit, action.verb), action)
    if pace is None:
        return option
    is_last = all(later.verb != action.verb for later in picked[place + 1 :])
    turns = ([*picked, *[action] * more] for more in range(1, _MOST_MOVES if is_last else 1))
    further = sum(is_allowed(battle.rules.check_turn, battle, unit, turn) for turn in turns)
    route = Way(battle, unit, action).shown(pace, 1 + further)
    return replace(
        option, preview=Preview(effect=f"{length_text(route.metres)} in all", route=route)
    )


def declared_routes(battle: Battle, unit: Unit) -> tuple[Route | None, ...]:
    fight, routes = battle.state.stage(unit), list[Route | None]()
    if fight is None or fight.plan is None:
        return ()
    battle = battle.as_known_to(unit)
    with suppress(Refused):  # Since they were declared, the way may have closed.
        for action in unit.orders or ():
            verb = verb_for(battle, unit, action.verb)
            pace = routed_pace(battle, unit, verb, action)
            routes.append(None if pace is None else Way(battle, unit, action).shown(pace, 1))
            if pace is not None:
                battle = rehearse(battle, unit, action)
                unit = battle.units[unit.id]
    return tuple(routes) if any(routes) else ()


def destination(battle: Battle, unit: Unit, verb: Verb, action: Action) -> str:
    """In words, for an action that names no unit."""
    if action.on_sight:
        return _FIRST_SEEN.lower()
    fight = battle.state.stage(unit)
    if fight is None or fight.plan is None or action.to is None or not is_a_move(verb, action):
        return ""
    room_at, rooms = ground_of(battle.state, fight).room_at, battle.state.plans[fight.plan].rooms
    there = room_at(action.to) if rooms else None
    return next((r.label for r in rooms if there is not None and room_at(r.at) == there), "")
