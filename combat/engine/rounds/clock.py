"""The round: one clock for all fights, and a queue that resolves them in order."""

from collections.abc import Container, Iterable, Sequence

from msgspec.structs import replace

from combat.engine import events
from combat.engine.battle import Battle
from combat.engine.conditions import count_down
from combat.engine.geometry import on_the_map
from combat.engine.posts import TAKE_POST
from combat.engine.rounds.assessment import assess
from combat.engine.rounds.goals import end_if_bridge_is_taken, end_if_decided
from combat.engine.rounds.morale import break_sides, lull_after
from combat.engine.rounds.reinforcements import admit_those_due
from combat.engine.rounds.searches import note_searches
from combat.engine.rounds.simple.on_the_map import RoundOnTheMap
from combat.engine.rounds.simple.open_ground import fight_simple_round
from combat.engine.rounds.standing_orders import orders_in_absence
from combat.engine.rounds.surprise import end_surprise
from combat.engine.rounds.turns import is_on_stage, take_turns
from combat.engine.rounds.waiting import (
    awaited,
    current_step,
    is_expected_to_act,
    live_stage,
    needs_a_person,
)
from combat.engine.state import Action, Fight, State, Step, Unit
from combat.engine.tactics.forces import forces_in
from combat.engine.terrain.rooms import update_held_rooms
from combat.engine.terrain.sightings import look, look_elsewhere

_BOOKKEEPING = events.FightRoundEnded, events.Searched


def live_roots(state: State) -> set[str]:
    """The outermost fights that are live, or have a live fight in them."""
    return {state.root(each).id for each in state.open_fights() if each.now.method == "live"}


def fights_on_the_clock(state: State) -> list[Fight]:
    """Those that can affect a live fight. With none live, the GM can step through them all."""
    live = live_roots(state)
    return [each for each in state.open_fights() if not live or state.root(each).id in live]


def is_over(state: State) -> bool:
    return all(fight.status == "ended" for fight in state.fights.values())


def begin_round(battle: Battle, arrivals: Sequence[events.Event] = ()) -> None:
    """`arrivals` are the reinforcements that a worker has already brought in for it."""
    state = battle.state
    if is_over(state):
        battle.emit(events.BattleEnded())
        return
    # A surprise round with which the battle opens is round 0.
    opens_with_surprise = state.round == 0 and any(
        each.setup.surprised and not each.surprised for each in fights_on_the_clock(state)
    )
    battle.emit(events.RoundBegan(0 if opens_with_surprise else state.round + 1))
    for event in arrivals:
        battle.emit(event)
    admit_those_due(battle)
    if state.plans:
        look_elsewhere(battle)
    assess(battle, state.open_fights())


def is_ready_to_resolve(state: State) -> bool:
    """All have declared. Someone must take part, or a battle would play itself out unasked."""
    if awaited(state):
        return False
    return any(
        unit.orders is not None or (unit.id in fight.now.initiative and needs_a_person(state, unit))
        for unit in state.units.values()
        if (fight := live_stage(state, unit))
    )


def begin_resolution(battle: Battle) -> None:
    """The computer declares for whichever of the units that act at once still lack orders."""
    state = battle.state
    fights = fights_on_the_clock(state)
    for fight in fights:
        if fight.now.method != "simple" and not _is_turn_by_turn(fight):
            declare_by_computer(battle, _undeclared(state, fight.now.initiative, fight.id))
    battle.emit(events.ResolutionBegan(plan(state, fights)))


def _is_turn_by_turn(fight: Fight) -> bool:
    return fight.is_turn_by_turn and fight.now.method == "live"


def _undeclared(state: State, unit_ids: Iterable[str], fight_id: str) -> list[Unit]:
    return [unit for unit in actors(state, unit_ids, fight_id) if unit.orders is None]


def actors(state: State, unit_ids: Iterable[str], fight_id: str) -> list[Unit]:
    """Those of these units that would use orders."""
    units = [state.units[unit_id] for unit_id in unit_ids]
    return [u for u in units if is_on_stage(state, u, fight_id) and is_expected_to_act(state, u)]


def declare_by_computer(battle: Battle, units: Sequence[Unit]) -> None:
    for unit_id, actions in orders_in_absence(battle, units).items():
        battle.emit(events.OrdersGiven(unit_id, tuple(map(_kept_on_the_map, actions))))


def orders_by_computer(
    battle: Battle, fight: Fight, *, but: Container[str] = ()
) -> dict[str, tuple[Action, ...]]:
    """For all in a fight, without declaring them."""
    units = actors(battle.state, [key for key in fight.now.initiative if key not in but], fight.id)
    return {key: each.actions for key, each in battle.referee.commander(battle, units).items()}


def _kept_on_the_map(action: Action) -> Action:
    return action if action.to is None else replace(action, to=on_the_map(action.to))


def plan(state: State, fights: Iterable[Fight]) -> tuple[Step, ...]:
    steps = []
    for fight in fights:
        if fight.now.method == "simple":
            steps.append(Step("simple", fight.id))
        else:
            steps += _turns(state, fight)
        steps.append(Step("close", fight.id))
    return tuple(steps)


def _turns(state: State, fight: Fight) -> list[Step]:
    """Passengers have no initiative: those with orders go first."""
    ranked = [state.units[unit_id] for unit_id in fight.now.initiative]
    carriers = filter(state.index.aboard.__contains__, fight.now.initiative)
    riders = (rider for key in carriers for rider in state.riders(key))
    turns = [[rider.id] for rider in riders if rider.post is None and rider.orders is not None]
    # So that nobody loses their turn to a friend who takes their post.
    if takers := {u.id for u in ranked if u.post and u.orders and u.orders[0].verb == TAKE_POST}:
        ranked.sort(key=lambda unit: unit.id in takers)
    last = None
    for unit in ranked:
        if unit.group and last and (last.side, last.group) == (unit.side, unit.group):
            turns[-1].append(unit.id)
        else:
            turns.append([unit.id])
        last = unit
    return [Step("turn", fight.id, tuple(units)) for units in turns]


def resolve_next(battle: Battle) -> None:
    """Takes steps until one does something, so that no commit is an undo step with no effect."""
    state = battle.state
    while not awaited(state):
        step = current_step(state)
        if step is None:
            age_conditions(battle, state.queue)
            begin_round(battle)
            return
        if _is_turn_by_turn(state.fights[step.fight]):
            declare_by_computer(battle, _undeclared(state, step.units, step.fight))
        before = len(battle.events)
        take_step(battle, step, {each: state.units[each].orders or () for each in step.units})
        eventful = any(type(event) not in _BOOKKEEPING for event in battle.events[before:])
        battle.emit(events.StepTaken())
        if eventful:
            return


def take_step(battle: Battle, step: Step, orders: dict[str, tuple[Action, ...]]) -> None:
    fight = battle.state.fights[step.fight]
    if step.kind == "turn":
        take_turns(battle, step, orders)
    elif fight.status == "open" and step.kind == "close":
        _close(battle, fight)
    elif fight.status == "open" and fight.now.initiative:
        # Those who came from a live fight have had their turn.
        queue = battle.state.queue if fight.now.method == "live" else ()
        moved = {key for earlier in queue for key in earlier.units}
        RoundOnTheMap(battle, fight, orders_by_computer(battle, fight, but=moved)).play()
    elif fight.status == "open":
        fight_simple_round(battle, fight)


def _close(battle: Battle, fight: Fight) -> None:
    state = battle.state
    for unit in state.active(fight.id) if fight.now.initiative else ():
        if state.units[unit.id].status == "active":
            battle.rules.end_round(battle, state.units[unit.id])
    if fight.surprised:
        end_surprise(battle, fight)
    look(battle, fight.id)
    update_held_rooms(battle, fight.id)
    searched = note_searches(battle, state.fights[fight.id])
    lull, stalemate = None, ""
    if state.fights[fight.id].status == "open" and _is_automatic(battle, fight):
        forces = forces_in(battle, fight)
        if len(forces.standing) > 1:
            lull, stalemate = lull_after(battle, state.fights[fight.id], forces, searched)
            if fight.now.method != "live":
                break_sides(battle, fight, forces)
    battle.emit(events.FightRoundEnded(fight.id, lull))
    end_if_bridge_is_taken(battle, state.fights[fight.id])
    if state.fights[fight.id].status == "open":
        end_if_decided(battle, state.fights[fight.id], stalemate)


def _is_automatic(battle: Battle, fight: Fight) -> bool:
    """Whether the computer plays everyone in it."""
    state = battle.state
    if fight.now.method != "live" or battle.rules.manual:
        return not battle.rules.manual
    parts = state.players.values()
    return state.options.autopilot and all(part.stand_in for part in parts)


def age_conditions(battle: Battle, steps: Sequence[Step]) -> None:
    """Ends a round of these steps for every unit on its clock, wherever it has got to by now."""
    state = battle.state
    bearers = [
        unit
        for unit in state.units.values()
        if unit.conditions and any(each.rounds for each in unit.conditions)
    ]
    if not bearers or not steps:
        return
    had_turns = {unit_id for step in steps for unit_id in step.units}
    for step in [step for step in steps if step.kind == "simple"]:
        had_turns.update(state.fights[step.fight].now.initiative)
    roots = {state.root(state.fights[fight_id]).id for fight_id in {step.fight for step in steps}}
    apart = {state.root(fight).id for fight in state.open_fights()} - roots
    for unit in bearers:
        if (unit, *state.hosts(unit))[-1].fight not in (None, *apart):
            for moment in () if unit.id in had_turns else ("turn_start", "turn_end"):
                count_down(battle, unit.id, moment)
            count_down(battle, unit.id, "round_end")
