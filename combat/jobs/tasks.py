"""A task takes whichever row is next, and calls another worker if more are waiting."""

import logging
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from django.db import connection

from combat.jobs import fights, odds, reminders
from combat.jobs.notices import notify_worker
from combat.store.tables.jobs import Job, OddsChunk
from combat.store.tables.reminders import Reminder
from combat.store.threads import OUTAGES
from config.celery import app

Work = TypeVar("Work")

log = logging.getLogger(__name__)


@app.task(name="battles")
def settle_a_fight() -> None:
    _do("battles", partial(Job.claim, "free_at"), fights.settle)


@app.task(name="odds")
def play_some_runs() -> None:
    _do("odds", partial(OddsChunk.claim, "estimate__seconds", "free_at"), odds.play_slice)


@app.task(name="reminders")
def send_a_reminder() -> None:
    _do("reminders", partial(Reminder.claim, "free_at"), reminders.send)


def _do(queue: str, claim: Callable[[], Work | None], work: Callable[[Work], None]) -> None:
    try:
        if (claimed := claim()) is not None:
            called = notify_worker(queue)
            work(claimed)
            if not called:
                notify_worker(queue)
    except OUTAGES as error:  # The row still waits, so a worker is called again.
        log.warning("a worker cannot use the database: %s", error)
        connection.close()
