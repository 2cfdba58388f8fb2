"""How a change is written: the automatic steps and the rows that go with it, and the retries."""

import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from asgiref.sync import async_to_sync, sync_to_async
from django.db import IntegrityError

from combat.engine.decide import advance
from combat.engine.errors import Refused
from combat.play.bookkeeping.deadlines import keep_deadline
from combat.play.bookkeeping.job_queue import update_jobs
from combat.play.bookkeeping.records import keep_records
from combat.play.bookkeeping.reminders import keep_reminder
from combat.play.bookkeeping.seating import seat_newcomers
from combat.play.bookkeeping.summary import store_summary, summarise
from combat.play.bookkeeping.trend import update_trend
from combat.play.messages.notices import Notice, announce
from combat.play.messages.problems import Denied
from combat.play.referees import live_referee
from combat.store.appending import append
from combat.store.heads import Draft, Head
from combat.store.reading import has_receipt, load_head
from combat.store.threads import in_thread

SLICE_SECONDS = 0.01
"""Resolution stops this often to store what it has, and to let other tables have their turn."""
ATTEMPTS = 30

Change = Callable[[Draft], object]
"""Adds commits and extras to a draft, or raises `Refused`. It runs again if it loses a race."""

log = logging.getLogger(__name__)


def prepare(draft: Draft, change: Change | None, was_resolving: bool | None = None) -> bool:
    """Fills a draft. Returns whether automatic steps remain for another."""
    if change is not None:
        change(draft)
    resolving = _take_steps(draft)
    battle, before, after = draft.battle, draft.base, draft.head
    keep_records(draft)
    seat_newcomers(draft)
    is_milestone = _outline(before) != _outline(after)
    if is_milestone or resolving != was_resolving:
        add_summary(draft, resolving)
    if is_milestone:
        draft.also(update_trend, battle, before, after, draft.commits)
        draft.also(update_jobs, battle, before, after)
    keep_deadline(draft)
    keep_reminder(draft)
    return resolving


def add_summary(draft: Draft, resolving: bool) -> None:
    draft.also(store_summary, draft.battle, draft.head, summarise(draft.head), resolving)
    draft.summarised = True


async def write_with_retries(
    battle: str,
    receipt: str | None,
    attempt: Callable[[], Awaitable[None]],
    catch_up: Callable[[], Awaitable[bool]],
) -> None:
    """A write that loses a race reads what won, and decides again. A repeat does nothing."""
    for _ in range(ATTEMPTS):
        try:
            await attempt()
            return
        except (Refused, IntegrityError) as error:
            # Only now is the database asked whether this is a repeat, or the head stale.
            moved = await catch_up()
            if receipt is not None and await in_thread(has_receipt, battle, receipt):
                return
            if isinstance(error, Refused) and not moved:
                raise
    raise Denied("unavailable", "the battle is changing too fast to take this just now")


def write_now(battle: str, change: Change) -> Head:
    """`Room.write` for workers and threads, which have no event loop. It resolves to the end."""
    stream = _BlockingStream(battle)
    attempt, catch_up = partial(stream.attempt, change), stream.catch_up
    async_to_sync(write_with_retries)(battle, None, sync_to_async(attempt), sync_to_async(catch_up))
    with suppress(IntegrityError):  # whoever won carries on
        while stream.resolving:
            stream.attempt(None)
    return stream.head


class _BlockingStream:
    def __init__(self, battle: str) -> None:
        self.id, self.head, self.resolving = battle, load_head(battle), True

    def attempt(self, change: Change | None) -> None:
        draft = Draft(self.id, self.head)
        self.resolving = prepare(draft, change)
        append([draft])
        self.head = draft.head
        announce(Notice(self.id, "commits"))

    def catch_up(self) -> bool:
        known, self.head = self.head, load_head(self.id)
        return self.head.header != known.header


def _take_steps(draft: Draft) -> bool:
    if draft.head.header.hold:
        return False
    referee = live_referee(draft.state)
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
    """A write that changes any of this is a milestone."""
    header, state = head.header, head.state
    clock = (header.epoch, header.hold, state.round, state.phase)
    return (clock, state.name, state.options, state.players, state.fights)
