"""Builds the war room's rows from the battles' summaries alone: a few queries for any number."""

from collections.abc import Collection

from django.db import transaction
from django.db.models import Q, QuerySet
from msgspec.structs import replace

from combat.engine.display import Shown
from combat.play.background.status import JobView, jobs_by_battle
from combat.play.bookkeeping.job_queue import report
from combat.play.bookkeeping.stored_summary import read_summary
from combat.play.campaign.needs import Advance, Need, Needs
from combat.play.messages.requests import Message
from combat.store.summary import Summary
from combat.store.tables.battles import StoredBattle
from combat.store.tables.jobs import Job
from combat.store.tables.trend import SummaryTrend, Trend
from combat.store.wars import load_war
from combat.war.state import War
from combat.war.views import undecided

Version = set[tuple[str, int, int]]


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
    also: tuple[Need, ...] = ()
    """What else waits for the GM."""
    adventures: tuple[Summary, ...] = ()
    """Its side adventures that have not come back."""
    copies: bool = False
    """Its results do not reach the records, unless it is adopted."""


class WarRoom(Message, frozen=True, tag="board"):
    """The rows that have changed; `null` for a battle that is gone. The first is `whole`."""

    battles: dict[str, BattleRow | None]
    whole: bool = False
    war: int = 0
    """The `version` of the campaign's theatre."""


def versions(campaign: str) -> dict[str, Version]:
    """Of each battle, a mark that changes whenever its row may have."""
    war = load_war(campaign).state
    found: dict[str, Version] = {}
    for battle, parent, sequence, stamp in _listed(campaign, war).values_list(
        "id", "parent", "summary_at", "stamp"
    ):
        for shown_in in filter(None, (battle, parent)):
            found.setdefault(shown_in, set()).add((battle, sequence, stamp))
    for record, battle in undecided(war).items():
        found.get(battle, set()).add((record, 0, 0))
    return found


def rows(campaign: str, only: Collection[str] | None = None) -> dict[str, BattleRow]:
    war = load_war(campaign).state
    battles = _listed(campaign, war)
    if only is not None:
        battles = battles.filter(Q(id__in=only) | Q(parent__in=only))
    jobs = jobs_by_battle(Job.objects.filter(battle__in=battles))
    stored = list(battles.select_related("summarytrend"))
    summaries = {each.id: read_summary(each.id, each.summary, each.summary_at) for each in stored}
    if any(each.summary.get("version", 0) < summaries[each.id].version for each in stored):
        return rows(campaign, only)  # Their trends have just been made again.
    open_fates = undecided(war)
    for each in stored:
        if summaries[each.id].fate_records and not each.holds_copies:
            summaries[each.id] = _with_open_fates(summaries[each.id], each.id, war, open_fates)
    adventures: dict[str | None, dict[str, Summary]] = {}
    for each in stored:
        if each.parent_id and not each.is_closed:
            adventures.setdefault(each.parent_id, {})[each.parent_fight] = summaries[each.id]
    return {
        each.id: _row(each, Needs(summary, jobs.get(each.id, ()), adventures.get(each.id, {})))
        for each in stored
        if (summary := summaries[each.id]).hold != "undone" and (only is None or each.id in only)
    }


@transaction.atomic
def set_archived(battle: str, archived: bool) -> None:
    report(battle)
    SummaryTrend.objects.update_or_create(battle_id=battle, defaults={"archived": archived})


def _with_open_fates(summary: Summary, battle: str, war: War, open_in: dict[str, str]) -> Summary:
    """Once play has gone on, a character's fate is a matter for its record."""
    pairs = zip(summary.fates, summary.fate_records, strict=True)
    fates = [name for name, key in pairs if key not in war.records or open_in.get(key) == battle]
    return replace(summary, fates=tuple(fates), fate_records=())


def _listed(campaign: str, war: War) -> QuerySet[StoredBattle]:
    """What workers settled on past days is found from the theatre, so rows do not pile up."""
    current = Q(unattended=False) | Q(id__in=list(war.battles))
    return StoredBattle.objects.filter(current, campaign=campaign)


def _row(battle: StoredBattle, needs: Needs) -> BattleRow:
    summary, kept = needs.summary, getattr(battle, "summarytrend", None) or SummaryTrend()
    need, *also = needs.in_order()
    return BattleRow(
        battle.id,
        battle.ruleset,
        summary,
        need,
        needs.advance(need),
        needs.jobs,
        [point for point in kept.trend if point[0] <= summary.round],
        summary.result or kept.latest,
        kept.time,
        kept.archived,
        battle.parent_id,
        tuple(also),
        tuple(needs.adventures.values()),
        battle.is_a_copy,
    )
