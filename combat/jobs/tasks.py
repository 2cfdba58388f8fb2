"""A task takes whichever row is next, and calls another worker if more are waiting."""

from combat.jobs import fights
from combat.jobs.hints import hint
from combat.store.jobs import Job
from config.celery import app


@app.task(name="battles")
def settle_a_fight() -> None:
    if job := Job.claim("free_at"):
        called = hint("battles")
        fights.settle(job)
        if not called:
            hint("battles")
