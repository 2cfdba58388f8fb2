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
from combat.play.messages.notices import notify_sweeper
from combat.play.messages.requests import Handle
from combat.rulesets import find_ruleset
from combat.simulation import balance
from combat.simulation.autoplay import AutoMethod
from combat.simulation.odds import Odds, Tally, summarise, unattended
from combat.store.games import game_if_known
from combat.store.reading import first_or_missing, read_header, state_at
from combat.store.tables.battles import StoredBattle
from combat.store.tables.jobs import Estimate, OddsChunk

MOST_RUNS = 100_000
MOST_RUNNING = 64
"""In one campaign."""
MOST_KEPT = 500
"""For one battle. A question that is asked again is answered from these."""
MOST_CHUNKS = 16
FEWEST_RUNS_A_CHUNK = 50

EstimateStatus = Literal["running", "done", "stopped"]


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
    status: EstimateStatus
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


def ask(battle: StoredBattle, question: Question) -> Estimate:
    at = None if question.at is None else sequence_of(battle.secret, question.at)
    sequence, unit = read_header(battle.id, at).sequence, question.balance or ""
    if (now := game_if_known(battle.campaign_id, battle.ruleset)) and now.source:
        find_ruleset(moment(battle.id, sequence)).check_automatic()
    count = len(balance.alike(moment(battle.id, sequence), unit)) if unit else 0
    terms = {"method": question.method, "runs": question.runs, "seed": question.seed}
    estimates = battle.estimates.order_by("-created")
    with transaction.atomic():
        same = estimates.filter(sequence=sequence, unit=unit, **terms).exclude(status="stopped")
        if known := same.first():
            return known
        busy = Estimate.objects.filter(status="running", battle__campaign=battle.campaign_id)
        if busy.count() >= MOST_RUNNING:
            raise Refused(f"this campaign is already working out {MOST_RUNNING} sets of odds")
        estimates.filter(id__in=list(estimates.values_list("id", flat=True)[MOST_KEPT:])).delete()
        estimate = estimates.create(
            battle=battle, sequence=sequence, unit=unit, count=count, **terms
        )
        open_chunks(estimate)
        notify_sweeper()
    return estimate


def open_chunks(estimate: Estimate) -> None:
    chunks = min(max(estimate.runs // FEWEST_RUNS_A_CHUNK, 1), MOST_CHUNKS)
    marks = pairwise(estimate.runs * chunk // chunks for chunk in range(chunks + 1))
    OddsChunk.objects.bulk_create(
        OddsChunk(estimate=estimate, start=start, stop=stop) for start, stop in marks
    )


def find(battle: StoredBattle, estimate_id: str) -> Estimate:
    return first_or_missing(battle.estimates.filter(id=estimate_id), "there are no such odds")


def running(battle: StoredBattle, at: str | None) -> list[RunningQuestion]:
    """The questions that workers are still on, newest first. Ask one again to follow it."""
    found = battle.estimates.filter(status="running").order_by("-created")
    if at is not None:
        found = found.filter(sequence=sequence_of(battle.secret, at))
    return [
        RunningQuestion(
            handle_of(battle.secret, estimate.sequence),
            cast("AutoMethod", estimate.method),
            estimate.runs,
            estimate.seed,
            estimate.unit or None,
        )
        for estimate in found
    ]


def freshness(estimate: Estimate) -> Freshness:
    battle, method = estimate.battle_id, cast("AutoMethod", estimate.method)
    then, now = (moment(battle, at) for at in (estimate.sequence, read_header(battle).sequence))
    return Freshness(then is not now and unattended(then, method) != unattended(now, method))


@transaction.atomic
def stop(estimate_id: str, why: str) -> None:
    Estimate.objects.filter(id=estimate_id, status="running").update(status="stopped", note=why)
    OddsChunk.objects.filter(estimate=estimate_id).delete()


def findings(estimate: Estimate) -> Findings:
    status = cast("EstimateStatus", estimate.status)
    if estimate.unit:
        trials = msgspec.convert(estimate.trials, tuple[balance.Trial, ...])
        trying = estimate.count if status == "running" else None
        even = balance.most_even(trials).count if status == "done" else None
        return Findings(
            estimate.id, status, estimate.note, estimate.runs, None, trials, trying, even
        )
    counts = msgspec.convert(estimate.tally, Tally)
    odds = summarise(start_of(estimate), counts) if counts.runs else None
    return Findings(estimate.id, status, estimate.note, estimate.runs, odds)


def start_of(estimate: Estimate) -> State:
    state = moment(estimate.battle_id, estimate.sequence)
    return balance.with_count(state, estimate.unit, estimate.count) if estimate.unit else state


moment = lru_cache(maxsize=8)(state_at)
"""The state after a commit never changes."""
