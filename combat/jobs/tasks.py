"""A task takes whichever row is next, and calls another worker if more are waiting."""

from collections.abc import Callable
from typing import TypeVar

from combat.jobs import fights, odds
from combat.jobs.notices import hint
from combat.store.jobs import Job, Lane
from config.celery import app

Work = TypeVar("Work")


@app.task(name="battles")
def settle_a_fight() -> None:
    _do("battles", Job.claim("free_at"), fights.settle)


@app.task(name="odds")
def play_some_runs() -> None:
    _do("odds", Lane.claim("study__seconds", "free_at"), odds.play_slice)


def _do(queue: str, claimed: Work | None, work: Callable[[Work], None]) -> None:
    if claimed is not None:
        called = hint(queue)
        work(claimed)
        if not called:
            hint(queue)
