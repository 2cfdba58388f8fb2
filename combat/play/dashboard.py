"""A campaign's battles at a glance, from their summaries alone: two queries for any number."""

from collections.abc import Collection
from typing import Literal

import msgspec
from django.db import transaction

from combat.engine.commands import Begin, DeclareByComputer, Resolve
from combat.engine.display import Shown
from combat.play.bulletins import JobView, jobs_by_battle
from combat.play.requests import AcceptResult, Message, Pause, RunFight
from combat.play.scheduling import report
from combat.store.digests import Digest, Trend
from combat.store.jobs import WORKING, Job
from combat.store.models import CLOSED, Encounter
from combat.store.summary import Summary

Need = Literal[
    "turn", "orders", "result", "failed", "paused", "idle", "setup", "players", "working", "ended"
]
"""The most pressing first. With "turn" the table waits for the GM alone; with "orders", for
players too."""
Advance = Begin | Resolve | DeclareByComputer | Pause | RunFight | AcceptResult


class BattleRow(Shown, frozen=True):
    id: str
    ruleset: str
    summary: Summary
    need: Need
    advance: list[Advance]
    """The commands that move it on from here."""
    jobs: list[JobView]
    trend: Trend
    latest: str
    time: int
    archived: bool
    parent: str | None


class Board(Message, frozen=True, tag="board"):
    """The rows that have changed; `null` for a battle that is gone. The first is `whole`."""

    battles: dict[str, BattleRow | None]
    whole: bool = False


def versions(campaign: str) -> dict[str, tuple[int, int]]:
    """Of each battle, a mark that changes whenever its row may have."""
    rows = Encounter.objects.filter(campaign=campaign).values_list("id", "summary_at", "stamp")
    return {battle: (sequence, stamp) for battle, sequence, stamp in rows}


def rows(campaign: str, only: Collection[str] | None = None) -> dict[str, BattleRow]:
    battles = Encounter.objects.filter(campaign=campaign)
    if only is not None:
        battles = battles.filter(id__in=only)
    jobs = jobs_by_battle(Job.objects.filter(encounter__in=battles))
    digest = (f"digest__{name}" for name in ("trend", "latest", "time", "archived"))
    found = {}
    for battle, ruleset, stored, parent, trend, latest, time, archived in battles.values_list(
        "id", "ruleset", "summary", "parent", *digest
    ):
        summary = msgspec.convert(stored, Summary)
        if summary.hold == "undone":
            continue
        own = [job for job in jobs.get(battle, ()) if job.fight in summary.background]
        need = _need(summary, own)
        found[battle] = BattleRow(
            battle,
            ruleset,
            summary,
            need,
            _advance(need, summary, own),
            own,
            [point for point in trend or () if point[0] <= summary.round],
            latest or "",
            time or 0,
            bool(archived),
            parent,
        )
    return found


@transaction.atomic
def set_archived(battle: str, archived: bool) -> None:
    report(battle)
    Digest.objects.update_or_create(encounter_id=battle, defaults={"archived": archived})


def _need(summary: Summary, jobs: list[JobView]) -> Need:
    statuses = {job.status for job in jobs}
    its_turn = summary.live and summary.waiting_for_gm
    tests: list[tuple[Need, object]] = [
        ("ended", summary.phase == "ended" or summary.hold in CLOSED),
        ("setup", summary.phase == "setup"),
        ("paused", summary.hold),
        ("turn", its_turn and not summary.waiting_for),
        ("orders", its_turn),
        ("result", "ready" in statuses),
        ("failed", "failed" in statuses),
        ("players", summary.waiting_for),
        ("working", summary.phase == "resolving" or statuses.intersection(WORKING)),
    ]
    return next((need for need, holds in tests if holds), "idle")


def _advance(need: Need, summary: Summary, jobs: list[JobView]) -> list[Advance]:
    if need == "result":
        return [AcceptResult(job.id) for job in jobs if job.status == "ready"]
    if need == "failed":
        return [RunFight(job.fight, job.span) for job in jobs if job.status == "failed"]
    if need == "idle":
        spans = {job.fight: job.span for job in jobs}
        return [RunFight(fight, spans.get(fight, "end")) for fight in summary.background]
    return _PLAIN_STEPS.get(need, [])


_PLAIN_STEPS: dict[Need, list[Advance]] = {
    "setup": [Begin()],
    "paused": [Pause(paused=False)],
    "turn": [Resolve()],
    "orders": [DeclareByComputer()],
    "players": [Resolve(absent="computer")],
}
