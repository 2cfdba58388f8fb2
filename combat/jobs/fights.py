"""A worker plays a background fight, then lands the result or leaves it for the GM."""

from functools import partial
from itertools import islice
from threading import Event

from combat.engine.errors import Refused
from combat.engine.events import FORMAT_VERSION, Commit
from combat.engine.rounds.background import fingerprint, play_apart
from combat.engine.rounds.clock import live_roots
from combat.jobs.leases import holding, on_failure
from combat.play.background import results
from combat.play.bookkeeping import job_queue
from combat.play.referees import live_referee
from combat.play.runtime.writing import write_now
from combat.store.appending import check_unrivalled
from combat.store.heads import Draft, Head
from combat.store.reading import load_head
from combat.store.tables.jobs import Job


def settle(job: Job) -> None:
    """Only the holder of the lease can finish a job, and only once."""
    with (
        on_failure(partial(_fail, job), "this fight", job.battle_id),
        holding(job, partial(_show_progress, job)) as lost,
    ):
        _show_progress(job)
        if not job.result:
            _play(job, load_head(job.battle_id), lost)
        if not lost.is_set():
            write_now(job.battle_id, partial(_deliver, job))


def _play(job: Job, head: Head, lost: Event) -> None:
    """Fills in the job's result, in memory. A job that has been overtaken gets none."""
    state, job.rounds = head.state, 0
    if job.epoch != head.header.epoch or not job_queue.in_background(state, job.fight):
        return
    rounds = []
    played = play_apart(state, [job.fight], live_referee(state))
    for steps in islice(played, 1 if job.span == "round" else None):
        if lost.is_set():
            return
        rounds.append(steps)
        job.rounds += 1
    job.sequence, job.fingerprint = head.header.sequence, fingerprint(state, [job.fight])
    job.version, job.result = FORMAT_VERSION, results.pack(rounds)
    job.note = results.headline(state, job.fight, rounds)


def _deliver(job: Job, draft: Draft) -> None:
    if not job_queue.is_current(job, draft.head):
        draft.also(job_queue.start_again, job, job.while_held(), draft.head)
    elif job_queue.lands_by_itself(draft.head, job.fight):
        _land(draft, results.commits_of(job, draft.state))
        draft.also(_use_up, job)
    else:
        kept = ("rounds", "note", "sequence", "fingerprint", "version", "result")
        fields = {name: getattr(job, name) for name in kept}
        row = job.while_held()
        draft.also(job_queue.close, draft.battle, row, "ready", **fields)
    # A resume or an edit that got in first saw this job still running, and left it to us.
    draft.also(check_unrivalled, draft)


def _land(draft: Draft, commits: list[Commit]) -> None:
    """Beside live play it belongs to the command that set it off, so one Undo takes both."""
    if not live_roots(draft.state):
        draft.command(*commits)
        return
    for commit in commits:
        draft.add("step", commit)


def _use_up(job: Job) -> None:
    row = job.while_held()
    if not job_queue.close(job.battle_id, row, "accepted", rounds=job.rounds, note=job.note):
        raise Refused("the job is no longer this worker's")


def _show_progress(job: Job) -> None:
    changes = {"status": "running", "rounds": job.rounds}
    if job.while_held().exclude(**changes).update(**changes):
        job_queue.report(job.battle_id)


def _fail(job: Job, why: str) -> None:
    job_queue.close(job.battle_id, job.while_held(), "failed", note=why)
