"""Who may give orders now, and whom the round waits for."""

from itertools import islice
from typing import NamedTuple

from combat.engine.audience import Sight
from combat.engine.errors import Refused
from combat.engine.rounds.turns import acting_in
from combat.engine.state import Fight, State, Step, Unit


def live_stage(state: State, unit: Unit) -> Fight | None:
    """The live fight in which a unit can act."""
    fight = acting_in(state, unit)
    return fight if fight and fight.now.method == "live" and unit.form != "ordnance" else None


def is_run_by_computer(state: State, unit: Unit) -> bool:
    if unit.player:
        return state.players[unit.player].stand_in
    return state.options.autopilot or is_flown_by_players(state, unit)


def is_flown_by_players(state: State, craft: Unit) -> bool:
    """Its nameless crew then work the empty posts without being asked."""
    if craft.id not in state.index.aboard:
        return False
    return any(rider.post and rider.player for rider in state.riders(craft.id))


def is_expected_to_act(state: State, unit: Unit) -> bool:
    """Passengers and people adrift may act, but nobody waits for them."""
    if unit.post is None and state.body(unit) is not unit:
        return False
    for each in unit.conditions:
        if each.helpless and (each.ends, each.rounds, each.waits) != ("turn_start", 1, False):
            return False
    return unit.holds_ground


def needs_a_person(state: State, unit: Unit) -> bool:
    """Whether a unit of a live fight still lacks orders that a person has to give."""
    if unit.orders is not None or is_run_by_computer(state, unit):
        return False
    return live_stage(state, unit) is not None and is_expected_to_act(state, unit)


def current_step(state: State) -> Step | None:
    return state.queue[state.cursor] if state.cursor < len(state.queue) else None


def _next_to_act(state: State) -> tuple[str, ...]:
    step = current_step(state)
    if step is None or state.roll_request or not state.fights[step.fight].is_turn_by_turn:
        return ()
    return step.units


def _is_secret(state: State, unit: Unit) -> bool:
    return unit.hidden or (bool(unit.unseen_by) and Sight().misses(state, unit.unseen_by))


def whose_turn(state: State) -> tuple[str, ...]:
    """The units that may act now, in a fight run turn by turn.

    A pause for a hidden unit would give it away, so the next visible one may declare meanwhile.
    """
    turn, units = _next_to_act(state), state.units
    if not turn or not all(_is_secret(state, units[key]) for key in turn):
        return turn
    for step in islice(state.queue, state.cursor + 1, None):
        ready = [units[key] for key in step.units if needs_a_person(state, units[key])]
        if step.kind != "turn" or any(not _is_secret(state, unit) for unit in ready):
            return turn + step.units
    return turn


def is_awaited(state: State, unit: Unit) -> bool:
    """For a unit that takes orders."""
    if not needs_a_person(state, unit):
        return False
    fight = state.fights[state.body(unit).fight or ""]
    return state.phase != "declaring" or not fight.is_turn_by_turn


def awaited(state: State) -> list[Unit]:
    """Those without whose orders the round cannot go on."""
    units = state.units
    if state.phase == "declaring":
        return [unit for unit in units.values() if unit.orders is None and is_awaited(state, unit)]
    return [units[key] for key in _next_to_act(state) if needs_a_person(state, units[key])]


class Wait(NamedTuple):
    """A round's declarations or, with a `unit`, its turn and its rolls."""

    round: int
    unit: str = ""


def current_wait(state: State) -> Wait | None:
    """Everyone may know it: a pause for one of the GM's hidden units is part of the next wait."""
    if state.roll_request is not None:
        return Wait(state.round, state.roll_request.unit)
    if state.phase == "declaring":
        return Wait(state.round)
    if state.phase != "resolving" or not awaited(state):
        return None
    units = (state.units[key] for key in whose_turn(state))
    known = (unit.id for unit in units if unit.player or not _is_secret(state, unit))
    return Wait(state.round, next(known, ""))


def takes_orders(state: State, unit: Unit, turn: tuple[str, ...]) -> bool:
    """`turn` is the state's `whose_turn`."""
    in_time = state.phase == "declaring" or unit.id in turn
    return in_time and live_stage(state, unit) is not None


def check_under_way(state: State) -> None:
    if state.phase in ("setup", "ended"):
        raise Refused(f"the battle {'has not begun' if state.phase == 'setup' else 'is over'}")


def check_takes_orders(state: State, unit: Unit) -> None:
    if takes_orders(state, unit, whose_turn(state)):
        return
    check_under_way(state)
    if live_stage(state, unit) is not None:
        raise Refused(f"round {state.round} is being resolved, and it is not its turn")
    if unit.status != "active":
        raise Refused(f"it is {unit.status}")
    raise Refused("it is not in a live fight" if unit.form != "ordnance" else "it flies by itself")
