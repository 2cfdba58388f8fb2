"""A worker plays a short slice of an estimate's runs, and adds them to its tally."""

import time
from functools import partial
from typing import cast

import msgspec
from django.db import transaction
from django.utils import timezone

from combat.engine.errors import Refused
from combat.engine.state import State
from combat.jobs.leases import holding, on_failure
from combat.play.background import odds
from combat.simulation import balance
from combat.simulation.autoplay import AutoMethod
from combat.simulation.odds import Tally, tally
from combat.store.tables.jobs import Estimate, OddsChunk

FIRST_SLICE_SECONDS = 0.08
SLICE_SECONDS = 0.3
MOST_MINUTES = 15
"""Of workers' time, for one estimate."""


def play_slice(chunk: OddsChunk) -> None:
    estimate = Estimate.objects.filter(id=chunk.estimate_id).first()
    if estimate is None:
        return
    with on_failure(partial(odds.stop, estimate.id), "this battle", estimate.battle_id):
        if estimate.seconds > 60 * MOST_MINUTES:
            raise Refused(f"it has had the {MOST_MINUTES} minutes that one question may take")
        started = time.perf_counter()
        with holding(chunk):
            state = odds.start_of(estimate)
            counts = _play(estimate, state, range(chunk.start, chunk.stop))
        _add(chunk, state, counts, time.perf_counter() - started)


def _play(estimate: Estimate, state: State, runs: range) -> Tally:
    """The first of these runs: as many as there is time for, and at least one."""
    method, started = cast("AutoMethod", estimate.method), time.perf_counter()
    allowed = SLICE_SECONDS if estimate.seconds else FIRST_SLICE_SECONDS
    counts, batch = Tally(), 1
    while batch > 0 and counts.runs < len(runs):
        counts += tally(state, method, estimate.seed, runs[counts.runs :][:batch])
        spent = time.perf_counter() - started + 1e-6
        batch = min(4 * batch, int((allowed - spent) * counts.runs / spent))
    return counts


@transaction.atomic
def _add(chunk: OddsChunk, state: State, counts: Tally, seconds: float) -> None:
    """The chunk moves on in the transaction that counts its runs, so none is counted twice."""
    estimate = Estimate.objects.select_for_update().filter(id=chunk.estimate_id).first()
    start = chunk.start + counts.runs
    free_at = timezone.now() if start < chunk.stop else None
    if not estimate or not chunk.while_held().update(
        start=start, free_at=free_at, lease="", attempts=0
    ):
        return
    total = msgspec.convert(estimate.tally, Tally) + counts
    estimate.tally, estimate.seconds = msgspec.to_builtins(total), estimate.seconds + seconds
    if total.runs == estimate.runs:
        estimate.chunks.all().delete()
        _conclude(estimate, state, total)
    estimate.save()


def _conclude(estimate: Estimate, state: State, total: Tally) -> None:
    if estimate.unit:
        trials = msgspec.convert(estimate.trials, list[balance.Trial])
        trials.append(balance.judge(state, estimate.unit, estimate.count, total))
        estimate.trials, estimate.tally = msgspec.to_builtins(trials), {}
        if count := balance.next_count(trials):
            estimate.count = count
            odds.open_chunks(estimate)
            return
    estimate.status = "done"
