"""Resolves a round whose declaration timer has run out."""

from functools import partial

from combat.engine.audience import GM
from combat.engine.commands import Resolve
from combat.engine.decide import decide
from combat.play.bookkeeping.deadlines import running_timer
from combat.play.messages.problems import Denied
from combat.play.referees import live_referee
from combat.play.runtime.writing import write_now
from combat.store.heads import Draft
from combat.store.tables.jobs import Deadline

_TOO_LATE = "that deadline no longer holds"


def run_out(deadline: Deadline) -> None:
    """Raises `Denied` if the round has been resolved, or its timer reset, in the meantime."""
    write_now(deadline.battle_id, partial(_resolve, deadline))


def _resolve(deadline: Deadline, draft: Draft) -> None:
    timer = running_timer(draft.head)
    if timer is None or timer[:2] != (deadline.epoch, deadline.round):
        raise Denied("stale", _TOO_LATE)
    draft.command(decide(draft.state, Resolve(), GM, live_referee(draft.state.ruleset)))
    draft.also(_use_up, deadline)


def _use_up(deadline: Deadline) -> None:
    if not Deadline.objects.filter(pk=deadline.pk, due=deadline.due).update(due=None):
        raise Denied("stale", _TOO_LATE)
