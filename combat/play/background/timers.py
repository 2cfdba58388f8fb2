"""The declaration timer: a deadline for each round, which resolves it when it passes."""

from datetime import timedelta
from functools import partial

from django.db.models import Q
from django.dispatch import receiver
from django.utils import timezone

from combat.engine.audience import GM
from combat.engine.commands import Resolve
from combat.engine.decide import decide
from combat.engine.rounds.clock import live_roots
from combat.play.messages.notices import touch
from combat.play.messages.problems import Denied
from combat.play.runtime.writing import live_referee, milestone, write_now
from combat.store.heads import Draft, Head
from combat.store.tables.jobs import Deadline


@receiver(milestone)
def set_deadline(battle: str, before: Head, after: Head, **_: object) -> None:
    timed = _timed(after)
    if timed == _timed(before):
        return
    due = timezone.now() + timedelta(seconds=timed[-1]) if timed else None
    row = {"due": due, "epoch": after.header.epoch, "round": after.state.round}
    Deadline.objects.update_or_create(battle_id=battle, defaults=row)
    touch(Q(id=battle))


def run_out(deadline: Deadline) -> None:
    """Raises `Denied` if the round has been resolved, or its timer reset, in the meantime."""
    write_now(deadline.battle_id, partial(_resolve, deadline))


def _resolve(deadline: Deadline, draft: Draft) -> None:
    late, timed = Denied("stale", "that deadline no longer holds"), _timed(draft.head)
    if timed is None or timed[:2] != (deadline.epoch, deadline.round):
        raise late

    def use_up() -> None:
        if not Deadline.objects.filter(pk=deadline.pk, due=deadline.due).update(due=None):
            raise late

    draft.command(decide(draft.state, Resolve(), GM, live_referee(draft.state.ruleset)))
    draft.extras.append(use_up)


def _timed(head: Head) -> tuple[int, int, int] | None:
    """The epoch, the round and its seconds, while a timer should be running."""
    state, header = head.state, head.header
    seconds = state.options.timer
    if seconds is None or header.hold or state.phase != "declaring" or not live_roots(state):
        return None
    return header.epoch, state.round, seconds
