"""Goes on without those for whom a battle waits, once its timer has run out."""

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
    draft.command(decide(draft.state, Resolve(), GM, live_referee(draft.state)))
    draft.also(_check_holds, deadline)


def _check_holds(deadline: Deadline) -> None:
    """It stays due until the wait is over, which may take a command for each roll of a turn."""
    if not Deadline.objects.filter(pk=deadline.pk, due=deadline.due).exists():
        raise Denied("stale", _TOO_LATE)
