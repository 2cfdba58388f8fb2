"""Two threads in each web process: one calls workers to waiting rows, one watches deadlines.

Both start from the database alone, so they also find what a crash or a dead broker left behind.
"""

import logging
import threading
import time
from collections.abc import Callable

from django.db import connection
from django.utils import timezone

from combat.engine.errors import Refused
from combat.jobs.hints import WORK, hint
from combat.play import timers
from combat.play.nudges import nudged
from combat.store.jobs import Deadline
from combat.store.threads import OUTAGES

SWEEP_SECONDS = 2
"""Less than the shortest timer, so that every deadline is seen before it is due."""

log = logging.getLogger(__name__)


def start() -> None:
    for duty in (call_workers, watch_deadlines):
        threading.Thread(target=_for_ever, args=[duty], name=duty.__name__, daemon=True).start()


def call_workers() -> None:
    nudged.wait(SWEEP_SECONDS)
    nudged.clear()
    for queue in WORK:
        hint(queue)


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


def _for_ever(duty: Callable[[], None]) -> None:
    while True:
        try:
            duty()
        except OUTAGES as error:
            log.warning("cannot sweep for jobs: %s", error)
            connection.close()
            time.sleep(SWEEP_SECONDS)
        except Exception:
            log.exception("the sweep for jobs failed")
            time.sleep(SWEEP_SECONDS)
