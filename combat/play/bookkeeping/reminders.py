"""Queues a "Your turn" message in the write that begins a turn."""

from django.db import connection

from combat.engine.rounds.clock import live_roots
from combat.engine.rounds.waiting import current_wait
from combat.engine.state import State
from combat.play.messages.notices import notify_sweeper
from combat.store.heads import Head
from combat.store.tables.reminders import Reminder


def turn_of(state: State) -> str:
    """One person's turns and rolls in a row count as one. Empty while nobody is waited for."""
    wait = current_wait(state)
    if wait is None or not state.players or not live_roots(state):
        return ""
    return f"{wait.round} {state.units[wait.unit].player or ''}" if wait.unit else f"{wait.round}"


def queue_reminder(battle: str, before: Head, after: Head) -> None:
    """An undo or a redo only returns to a turn, so it queues none."""
    turn = turn_of(after.state)
    if turn in ("", turn_of(before.state)) or after.header.epoch != before.header.epoch:
        return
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
