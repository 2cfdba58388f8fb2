"""Which background fights have a job. All of this runs inside a battle's write."""

from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from combat.engine.errors import Refused
from combat.engine.events import FORMAT_VERSION
from combat.engine.rounds.background import background_fights, fingerprint
from combat.engine.rounds.clock import live_roots
from combat.engine.state import Fight, State
from combat.play.messages.notices import notify_sweeper, touch
from combat.store.heads import Head
from combat.store.reading import state_at
from combat.store.tables.battles import StoredBattle
from combat.store.tables.jobs import OPEN, WORKING, Job, JobStatus

MOST_JOBS = 200
"""That one campaign may have waiting for a worker."""
_TOO_MANY = f"this campaign already has {MOST_JOBS} fights waiting for a worker"


def in_background(state: State, fight_id: str) -> Fight | None:
    return next((fight for fight in background_fights(state) if fight.id == fight_id), None)


def is_current(job: Job, head: Head) -> bool:
    """Whether its result was worked out from the fights as they are now."""
    if job.epoch != head.header.epoch or in_background(head.state, job.fight) is None:
        return False
    was = job.fingerprint
    if was and job.version < FORMAT_VERSION:  # It was taken of a state in an older shape.
        was = fingerprint(state_at(job.battle_id, job.sequence), [job.fight])
    return was == fingerprint(head.state, [job.fight])


def can_land(state: State) -> bool:
    return state.phase == "declaring" or (state.phase == "resolving" and bool(live_roots(state)))


def lands_by_itself(head: Head, fight_id: str) -> bool:
    state = head.state
    return state.fights[fight_id].setup.auto_accept and not head.header.hold and can_land(state)


def check_room(battle: str) -> None:
    if _is_full(battle):
        raise Refused(_TOO_MANY)


def queue(battle: str, epoch: int, fight_id: str, span: str) -> None:
    """Takes the place of the fight's last job, whose worker then finds that it holds nothing."""
    report(battle)
    Job.objects.filter(battle=battle, fight=fight_id).delete()
    job = Job(battle_id=battle, fight=fight_id, span=span, epoch=epoch)
    if _is_full(battle):
        job.status, job.note, job.free_at = "failed", _TOO_MANY, None
    # Another process may just have found the same result stale.
    Job.objects.bulk_create([job], ignore_conflicts=True)
    notify_sweeper()


def close(battle: str, jobs: QuerySet[Job], status: JobStatus, **fields: Any) -> bool:
    """Returns whether any of the jobs was still there to close."""
    if not jobs.exists():
        return False
    with transaction.atomic(savepoint=False):
        report(battle)
        return bool(jobs.update(**{"status": status, "free_at": None, "result": b""} | fields))


def report(battle: str) -> None:
    """Has the GM's table and dashboard read the battle's jobs again.

    It locks the battle's row. A transaction does that before it changes a job, so that no two can
    each hold what the other wants.
    """
    touch(Q(id=battle))


def update_jobs(battle: str, before: Head, after: Head) -> None:
    """Drops the jobs that an undo or a change has overtaken, and queues those that are due."""
    fights = {fight.id: fight for fight in background_fights(after.state)}
    if not fights and not background_fights(before.state):
        return
    rows, epoch = Job.objects.filter(battle=battle), after.header.epoch
    undone = ~Q(epoch=epoch) & Q(status__in=(*OPEN, "accepted"))
    close(battle, rows.filter(undone | (~Q(fight__in=fights) & Q(status__in=OPEN))), "stale")
    if after.header.hold or not can_land(after.state):
        return
    jobs = {job.fight: job for job in rows.defer("result")}
    for key, fight in fights.items():
        job = jobs.get(key)
        if job and job.status == "ready" and fight.setup.auto_accept:
            # It was kept out by a pause. A worker lands it, as it is.
            kept = rows.filter(id=job.id, status="ready")
            kept.update(status="queued", free_at=timezone.now(), attempts=0)
            notify_sweeper()
        elif _is_due(job, fight, before, after):
            queue(battle, epoch, key, job.span if job else "end")


def _is_due(last: Job | None, fight: Fight, before: Head, after: Head) -> bool:
    if last is not None and last.status not in ("accepted", "stale"):
        return False
    if live_roots(after.state):
        went_on = after.header.epoch == before.header.epoch
        return went_on and after.state.round > max(before.state.round, 1)
    # Rounds that land by themselves, one after another, would not be one at a time.
    return last is None or last.span == "end" or not fight.setup.auto_accept


def replace_stale_results(battle: str, head: Head) -> None:
    """Any change, such as the GM's edit of a unit, may have overtaken a result."""
    if not background_fights(head.state):
        return
    header = head.header
    ready = Job.objects.filter(battle=battle, status="ready", sequence__lt=header.sequence)
    for job in ready.defer("result"):
        if not is_current(job, head):
            start_again(job, ready.filter(id=job.id), head)


def start_again(job: Job, row: QuerySet[Job], head: Head) -> None:
    """For a job whose fights have changed under it, if `row` still finds it."""
    battle, header = job.battle_id, head.header
    wanted = job.epoch == header.epoch and in_background(head.state, job.fight)
    if close(battle, row, "stale") and wanted and not header.hold:
        queue(battle, header.epoch, job.fight, job.span)


def _is_full(battle: str) -> bool:
    campaign = StoredBattle.with_hidden.filter(id=battle).values("campaign")
    waiting = Job.objects.filter(free_at__isnull=False, status__in=WORKING)
    return waiting.filter(battle__campaign__in=campaign).count() >= MOST_JOBS
