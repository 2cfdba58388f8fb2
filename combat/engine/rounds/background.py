"""Fights that no live fight can affect, played apart from the round by a worker or a simulation."""

import hashlib
from collections.abc import Collection, Iterator, Sequence

import msgspec

from combat.engine.battle import Battle, Referee
from combat.engine.decide import take_stock
from combat.engine.errors import Refused
from combat.engine.events import Commit, Event, UnitArrived, evolve
from combat.engine.rounds import clock
from combat.engine.rounds.assessment import assess
from combat.engine.rounds.reinforcements import admit_those_due
from combat.engine.state import Action, Fight, State

Rounds = Sequence[Sequence[list[Event]]]
"""For each round, the events of each of its steps."""


def background_fights(state: State) -> list[Fight]:
    """The outermost open fight of each tree of fights that has no live one in it."""
    live = clock.live_roots(state)
    found: dict[str, Fight] = {}
    for fight in sorted(state.open_fights(), key=lambda fight: len(state.hosts(fight))):
        if (root := state.root(fight).id) not in live:
            found.setdefault(root, fight)
    return list(found.values())


def isolate(state: State, fight_ids: Collection[str]) -> State:
    """All that these fights' outcome depends on, and nothing that changes with the round."""
    roots = {state.root(state.fight(fight_id)).id for fight_id in fight_ids}
    fights = {key: fight for key, fight in state.fights.items() if state.root(fight).id in roots}
    named = {goal.unit for fight in fights.values() for goal in fight.setup.goals.values()}
    inside = {key for key, u in state.units.items() if (u, *state.hosts(u))[-1].fight in roots}
    named |= {state.units[key].target for key in inside}
    plans = {fight.plan for fight in fights.values()} | {state.units[key].plan for key in inside}
    return State(
        plans={key: plan for key, plan in state.plans.items() if key in plans},
        ruleset=state.ruleset,
        game=state.game,
        house=state.house,
        phase="declaring",
        sides=state.sides,
        fights=fights,
        units={
            # A unit elsewhere that is only named keeps its status and loses its place.
            key: unit if key in inside else msgspec.structs.replace(unit, fight=None, aboard=None)
            for key, unit in state.units.items()
            if key in inside or key in named
        },
    )


def fingerprint(state: State, fight_ids: Collection[str]) -> str:
    """Differs whenever a result worked out for these fights no longer holds."""
    apart = isolate(state, fight_ids)
    apart.plans = {}  # Their keys stand for them.
    return hashlib.sha256(msgspec.json.encode(apart)).hexdigest()


def play_round(battle: Battle) -> list[list[Event]]:
    """A round of every open fight with nobody playing. Returns the events of each step."""
    state = battle.state
    assess(battle, state.open_fights())
    fights = state.open_fights()
    orders: dict[str, tuple[Action, ...]] = {}
    for fight in fights:
        if fight.now.method != "simple":
            orders |= clock.orders_by_computer(battle, fight)
    steps, queue = [], clock.plan(state, fights)
    for step in queue:
        clock.take_step(battle, step, orders)
        if battle.events:
            steps.append(battle.take_events())
    clock.age_conditions(battle, queue)
    if battle.events:
        steps.append(battle.take_events())
    admit_those_due(battle)
    return [*steps, battle.take_events()] if battle.events else steps


def play_apart(
    state: State, fight_ids: Collection[str], referee: Referee
) -> Iterator[list[list[Event]]]:
    """Each round's commits, until these fights and those within them have ended."""
    apart = isolate(state, fight_ids)
    if live := [fight for fight in apart.open_fights() if fight.now.method == "live"]:
        raise Refused(f"{live[0].setup.name} is being played live")
    apart.players = state.players
    battle = Battle(apart, referee)
    while (fights := battle.state.open_fights()) and all(f.now.method != "live" for f in fights):
        yield play_round(battle)


def state_after(state: State, rounds: Rounds) -> State:
    return evolve(state, (event for steps in rounds for events in steps for event in events))


def accept(state: State, rounds: Rounds, referee: Referee) -> list[Commit]:
    """Lands rounds from `play_apart`, whose fingerprint the caller has checked.

    With no live fight, the battle's clock keeps up with whichever fight is furthest on.
    """
    keeps_time = not clock.live_roots(state)
    if state.phase in ("setup", "ended") or (keeps_time and state.phase == "resolving"):
        raise Refused("a result can only land between the rounds of a battle under way")
    commits = []
    for steps in rounds:
        arrivals = steps[-1] if steps and _is_of_arrivals(state, steps[-1]) else []
        for events in steps[:-1] if arrivals else steps:
            battle = Battle(state, referee)
            for event in events:
                battle.emit(event)
            commits.append(battle.commit())
            state = battle.state
        battle = Battle(state, referee)
        if keeps_time and any(each.rounds >= state.round for each in state.fights.values()):
            clock.begin_round(battle, arrivals)
        else:
            for event in arrivals:
                battle.emit(event)
            take_stock(battle)
        if battle.events:
            commits.append(battle.commit())
            state = battle.state
    return commits


def _is_of_arrivals(state: State, step: list[Event]) -> bool:
    """Reinforcements close a round that is played apart, but belong to the next."""
    unit = state.units.get(step[0].unit.id) if step and isinstance(step[0], UnitArrived) else None
    return unit is not None and unit.status == "coming"
