"""Queues a "Your turn" message in the write that begins a turn."""

import time
from functools import lru_cache

from django.db import connection

from combat.engine.rounds.clock import live_roots
from combat.engine.rounds.waiting import current_wait
from combat.engine.state import State
from combat.play.messages.notices import notify_sweeper
from combat.store.heads import Draft
from combat.store.tables.reminders import Reminder

RECHECK_SECONDS = 2
"""The longest before other processes notice a new address."""


def turn_of(state: State) -> str:
    """One person's turns and rolls in a row count as one. Empty while nobody is waited for."""
    wait = current_wait(state)
    if wait is None or not state.players or not live_roots(state):
        return ""
    return f"{wait.round} {state.units[wait.unit].player or ''}" if wait.unit else f"{wait.round}"


def keep_reminder(draft: Draft) -> None:
    """An undo or a redo only returns to a turn, so it queues none."""
    before, after = draft.base, draft.head
    if draft.battle in without_address() or after.header.epoch != before.header.epoch:
        return
    if (turn := turn_of(after.state)) and turn != turn_of(before.state):
        draft.also(_queue, draft.battle, turn)


def without_address() -> set[str]:
    """Battles that have just been found to have none, so that a busy one seldom asks."""
    return _found_in(int(time.monotonic() / RECHECK_SECONDS))


@lru_cache(maxsize=1)
def _found_in(_period: int) -> set[str]:
    return set()


def _queue(battle: str, turn: str) -> None:
    with connection.cursor() as cursor:  # plain SQL, since every live round comes here
        cursor.execute(
            "SELECT campaign_id FROM combat_reminderaddress"
            " JOIN combat_storedbattle USING (campaign_id) WHERE id = %s",
            [battle],
        )
        found = cursor.fetchone()
    if found:
        Reminder.objects.filter(battle=battle).delete()
        Reminder.objects.create(address_id=found[0], battle_id=battle, turn=turn)
        notify_sweeper()
    else:
        without_address().add(battle)
