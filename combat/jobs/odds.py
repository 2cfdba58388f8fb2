"""A worker plays a short slice of a study's runs, and adds them to its tally."""

import logging
import time
from typing import cast

import msgspec
from django.db import transaction
from django.utils import timezone

from combat.engine.errors import Refused
from combat.engine.state import State
from combat.jobs.leases import GIVEN_UP, MOST_ATTEMPTS, holding
from combat.play.background import odds
from combat.simulation import balance
from combat.simulation.autoplay import AutoMethod
from combat.simulation.odds import Tally, tally
from combat.store.jobs import Lane, Study
from combat.store.threads import OUTAGES

FIRST_SLICE_SECONDS = 0.08
SLICE_SECONDS = 0.3
MOST_MINUTES = 15
"""Of workers' time, for one study."""

log = logging.getLogger(__name__)


def play_slice(lane: Lane) -> None:
    study = Study.objects.filter(id=lane.study_id).first()
    if study is None:
        return
    try:
        if lane.attempts > MOST_ATTEMPTS:
            raise Refused(GIVEN_UP)
        if study.seconds > 60 * MOST_MINUTES:
            raise Refused(f"it has had the {MOST_MINUTES} minutes that one question may take")
        started = time.perf_counter()
        with holding(lane):
            state = odds.start_of(study)
            counts = _play(study, state, range(lane.start, lane.stop))
        _add(lane, state, counts, time.perf_counter() - started)
    except OUTAGES:
        raise  # the lease runs out, and the slice is played again
    except Refused as refusal:
        odds.stop(study.id, str(refusal))
    except Exception:
        log.exception("the odds of battle %s failed", study.encounter_id)
        odds.stop(study.id, "the rules failed on this battle; the server's log has the details")


def _play(study: Study, state: State, runs: range) -> Tally:
    """The first of these runs: as many as there is time for, and at least one."""
    method, started = cast("AutoMethod", study.method), time.perf_counter()
    allowed = SLICE_SECONDS if study.seconds else FIRST_SLICE_SECONDS
    counts, batch = Tally(), 1
    while batch > 0 and counts.runs < len(runs):
        counts += tally(state, method, study.seed, runs[counts.runs :][:batch])
        spent = time.perf_counter() - started + 1e-6
        batch = min(4 * batch, int((allowed - spent) * counts.runs / spent))
    return counts


@transaction.atomic
def _add(lane: Lane, state: State, counts: Tally, seconds: float) -> None:
    """The lane moves on in the transaction that counts its runs, so none is counted twice."""
    study = Study.objects.select_for_update().filter(id=lane.study_id).first()
    start = lane.start + counts.runs
    free_at = timezone.now() if start < lane.stop else None
    if not study or not lane.while_held().update(
        start=start, free_at=free_at, lease="", attempts=0
    ):
        return
    total = msgspec.convert(study.tally, Tally) + counts
    study.tally, study.seconds = msgspec.to_builtins(total), study.seconds + seconds
    if total.runs == study.runs:
        study.lanes.all().delete()
        _conclude(study, state, total)
    study.save()


def _conclude(study: Study, state: State, total: Tally) -> None:
    if study.unit:
        trials = msgspec.convert(study.trials, list[balance.Trial])
        trials.append(balance.judge(state, study.unit, study.count, total))
        study.trials, study.tally = msgspec.to_builtins(trials), {}
        if count := balance.next_count(trials):
            study.count = count
            odds.open_lanes(study)
            return
    study.status = "done"
