"""Applies the GM's edits to a worker's result. What an edit takes back is never stored."""

from collections.abc import Collection, Sequence
from itertools import takewhile

from msgspec.structs import replace

from combat.engine import commands
from combat.engine.battle import Battle, Referee
from combat.engine.decide import make_change
from combat.engine.events import (
    Damaged,
    Event,
    FightEnded,
    FightResumed,
    FightRoundEnded,
    StatusChanged,
)
from combat.engine.gm.copy_units import adopt_unit
from combat.engine.rounds.background import Rounds, state_after
from combat.engine.rounds.goals import end_if_decided, standing_sides
from combat.engine.state import State
from combat.engine.views.log_lines import BY_THE_GM

Edits = Sequence[commands.Change]


def edited(state: State, rounds: Rounds, edits: Edits, referee: Referee) -> Rounds:
    """The fight as it was rolled, without what the edits undo, then the edits and the outcomes."""
    rounds = _without_outcomes(state, rounds, edits, referee)
    rolled, wanted = _before_and_after(state, rounds, edits, referee)
    spared = _spared(rolled, wanted, referee)
    trimmed = [[_without_harm_to(spared, events) for events in steps] for steps in rounds]

    battle = Battle(state_after(state, trimmed), referee)
    for key, unit in wanted.units.items():
        if unit != battle.units[key]:
            adopt_unit(battle, unit, wanted, BY_THE_GM)
    for key in _fights_of(rounds):
        outcome, status = wanted.fights[key].outcome, battle.state.fights[key].status
        if outcome is not None and status == "open":
            battle.emit(FightEnded(key, outcome))
        elif outcome is None and status == "ended":
            battle.emit(FightResumed(key))
        if battle.state.fights[key].status == "open":
            end_if_decided(battle, battle.state.fights[key])
    return [*trimmed[:-1], [*trimmed[-1], battle.events]]


def _without_outcomes(state: State, rounds: Rounds, edits: Edits, referee: Referee) -> Rounds:
    """Without the last round's outcomes and captures, or those of a fight that the edits turn."""
    rounds = [*rounds[:-1], [_before_the_outcome(events) for events in rounds[-1]]]
    rolled, wanted = _before_and_after(state, rounds, edits, referee)
    changed = {
        key
        for key, fight in rolled.fights.items()
        if standing_sides(rolled, fight) != standing_sides(wanted, fight)
    }
    return [
        [
            _before_the_outcome(each) if changed & _fights_of([[each]]).keys() else each
            for each in steps
        ]
        for steps in rounds
    ]


def _before_and_after(
    state: State, rounds: Rounds, edits: Edits, referee: Referee
) -> tuple[State, State]:
    rolled = state_after(state, rounds)
    battle = Battle(rolled, referee)
    for edit in edits:
        make_change(battle, edit)
    return rolled, battle.state


def _spared(rolled: State, wanted: State, referee: Referee) -> set[str]:
    """The units that get another fate, or less harm, than the dice gave them."""
    gauges, spared = referee.rules.gauges, set()
    for key, was in rolled.units.items():
        if (now := wanted.units[key]) is not was:
            pairs = zip(gauges(was), gauges(now), strict=False)
            if was.status not in ("active", now.status) or any(a.value < b.value for a, b in pairs):
                spared.add(key)
    return spared


def _without_harm_to(spared: Collection[str], events: list[Event]) -> list[Event]:
    """Their wounds and fates go, and so does all that those caused."""
    kept: list[Event] = []
    places: list[int | None] = []
    for event in events:
        cause = places[-event.cause] if event.cause else len(kept)
        if cause is None or (isinstance(event, Damaged | StatusChanged) and event.unit in spared):
            places.append(None)
        else:
            places.append(len(kept))
            kept.append(replace(event, cause=len(kept) - cause))
    return kept


def _before_the_outcome(events: list[Event]) -> list[Event]:
    fighting = len(list(takewhile(lambda event: type(event) is not FightRoundEnded, events)))
    return events[: fighting + 1]


def _fights_of(rounds: Rounds) -> dict[str, None]:
    """In their order of resolution."""
    events = (event for steps in rounds for each in steps for event in each)
    return dict.fromkeys(event.fight for event in events if isinstance(event, FightRoundEnded))
