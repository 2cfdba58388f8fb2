"""A task takes whichever row is next, and calls another worker if more are waiting."""

from collections.abc import Callable
from typing import TypeVar

from combat.jobs import fights, odds, reminders
from combat.jobs.notices import notify_worker
from combat.store.tables.jobs import Job, OddsChunk
from combat.store.tables.reminders import Reminder
from config.celery import app

Work = TypeVar("Work")


@app.task(name="battles")
def settle_a_fight() -> None:
    _do("battles", Job.claim("free_at"), fights.settle)


@app.task(name="odds")
def play_some_runs() -> None:
    _do("odds", OddsChunk.claim("estimate__seconds", "free_at"), odds.play_slice)


@app.task(name="reminders")
def send_a_reminder() -> None:
    _do("reminders", Reminder.claim("free_at"), reminders.send)


def _do(queue: str, claimed: Work | None, work: Callable[[Work], None]) -> None:
    if claimed is not None:
        called = notify_worker(queue)
        work(claimed)
        if not called:
            notify_worker(queue)
