"""A worker's result: kept outside the stream, and turned into commits when it is accepted."""

import zlib

import msgspec

from combat.engine.dice import seeded
from combat.engine.events import Commit
from combat.engine.gm.edited_results import edited
from combat.engine.rounds.background import Rounds, accept, state_after
from combat.engine.state import State
from combat.engine.views.log_lines import outcome_text
from combat.formats.stored_events import decode_events, encode_events
from combat.play.bookkeeping.job_queue import is_current
from combat.play.messages.problems import Denied
from combat.play.messages.requests import Edits
from combat.simulation.referee import referee_for
from combat.store.heads import Head
from combat.store.tables.jobs import Job


def pack(rounds: Rounds) -> bytes:
    texts = [[encode_events(events) for events in steps] for steps in rounds]
    return zlib.compress(msgspec.json.encode(texts), level=1)


def unpack(job: Job) -> Rounds:
    texts = msgspec.json.decode(zlib.decompress(job.result), type=list[list[str]])
    return [[list(decode_events(text, job.version)) for text in steps] for steps in texts]


def ready_job(battle: str, job_id: str, head: Head) -> Job:
    job = Job.objects.filter(battle=battle, id=job_id, status="ready").first()
    if job is None:
        raise Denied("stale", "that result is no longer waiting: it was accepted or replaced")
    if not is_current(job, head):
        raise Denied("stale", "the fight has changed since that result was worked out")
    return job


def commits_of(job: Job, state: State, edits: Edits = ()) -> list[Commit]:
    """The dice are fixed for each result, so an edit does on landing what it did in the preview."""
    referee = referee_for(state, seeded(int(job.lease, 16)))
    rounds = unpack(job)
    return accept(state, edited(state, rounds, edits, referee) if edits else rounds, referee)


def headline(state: State, fight_id: str, rounds: Rounds) -> str:
    end = state_after(state, rounds)
    outcome = end.fights[fight_id].outcome
    return outcome_text(end, outcome) if outcome else "The fight goes on"
