"""Odds and balance: asking the workers for them, and reading what they have found so far."""

from functools import lru_cache
from itertools import pairwise
from typing import Annotated, Literal, cast

import msgspec
from django.db import transaction
from msgspec import Meta

from combat.engine.display import Shown
from combat.engine.errors import Refused
from combat.engine.state import Id, State, Value
from combat.play.messages.handles import handle_of, sequence_of
from combat.play.messages.nudges import nudge
from combat.play.messages.requests import Handle
from combat.simulation import balance
from combat.simulation.autoplay import AutoMethod
from combat.simulation.odds import Odds, Tally, summarise, unattended
from combat.store.jobs import Lane, Study
from combat.store.models import Encounter
from combat.store.reading import Missing, read_header, state_at

MOST_RUNS = 100_000
MOST_RUNNING = 64
"""In one campaign."""
MOST_KEPT = 500
"""For one battle. A question that is asked again is answered from these."""
MOST_LANES = 16
FEWEST_RUNS_A_LANE = 50

StudyStatus = Literal["running", "done", "stopped"]


class Question(Value, frozen=True):
    at: Handle | None = None
    """The moment to play on from. By default, now."""
    method: AutoMethod = "simple"
    runs: Annotated[int, Meta(ge=1, le=MOST_RUNS)] = 1000
    seed: Annotated[int, Meta(ge=0, lt=2**32)] = 0
    balance: Id | None = None
    """Searches for the number of this unit that makes its fight even, with `runs` for each try."""


class Findings(Shown, frozen=True):
    id: str
    status: StudyStatus
    note: str
    """Why it stopped early."""
    runs: int
    """As asked for."""
    odds: Odds | None = None
    """From the runs so far."""
    trials: tuple[balance.Trial, ...] = ()
    trying: int | None = None
    even: int | None = None
    """The number that came closest to an even fight, once the search is done."""


class RunningQuestion(Shown, frozen=True):
    """A question with nothing left to its defaults."""

    at: str
    method: AutoMethod
    runs: int
    seed: int
    balance: str | None


class Freshness(Shown, frozen=True):
    stale: bool
    """Whether the battle has changed since, in more than the orders that the odds ignore."""


def ask(encounter: Encounter, question: Question) -> Study:
    at = None if question.at is None else sequence_of(encounter.secret, question.at)
    sequence, unit = read_header(encounter.id, at).sequence, question.balance or ""
    count = len(balance.alike(moment(encounter.id, sequence), unit)) if unit else 0
    terms = {"method": question.method, "runs": question.runs, "seed": question.seed}
    studies = encounter.studies.order_by("-created")
    with transaction.atomic():
        same = studies.filter(sequence=sequence, unit=unit, **terms).exclude(status="stopped")
        if known := same.first():
            return known
        busy = Study.objects.filter(status="running", encounter__campaign=encounter.campaign_id)
        if busy.count() >= MOST_RUNNING:
            raise Refused(f"this campaign is already working out {MOST_RUNNING} sets of odds")
        studies.filter(id__in=list(studies.values_list("id", flat=True)[MOST_KEPT:])).delete()
        study = studies.create(
            encounter=encounter, sequence=sequence, unit=unit, count=count, **terms
        )
        open_lanes(study)
        nudge()
    return study


def open_lanes(study: Study) -> None:
    lanes = min(max(study.runs // FEWEST_RUNS_A_LANE, 1), MOST_LANES)
    marks = pairwise(study.runs * lane // lanes for lane in range(lanes + 1))
    Lane.objects.bulk_create(Lane(study=study, start=start, stop=stop) for start, stop in marks)


def find(encounter: Encounter, study_id: str) -> Study:
    study = encounter.studies.filter(id=study_id).first()
    if study is None:
        raise Missing("there are no such odds")
    return study


def running(encounter: Encounter, at: str | None) -> list[RunningQuestion]:
    """The questions that workers are still on, newest first. Asking one again finds its study."""
    found = encounter.studies.filter(status="running").order_by("-created")
    if at is not None:
        found = found.filter(sequence=sequence_of(encounter.secret, at))
    return [
        RunningQuestion(
            handle_of(encounter.secret, study.sequence),
            cast("AutoMethod", study.method),
            study.runs,
            study.seed,
            study.unit or None,
        )
        for study in found
    ]


def freshness(study: Study) -> Freshness:
    battle, method = study.encounter_id, cast("AutoMethod", study.method)
    then, now = (moment(battle, at) for at in (study.sequence, read_header(battle).sequence))
    return Freshness(then is not now and unattended(then, method) != unattended(now, method))


@transaction.atomic
def stop(study_id: str, why: str) -> None:
    Study.objects.filter(id=study_id, status="running").update(status="stopped", note=why)
    Lane.objects.filter(study=study_id).delete()


def findings(study: Study) -> Findings:
    status = cast("StudyStatus", study.status)
    if study.unit:
        trials = msgspec.convert(study.trials, tuple[balance.Trial, ...])
        trying = study.count if status == "running" else None
        even = balance.most_even(trials).count if status == "done" else None
        return Findings(study.id, status, study.note, study.runs, None, trials, trying, even)
    counts = msgspec.convert(study.tally, Tally)
    odds = summarise(start_of(study), counts) if counts.runs else None
    return Findings(study.id, status, study.note, study.runs, odds)


def start_of(study: Study) -> State:
    state = moment(study.encounter_id, study.sequence)
    return balance.with_count(state, study.unit, study.count) if study.unit else state


moment = lru_cache(maxsize=8)(state_at)
"""The state after a commit never changes."""
