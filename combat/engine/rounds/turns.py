"""One unit's turn: checking its orders when they are given, and carrying them out."""

from collections.abc import Sequence
from contextlib import nullcontext
from itertools import islice

from msgspec.structs import replace

from combat.engine.battle import Battle
from combat.engine.conditions import count_down
from combat.engine.errors import Refused
from combat.engine.events import Acted, GroupActed
from combat.engine.geometry import in_square, on_the_map
from combat.engine.rounds.verbs import reveal, verbs_of
from combat.engine.ruleset import Verb
from combat.engine.state import Action, Fight, State, Step, Unit

_RETARGET_TRIES = 16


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
    if not verb.rehearsed:
        return battle
    scratch = Battle(battle.state, battle.referee)
    verb.perform(scratch, unit, action)
    return scratch


def check_action(battle: Battle, unit: Unit, verb: Verb, action: Action) -> None:
    if action.to is not None and on_the_map(action.to) != action.to:
        raise Refused("that is past the edge of the map")
    verb.check(battle, unit, action)


def check_orders(battle: Battle, unit: Unit, orders: Sequence[Action]) -> None:
    verbs = [verb_for(battle, unit, action.verb) for action in orders]
    battle.rules.check_turn(battle, unit, orders)
    for place, (verb, action) in enumerate(zip(verbs, orders, strict=True), start=1):
        check_action(battle, battle.units[unit.id], verb, action)
        if place < len(orders):
            battle = rehearse(battle, battle.units[unit.id], action)


def take_turns(battle: Battle, step: Step, orders: dict[str, tuple[Action, ...]]) -> None:
    """The turn of a step's unit, or of its whole group."""
    together = len(step.units) > 1 and battle.state.fights[step.fight].status == "open"
    group = battle.units[step.units[0]].group or ""
    with battle.causing(GroupActed(group, step.fight)) if together else nullcontext():
        for unit_id in step.units:
            _take_turn(battle, unit_id, step.fight, orders.get(unit_id, ()))


def _take_turn(battle: Battle, unit_id: str, fight_id: str, orders: Sequence[Action]) -> None:
    """Its conditions count the turn even if it cannot take it."""
    count_down(battle, unit_id, "turn_start")
    if is_on_stage(battle.state, battle.units[unit_id], fight_id):
        _act(battle, unit_id, fight_id, orders)
    count_down(battle, unit_id, "turn_end")


def _act(battle: Battle, unit_id: str, fight_id: str, orders: Sequence[Action]) -> None:
    state, units, done = battle.state, battle.units, []
    for declared in orders:
        if not units[unit_id].can_act:
            break
        if action := _carry_out(battle, units[unit_id], declared):
            done.append(action)
            if not is_on_stage(state, units[unit_id], fight_id):
                return
    battle.rules.end_turn(battle, units[unit_id], done)


def _carry_out(battle: Battle, unit: Unit, action: Action) -> Action | None:
    """Does what can still be done of an action. The log says why if that is nothing."""
    try:
        verb = verb_for(battle, unit, action.verb)
        if verb.retargets and _target_is_gone(battle, unit, action):
            action = _retarget(battle, unit, verb, action)
            deed = "finds its target gone, and turns on"
            battle.emit(Acted(unit.id, deed, action.target, mark="retarget"))
        else:
            verb.check(battle, unit, action)
            if action.keep_clear and _would_catch_a_friend(battle, unit, action):
                battle.emit(Acted(unit.id, "holds its fire, to keep its blast off its own side"))
                return None
    except Refused as refusal:
        target = battle.units.get(action.target or "")
        # A refusal may name an ally that only its own side can see.
        hidden_ally = target is not None and target.hidden and target.side == unit.side
        battle.emit(Acted(unit.id, f"loses an action{'' if hidden_ally else f' ({refusal})'}"))
        return None
    if verb.reveals and (unit.hidden or unit.aboard):
        reveal(battle, unit)
        unit = battle.units[unit.id]
    verb.perform(battle, unit, action)
    return action


def _would_catch_a_friend(battle: Battle, unit: Unit, action: Action) -> bool:
    target, area = battle.units.get(action.target or ""), action.keep_clear or 0
    if target is None or target.fight is None:
        return False
    centre, is_caught = (target.x, target.y), battle.rules.is_caught_by
    friends = (each for each in battle.state.active(target.fight) if each.side == unit.side)
    return any(in_square(centre, area, f.x, f.y) and is_caught(f, area) for f in friends)


def _target_is_gone(battle: Battle, unit: Unit, action: Action) -> bool:
    target = battle.units.get(action.target or "")
    if target is None or target.id == unit.aboard:
        return False
    if target.status != "active" or target.side == unit.side or target.hidden:
        return True
    return target.fight != battle.state.body(unit).fight


def _retarget(battle: Battle, unit: Unit, verb: Verb, action: Action) -> Action:
    for enemy in islice(battle.nearest_enemies(unit), _RETARGET_TRIES):
        aimed = replace(action, target=enemy.id)
        try:
            verb.check(battle, unit, aimed)
        except Refused:
            continue
        if not (aimed.keep_clear and _would_catch_a_friend(battle, unit, aimed)):
            return aimed
    raise Refused("its target is gone, and no other is in reach")
