import asyncio
import gc
import sys
import threading

from combat.store import threads
from tests.support.waiting import eventually


def tuning():
    return sys.getswitchinterval(), gc.get_threshold()


async def test_the_interpreter_is_tuned_for_long_work_only_while_there_is_some(monkeypatch):
    monkeypatch.setattr(threads, "_long_work", set())
    threads.tune_interpreter(long_work=False)
    usual, started = tuning(), threading.Event()
    work = asyncio.ensure_future(threads.in_thread(started.wait))
    try:
        await eventually(lambda: tuning() != usual)
        during = tuning()
    finally:
        started.set()
    await work
    assert during[0] < usual[0]
    assert during[1] > usual[1]
    await eventually(lambda: tuning() == usual)
