"""Sets and clears the deadline of whatever a timed battle waits for."""

from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from combat.engine.rounds.clock import live_roots
from combat.engine.rounds.waiting import current_wait
from combat.play.messages.notices import touch
from combat.store.heads import Draft, Head
from combat.store.tables.jobs import Deadline


def keep_deadline(draft: Draft) -> None:
    if running_timer(draft.head) != running_timer(draft.base):
        draft.also(set_deadline, draft.battle, draft.head)


def set_deadline(battle: str, after: Head) -> None:
    timed = running_timer(after)
    due = timezone.now() + timedelta(seconds=timed[-1]) if timed else None
    row = {"due": due, "epoch": after.header.epoch, "round": after.state.round}
    Deadline.objects.update_or_create(battle_id=battle, defaults=row)
    touch(Q(id=battle))


def running_timer(head: Head) -> tuple[int, int, str, int] | None:
    """The epoch, the wait's round and unit, and its seconds, while a timer should be running."""
    state, header = head.state, head.header
    seconds = state.options.timer
    if seconds is None or header.hold or not live_roots(state):
        return None
    wait = current_wait(state)
    return None if wait is None else (header.epoch, *wait, seconds)
