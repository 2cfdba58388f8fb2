"""Messages to the workers. One says only "there is work", so any may be lost or repeated."""

import logging
from contextlib import suppress
from queue import Empty

from kombu.exceptions import OperationalError
from redis import RedisError

from combat.store.tables.jobs import Job, Leased, OddsChunk
from combat.store.tables.reminders import Reminder
from config.celery import app

WORK: dict[str, type[Leased]] = {"battles": Job, "odds": OddsChunk, "reminders": Reminder}
"""By the name of its task."""
QUEUE_OF = {"reminders": "odds"}
"""A task's queue has its name, but for these. A slow chat server must not delay a battle."""

log = logging.getLogger(__name__)


def notify_worker(task: str) -> bool:
    """Calls one worker, if there is work for it. Returns whether there is."""
    if not WORK[task].free().exists():
        return False
    try:
        app.send_task(task, queue=QUEUE_OF.get(task, task))
    except (OperationalError, RedisError, OSError) as error:
        log.warning("cannot reach the workers, whose jobs will wait: %s", error)
    return True


def can_notify() -> bool:
    """Whether the broker takes a message. It goes to a queue of its own, and is taken back."""
    try:
        with (
            app.connection_for_write(transport_options={"socket_timeout": 2}) as broker,
            broker.SimpleQueue("readiness", no_ack=True) as queue,
        ):
            queue.put({})
            with suppress(Empty):  # another probe took it
                queue.get_nowait()
    except Exception as error:  # noqa: BLE001 - whatever the cause, jobs would wait
        log.warning("no job can be queued: %r", error)
        return False
    return True
