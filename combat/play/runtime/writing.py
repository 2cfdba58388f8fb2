"""What goes into every write: the change, the automatic steps after it, and the battle's row."""

import logging
import time
from collections.abc import Callable
from functools import cache, partial
from typing import Any

import msgspec
from django.db import IntegrityError
from django.dispatch import Signal

from combat.engine.audience import GM
from combat.engine.battle import Referee
from combat.engine.decide import advance
from combat.engine.dice import unpredictable
from combat.engine.rounds.assessment import strength_by_side
from combat.engine.rounds.background import background_fights
from combat.engine.rounds.clock import live_roots
from combat.engine.rounds.goals import main_fight
from combat.engine.ruleset import Ruleset
from combat.engine.state import State
from combat.engine.views.log_lines import outcome_text
from combat.engine.views.projection import Projection
from combat.play.messages.notices import Notice, announce, announce_on_commit
from combat.play.messages.problems import Denied
from combat.simulation.referee import referee_for
from combat.store.appending import append
from combat.store.heads import Draft, Head
from combat.store.reading import load_head
from combat.store.summary import VERSION, Summary, save_summary
from combat.store.tables.battles import StoredBattle
from combat.store.threads import OUTAGES

SLICE_SECONDS = 0.01
"""Resolution stops this often to store what it has, and to let other tables have their turn."""
ATTEMPTS = 30

Change = Callable[[Draft], object]
"""Adds commits and extras to a draft, or raises `Refused`. It runs again if it loses a race."""

milestone = Signal()
"""Sent, with `battle`, `before` and `after` (heads), inside the transaction that makes a battle or
changes its round, phase, epoch, hold, options or fights. A receiver must be quick. It is also given
the write's `commits`."""
summarised = Signal()
"""Sent, with `battle` and `head`, inside each transaction that brings a summary up to date."""

log = logging.getLogger(__name__)


@cache
def live_referee(ruleset: str) -> Referee:
    return referee_for(ruleset, unpredictable())


def rules_of(state: State) -> Ruleset[Any]:
    return live_referee(state.ruleset).rules


def prepare(draft: Draft, change: Change | None, was_resolving: bool | None = None) -> bool:
    """Fills a draft. Returns whether automatic steps remain for another."""
    if change is not None:
        change(draft)
    resolving = _take_steps(draft)
    before, after = draft.base, draft.head
    is_milestone = _outline(before) != _outline(after)
    if is_milestone or resolving != was_resolving:
        draft.extras.append(summary_writer(draft.battle, after, resolving))
        draft.summarised = True
    if is_milestone:
        send = partial(milestone.send, StoredBattle, battle=draft.battle)
        draft.extras.append(partial(send, before=before, after=after, commits=draft.commits))
    return resolving


def write_now(battle: str, change: Change | None) -> Head:
    """`Room.write` for workers and commands, which have no event loop. It resolves to the end."""
    head, resolving, losses = load_head(battle), True, 0
    while resolving:
        draft = Draft(battle, head)
        try:
            resolving = prepare(draft, change)
            append([draft])
        except IntegrityError:
            losses += 1
            if change is None:
                break  # whoever won carries on
            if losses == ATTEMPTS:
                raise too_busy() from None
            head, resolving = load_head(battle), True
        else:
            head, change = draft.head, None
            announce(Notice(battle, "commits"))
    return head


def too_busy() -> Denied:
    return Denied("unavailable", "the battle is changing too fast to take this just now")


def summary_writer(battle: str, head: Head, resolving: bool) -> Callable[[], None]:
    sequence, summary = head.header.sequence, summarise(head)

    def write() -> None:
        save_summary(battle, summary, sequence, resolving)
        summarised.send(StoredBattle, battle=battle, head=head)
        announce_on_commit(Notice(battle, "summary"))

    return write


def summarise(head: Head) -> Summary:
    state = head.state
    clock = Projection(state, rules_of(state)).own_clock(GM)
    standing, units = dict.fromkeys(state.sides, 0), state.units.values()
    for unit in units:
        standing[unit.side] += unit.holds_ground
    request = state.roll_request
    outcome = main_fight(state).outcome if state.phase == "ended" else None
    return Summary(
        name=state.name,
        round=state.round,
        phase=state.phase,
        hold=head.header.hold,
        waiting_for=tuple(state.players[player].name for player in clock.waiting_for),
        waiting_for_gm=clock.waiting_for_gm,
        open_fights=sum(fight.status == "open" for fight in state.fights.values()),
        standing={state.sides[side].name: count for side, count in standing.items()},
        forces=tuple(zip([s.name for s in state.sides.values()], strengths(state), strict=True)),
        scale=rules_of(state).scales[max(fight.now.scale for fight in state.fights.values())],
        players=len(state.players),
        units=len(state.units),
        live=bool(live_roots(state)),
        background={fight.id: fight.setup.name for fight in background_fights(state)},
        epoch=head.header.epoch,
        step=clock.step,
        roll=f"{request.dice} for {state.units[request.unit].name}" if request else "",
        rulings=tuple([u.name for u in units if u.attempt and u.status not in ("away", "removed")]),
        fates=tuple([unit.name for unit in units if unit.player and unit.status == "down"]),
        result=outcome_text(state, outcome) if outcome else "",
        version=VERSION,
    )


def read_summary(battle: str, stored: dict[str, Any], sequence: int) -> Summary:
    """One that an earlier release stored is made again from the stream, and kept."""
    summary = msgspec.convert(stored, Summary)
    if summary.version >= VERSION:
        return summary
    try:
        summary = summarise(load_head(battle, sequence))
    except OUTAGES:
        raise
    except Exception:
        # One battle that cannot be read must not take the list of all the others with it.
        log.exception("battle %s keeps its old summary", battle)
        return summary
    row = StoredBattle.objects.filter(id=battle, summary_at=sequence)
    row.update(summary=msgspec.to_builtins(summary))
    return summary


def strengths(state: State) -> list[int]:
    """Each side's Strength Index, in the sides' order."""
    found = strength_by_side(rules_of(state), state.units.values())
    return [found.get(side, 0) for side in state.sides]


def _take_steps(draft: Draft) -> bool:
    if draft.head.header.hold:
        return False
    referee = live_referee(draft.state.ruleset)
    deadline = time.perf_counter() + SLICE_SECONDS
    try:
        while (commit := advance(draft.state, referee)) is not None:
            draft.add("step", commit)
            if time.perf_counter() > deadline:
                return True
    except Exception:
        # A fault in a ruleset must lose no orders, and leave the GM able to undo or edit.
        log.exception("battle %s is paused, because its next step failed", draft.battle)
        draft.mark("paused")
    return False


def _outline(head: Head) -> tuple[object, ...]:
    header, state = head.header, head.state
    clock = (header.epoch, header.hold, state.round, state.phase)
    return (clock, state.name, state.options, state.players, state.fights)
