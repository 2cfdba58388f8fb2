"""Runs a function in a separate process.

Reading or writing tens of megabytes is one call into C, during which no other thread can run.
"""

import multiprocessing
import signal
from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import TypeVar

import django

T = TypeVar("T")


def in_process(work: Callable[[], T]) -> T:
    """Waits for the result. The work may use the database; it and its result must be picklable."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=[theirs], daemon=True)
    with theirs:
        process.start()
    try:
        with ours:
            ours.send(work)
            result: T = ours.recv()
    finally:
        process.join()
    return result


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the web process ends this one as it exits
    django.setup()
    pipe.send(pipe.recv()())
