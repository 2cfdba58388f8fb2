"""One unit's turn: checking its orders when they are given, and carrying them out."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from itertools import islice

from msgspec.structs import replace

from combat.engine.battle import Battle
from combat.engine.conditions import check_not_stopped, count_down, is_a_move
from combat.engine.errors import Refused
from combat.engine.events import (
    Acted,
    ConditionsSet,
    Damaged,
    DoorSet,
    GroupActed,
    ShotHeld,
    StatusChanged,
    TracksSet,
    UnitMoved,
)
from combat.engine.geometry import in_square, on_the_map
from combat.engine.rounds import held_shots
from combat.engine.rounds.verbs import reveal, verbs_of
from combat.engine.ruleset import Verb
from combat.engine.state import Action, Fight, State, Step, Unit
from combat.engine.terrain.ground import ground_of, has_routes, is_walled
from combat.engine.terrain.sightings import look
from combat.engine.terrain.walking import Walk, Way, check_straight, has_line, open_on_the_way

_RETARGET_TRIES = 16
_CHANGE_NO_SIGHT = {Acted, ConditionsSet, Damaged, TracksSet}

Perform = Callable[[Battle, Unit, Verb, Action], None]
"""What does each action but a walk among walls. Simple Combat brings its own."""


def acting_in(state: State, unit: Unit) -> Fight | None:
    """The open fight in which a unit can act, if it and any craft that it rides are up."""
    body = unit if unit.aboard is None else state.body(unit)
    if unit.status != "active" or body.status != "active" or body.fight is None:
        return None
    fight = state.fights[body.fight]
    return fight if fight.status == "open" else None


def is_on_stage(state: State, unit: Unit, fight_id: str) -> bool:
    """Whether it can still act in the fight where its turn was planned."""
    return acting_in(state, unit) is state.fights[fight_id]


def verb_for(battle: Battle, unit: Unit, name: str) -> Verb:
    verb = verbs_of(battle.rules).get(name)
    if verb is None:
        raise Refused(f"{battle.rules.name} has no action {name!r}")
    if unit.aboard and not (unit.post or verb.for_riders) and battle.state.body(unit) is not unit:
        raise Refused(f"a passenger cannot {verb.label.lower()}")
    return verb


def rehearse(battle: Battle, unit: Unit, action: Action) -> Battle:
    """The battle as it would be after a checked action, as far as that needs no dice."""
    verb = verb_for(battle, unit, action.verb)
    if not (verb.rehearsed or verb.paid_ahead):
        return battle
    scratch = Battle(battle.state, battle.referee)
    if verb.paid_ahead:
        verb.spend(scratch, unit, action, hit=True)
    elif (pace := routed_pace(scratch, unit, verb, action)) is None:
        verb.perform(scratch, unit, action)
    else:
        Walk(scratch, unit).go(Way(scratch, unit, action).stops(pace), action.facing)
    return scratch


def routed_pace(battle: Battle, unit: Unit, verb: Verb, action: Action) -> float | None:
    """The metres of a move that follows a route."""
    if not verb.rehearsed or (action.to is None and action.target is None):
        return None
    return verb.pace(battle, unit) if has_routes(battle.fight_of(unit)) else None


def check_action(battle: Battle, unit: Unit, verb: Verb, action: Action) -> None:
    if action.to is not None and on_the_map(action.to) != action.to:
        raise Refused("that is past the edge of the map")
    _check(battle, unit, verb, action, is_walled(battle.fight_of(unit)))


def _check(battle: Battle, unit: Unit, verb: Verb, action: Action, walled: bool) -> None:
    body = unit if unit.aboard is None else battle.state.body(unit)
    if body.conditions:
        check_not_stopped(body, verb, action)
    if action.on_sight:
        held_shots.check_on_sight(battle, unit, verb, action)
    elif not walled:
        verb.check(battle, unit, action)
    elif routed_pace(battle, unit, verb, action) is not None:
        Way(battle, unit, action)
    else:
        verb.check(battle, unit, action)
        check_straight(battle, unit, action, moves=is_a_move(verb, action))


def check_orders(battle: Battle, unit: Unit, orders: Sequence[Action]) -> None:
    battle = battle.as_known_to(unit)
    verbs = [verb_for(battle, unit, action.verb) for action in orders]
    battle.rules.check_turn(battle, unit, orders)
    for place, (verb, action) in enumerate(zip(verbs, orders, strict=True), start=1):
        check_action(battle, battle.units[unit.id], verb, action)
        if place < len(orders):
            battle = rehearse(battle, battle.units[unit.id], action)


def _by_its_verb(battle: Battle, unit: Unit, verb: Verb, action: Action) -> None:
    verb.perform(battle, unit, action)


def take_turns(
    battle: Battle,
    step: Step,
    orders: dict[str, tuple[Action, ...]],
    perform: Perform = _by_its_verb,
) -> None:
    """The turn of a step's unit, or of its whole group."""
    units, fight_id = step.units, step.fight
    if len(units) == 1:
        _take_turn(battle, units[0], fight_id, orders.get(units[0], ()), perform)
        return
    heading = GroupActed(battle.units[units[0]].group or "", fight_id)
    is_open = battle.state.fights[fight_id].status == "open"
    with battle.causing(heading) if is_open else nullcontext():
        for unit_id in units:
            _take_turn(battle, unit_id, fight_id, orders.get(unit_id, ()), perform)


def _take_turn(
    battle: Battle, unit_id: str, fight_id: str, orders: Sequence[Action], perform: Perform
) -> None:
    """Its conditions count the turn even if it cannot take it."""
    units = battle.units
    if units[unit_id].conditions:
        count_down(battle, unit_id, "turn_start")
    if is_on_stage(battle.state, units[unit_id], fight_id):
        _act(battle, unit_id, fight_id, orders, perform)
    if units[unit_id].conditions:
        count_down(battle, unit_id, "turn_end")


def _act(
    battle: Battle, unit_id: str, fight_id: str, orders: Sequence[Action], perform: Perform
) -> None:
    state, units, done = battle.state, battle.units, list[Action]()
    walled, halted = is_walled(fight := state.fights[fight_id]), False
    if units[unit_id].held_shot is not None:
        battle.emit(ShotHeld(unit_id, None))
    for declared in orders:
        unit = units[unit_id]
        if not unit.can_act:
            break
        if (ready := _made_ready(battle, unit, declared, done, walled, halted)) is None:
            continue
        verb, action = ready
        if (unit.hidden or unit.aboard) and verb.is_attack(unit, action):
            reveal(battle, unit)
        if walled:
            halted |= not _perform_among_walls(battle, units[unit_id], verb, action, perform)
        else:
            perform(battle, units[unit_id], verb, action)
        done.append(action)
        unchanged = (
            units[unit_id] is unit and unit.aboard is None and state.fights[fight_id] is fight
        )
        if not (unchanged or is_on_stage(state, units[unit_id], fight_id)):
            return
    if walled:
        with _watched(battle, units[unit_id]):
            battle.rules.end_turn(battle, units[unit_id], done)
    else:
        battle.rules.end_turn(battle, units[unit_id], done)


def _made_ready(
    battle: Battle, unit: Unit, action: Action, done: Sequence[Action], walled: bool, halted: bool
) -> tuple[Verb, Action] | None:
    """What can still be done of an action. The log says why if that is nothing."""
    try:
        verb = verb_for(battle, unit, action.verb)
        if halted and routed_pace(battle, unit, verb, action) is not None:
            return None
        if action.on_sight:
            check_not_stopped(battle.state.body(unit), verb, action)
            if aimed := _at_the_nearest(battle, unit, verb, action, walled):
                return verb, aimed
            held_shots.hold_shot(battle, unit, action)
            return None
        if verb.retargets and _target_is_gone(battle, unit, action, walled and verb.reveals):
            if (aimed := _at_the_nearest(battle, unit, verb, action, walled)) is None:
                raise Refused("its target is gone, and no other is in reach")
            if not done or done[-1].target != aimed.target:
                deed = "finds the target gone, and turns on"
                battle.emit(Acted(unit.id, deed, aimed.target, mark="retarget"))
            return verb, aimed
        _check(battle, unit, verb, action, walled)
    except Refused as refusal:
        target = battle.units.get(action.target or "")
        # A refusal may name a unit that only this side can see.
        secret = target and (target.hidden or target.unseen_by) and target.name in str(refusal)
        battle.emit(Acted(unit.id, f"loses an action{'' if secret else f' ({refusal})'}"))
        return None
    if action.keep_clear and _would_catch_a_friend(battle, unit, action):
        battle.emit(Acted(unit.id, "holds fire, to keep the blast off friends"))
        return None
    return verb, action


def _perform_among_walls(
    battle: Battle, unit: Unit, verb: Verb, action: Action, perform: Perform
) -> bool:
    """Whether it may go on with a further move."""
    pace = routed_pace(battle, unit, verb, action)
    if pace is None:
        with _watched(battle, unit):
            perform(battle, unit, verb, action)
        return True
    walk = Walk(battle, unit, held_shots.would_draw_fire, held_shots.fire_held_shots)
    return walk.go(Way(battle, unit, action).stops(pace), action.facing)


@contextmanager
def _watched(battle: Battle, unit: Unit) -> Iterator[None]:
    """After a game's own deed: doors open on the way, all look again, and held shots go off."""
    state, was, first = battle.state, battle.state.body(unit), len(battle.events)
    yield
    happened, body = set(map(type, battle.events[first:])), battle.units[was.id]
    if happened <= _CHANGE_NO_SIGHT or was.fight is None:
        return
    stepped = body.fight == was.fight and not happened.isdisjoint((UnitMoved, DoorSet))
    if stepped and body.form != "ordnance":
        ground = ground_of(state, state.fights[was.fight])
        open_on_the_way(battle, body, ground.doors_between((was.x, was.y), (body.x, body.y)))
    fallen = [battle.units[e.unit] for e in battle.events[first:] if type(e) is StatusChanged]
    only_falls = happened <= {*_CHANGE_NO_SIGHT, StatusChanged}
    look(battle, was.fight, fallen if only_falls else None)
    if stepped:
        held_shots.fire_held_shots(battle, body.id)


def _would_catch_a_friend(battle: Battle, unit: Unit, action: Action) -> bool:
    target, area = battle.units.get(action.target or ""), action.keep_clear or 0
    if target is None or target.fight is None:
        return False
    centre, is_caught = (target.x, target.y), battle.rules.is_caught_by
    friends = (each for each in battle.state.active(target.fight) if each.side == unit.side)
    return any(in_square(centre, area, f.x, f.y) and is_caught(f, area) for f in friends)


def _target_is_gone(battle: Battle, unit: Unit, action: Action, walled: bool) -> bool:
    target = battle.units.get(action.target or "")
    if target is None or target.id == unit.aboard:
        return False
    side = unit.side
    if (
        target.status != "active"
        or target.side == side
        or target.hidden
        or side in target.unseen_by
    ):
        return True
    if target.fight != (unit if unit.aboard is None else battle.state.body(unit)).fight:
        return True
    return walled and not has_line(battle, unit, target)


def _at_the_nearest(
    battle: Battle, unit: Unit, verb: Verb, action: Action, walled: bool
) -> Action | None:
    if walled and not battle.enemies(unit):
        return None  # Among walls that is usual, and quicker to tell than who is nearest.
    enemies = battle.nearest_enemies(unit)
    if walled and verb.reveals:
        enemies = (enemy for enemy in enemies if has_line(battle, unit, enemy))
    for enemy in islice(enemies, _RETARGET_TRIES):
        aimed = replace(action, target=enemy.id, on_sight=False)
        try:
            _check(battle, unit, verb, aimed, walled)
        except Refused:
            continue
        if not (aimed.keep_clear and _would_catch_a_friend(battle, unit, aimed)):
            return aimed
    return None
