"""A worker's result as the GM rewrote it. Only the rewritten end is stored, never the first."""

from collections.abc import Sequence
from itertools import takewhile

from msgspec.structs import replace

from combat.engine import commands
from combat.engine.adoption import adopt_unit
from combat.engine.background import Rounds
from combat.engine.battle import Battle, Referee
from combat.engine.decide import make_change
from combat.engine.events import (
    Event,
    FightAdopted,
    FightEnded,
    FightResumed,
    FightRoundEnded,
    evolve,
)
from combat.engine.goals import end_if_decided, standing_sides
from combat.engine.lines import BY_THE_GM
from combat.engine.state import State


def edited(
    state: State, rounds: Rounds, edits: Sequence[commands.Change], referee: Referee
) -> Rounds:
    """Rounds for `accept`: as many as were fought, empty but for the last, which has the end."""
    end = _judged_again(state, rounds, edits, referee)
    passing: Rounds = [
        [[FightRoundEnded(key) for key in _fought_in(steps) if key in state.fights]]
        for steps in rounds[:-1]
    ]
    battle = Battle(state, referee)
    changed = [fight for key, fight in end.fights.items() if fight != state.fights.get(key)]
    for fight in changed:
        battle.emit(FightAdopted(replace(fight, status="open", outcome=None)))
    for key, unit in end.units.items():
        if unit != state.units.get(key):
            adopt_unit(battle, unit, BY_THE_GM)
    for fight in changed:
        if fight.outcome is not None:
            battle.emit(FightEnded(fight.id, fight.outcome))
    return [*passing, [battle.events]]


def _judged_again(
    state: State, rounds: Rounds, edits: Sequence[commands.Change], referee: Referee
) -> State:
    """The last round's verdicts, and captures, are set aside until the edits have been made."""
    last = [_before_the_verdict(events) for events in rounds[-1]]
    fought = evolve(state, (e for steps in (*rounds[:-1], last) for each in steps for e in each))
    battle = Battle(fought, referee)
    for edit in edits:
        make_change(battle, edit)
    for key in dict.fromkeys(key for steps in rounds for key in _fought_in(steps)):
        was, now = fought.fights[key], battle.state.fights[key]
        wrecked = any(host.status == "destroyed" for host in battle.state.hosts(now))
        upset = standing_sides(fought, was) != standing_sides(battle.state, now)
        if was.status == now.status == "ended" and upset and not wrecked:
            battle.emit(FightResumed(key))
        if battle.state.fights[key].status == "open":
            end_if_decided(battle, battle.state.fights[key])
    return battle.state


def _before_the_verdict(events: list[Event]) -> list[Event]:
    fighting = len(list(takewhile(lambda event: type(event) is not FightRoundEnded, events)))
    return events[: fighting + 1]


def _fought_in(steps: Sequence[list[Event]]) -> list[str]:
    return [e.fight for events in steps for e in events if isinstance(e, FightRoundEnded)]
