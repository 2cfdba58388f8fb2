"""Celery workers. Each is one process that does one job at a time, on every system."""

import logging
import multiprocessing
import os
import signal
import sys
import threading
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from multiprocessing.process import BaseProcess
from pathlib import Path

import psutil
from celery import signals

log = logging.getLogger(__name__)

MOST_ODDS_WORKERS = 4
RESTART_CHECK_SECONDS = 1
HEARTBEAT_SECONDS = 15


def work(queues: Sequence[str], heartbeat: Path | None = None) -> None:
    from config.celery import app  # noqa: PLC0415

    _give_way()
    # Celery warns root about pickled messages, which this application does not accept.
    warnings.filterwarnings("ignore", message="You're running the worker with superuser")
    worker = app.Worker(
        queues=queues,
        pool="solo",
        quiet=True,
        hostname=f"echelon-{os.getpid()}@%h",
        without_gossip=True,
        without_mingle=True,
        without_heartbeat=True,
    )
    if heartbeat:

        def beat(**_: object) -> None:
            heartbeat.touch()
            worker.timer.call_repeatedly(HEARTBEAT_SECONDS, heartbeat.touch)  # type: ignore[union-attr]

        signals.worker_ready.connect(beat)
    worker.start()
    sys.exit(worker.exitcode)


def _give_way() -> None:
    """Live play comes first when cores are short."""
    if sys.platform == "win32":
        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        # No lower, since a starved worker may be holding a lock that a table needs.
        os.nice(5)


@contextmanager
def laptop_workers() -> Iterator[None]:
    """Keeps workers running beside this process: one for battles, and some for odds."""
    odds_workers = min(max((os.cpu_count() or 1) - 1, 1), MOST_ODDS_WORKERS)
    stopping = threading.Event()
    keepers = [
        threading.Thread(target=_keep_running, args=[queue, stopping], daemon=True)
        for queue in ["battles"] + ["odds"] * odds_workers
    ]
    for keeper in keepers:
        keeper.start()
    try:
        yield
    finally:
        stopping.set()
        for keeper in keepers:
            keeper.join()


def _keep_running(queue: str, stopping: threading.Event) -> None:
    worker = _spawn(queue)
    while not stopping.wait(RESTART_CHECK_SECONDS):
        if not worker.is_alive():
            log.warning("The %s worker ended (%s); starting another.", queue, worker.exitcode)
            worker = _spawn(queue)
    # A job that is cut short is still a row in the database, and runs again.
    worker.kill()
    worker.join()


def _spawn(queue: str) -> BaseProcess:
    worker = multiprocessing.get_context("spawn").Process(target=_work_for_parent, args=[queue])
    worker.start()
    return worker


def _work_for_parent(queue: str) -> None:
    # Ctrl+C reaches every process of the terminal; only the parent should act on it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.setpgrp()  # Celery listens for Ctrl+C again once it starts
    threading.Thread(target=_end_with_parent, daemon=True).start()
    work([queue])


def _end_with_parent() -> None:
    """The system closes the parent's end of a pipe when it dies, even by kill -9."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)
