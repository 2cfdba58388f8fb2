"""A web process's threads: they call workers, watch deadlines, and checkpoint a laptop's database.

They start from the database alone, so they also find what a crash or a dead broker left behind.
"""

import logging
import threading
import time
from collections.abc import Callable
from functools import cache

from django.db import connection
from django.utils import timezone

from combat.engine.errors import Refused
from combat.jobs.notices import WORK, notify_worker
from combat.play.background import timers
from combat.play.messages.notices import work_waits
from combat.store import checkpoints
from combat.store.tables.jobs import Deadline
from combat.store.threads import OUTAGES

SWEEP_SECONDS = 2
"""Less than the shortest timer, so that every deadline is seen before it is due."""
CHECKPOINT_SECONDS = 0.25

log = logging.getLogger(__name__)


@cache
def start() -> None:
    duties = [call_workers, watch_deadlines]
    if connection.vendor == "sqlite":
        duties.append(keep_the_log_short)
    for duty in duties:
        threading.Thread(target=_for_ever, args=[duty], name=duty.__name__, daemon=True).start()


def call_workers() -> None:
    work_waits.wait(SWEEP_SECONDS)
    work_waits.clear()
    for queue in WORK:
        notify_worker(queue)


def watch_deadlines() -> None:
    running = Deadline.objects.filter(due__isnull=False).order_by("due")
    for deadline in running.filter(due__lte=timezone.now()):
        try:
            timers.run_out(deadline)
        except OUTAGES:
            raise
        except Exception as error:
            if not isinstance(error, Refused):
                log.exception("the timer of battle %s could not resolve it", deadline.pk)
            running.filter(pk=deadline.pk, due=deadline.due).update(due=None)
    due = running.values_list("due", flat=True).first()
    left = (due - timezone.now()).total_seconds() if due else SWEEP_SECONDS
    time.sleep(min(max(left, 0), SWEEP_SECONDS))


def keep_the_log_short() -> None:
    time.sleep(CHECKPOINT_SECONDS)
    if checkpoints.is_due():
        checkpoints.checkpoint()


def _for_ever(duty: Callable[[], None]) -> None:
    while True:
        try:
            duty()
        except OUTAGES as error:
            log.warning("%s cannot use the database: %s", duty.__name__, error)
            connection.close()
            time.sleep(SWEEP_SECONDS)
        except Exception:
            log.exception("%s failed", duty.__name__)
            time.sleep(SWEEP_SECONDS)
