"""Has the campaign's war follow a battle, in the transaction that stores the battle's commits."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache, partial
from itertools import chain

from combat.engine import events
from combat.engine.errors import Refused
from combat.engine.state import State, Unit
from combat.play.bookkeeping.kills import kills_in
from combat.play.messages.notices import notify_war_room
from combat.store import plan_files
from combat.store.appending import append
from combat.store.heads import Draft, Head, empty_head
from combat.store.library_uploads import lock_campaign
from combat.store.reading import Lineage, read_header
from combat.store.tables.battles import StoredBattle
from combat.store.tables.history import Fork
from combat.store.wars import WarDraft, draft_war, homecomings, load_war
from combat.war.events import Change
from combat.war.following import Report, follow
from combat.war.later_orders import LaterOrders
from combat.war.results import Standings, fielded, standings

_MAY_MOVE_RECORDS = {
    events.UnitArrived,
    events.UnitEdited,
    events.StatusChanged,
    events.FightEnded,
    events.BattleConfigured,
}


def keep_records(draft: Draft) -> None:
    """It reads nothing until the transaction, and then only if a record has moved."""
    was, now = draft.base.state, draft.state
    is_a_jump = draft.base.header.epoch != draft.head.header.epoch
    if draft.by_the_war or not (
        is_a_jump
        or "ended" in (was.phase, now.phase)
        or any(not _MAY_MOVE_RECORDS.isdisjoint(map(type, each.events)) for each in draft.commits)
    ):
        return
    before, after = standings(was), standings(now)
    outline = (was.name, was.phase == "ended") != (now.name, now.phase == "ended")
    if before != after or (after and outline):
        draft.locks.append(partial(_lock, draft.battle))
        draft.also(_follow_now, draft.battle, draft.head, before, was)


def let_go(battle: StoredBattle) -> None:
    """For a battle that is being deleted. What has come home from it stays."""
    lock_campaign(battle.campaign_id)
    if battle.id in load_war(battle.campaign_id).state.battles:
        _follow_now(battle.id, empty_head(), {})


def follow_battle(
    draft: WarDraft,
    campaign: str,
    battle: str,
    head: Head,
    before: Standings,
    place: str | None = None,
    was: State | None = None,
    later: LaterOrders | None = None,
) -> None:
    """Adds a step to the war's draft, if it does not agree with the battle."""
    state, change = head.state, Change(draft.state)
    lineage = Lineage(battle, head.header.sequence)
    report = Report(
        battle,
        state,
        before,
        kills=lambda: kills_in(lineage).by_unit(),
        plans=partial(_store_plans, campaign, state),
        arrivals=cache(partial(_arrivals, lineage)),
        place=place,
        was=was,
        later=later,
    )
    follow(change, report, homecomings(campaign), draft.head.header.sequence + 1)
    if change.events:
        draft.add("step", change)


def _campaign_of(battle: str) -> str | None:
    """Unless it holds only copies."""
    row = StoredBattle.with_hidden.filter(id=battle, holds_copies=False)
    return row.values_list("campaign", flat=True).first()


def _lock(battle: str) -> None:
    lock_campaign(StoredBattle.with_hidden.values_list("campaign", flat=True).get(id=battle))


def _follow_now(battle: str, head: Head, before: Standings, was: State | None = None) -> None:
    if (campaign := _campaign_of(battle)) is not None:
        draft = draft_war(campaign)
        follow_battle(draft, campaign, battle, head, before, was=was)
        if any(commit.events for commit in draft.commits):
            append([draft])
            notify_war_room(campaign)


def _history(lineage: Lineage, *marks: str) -> Iterator[list[events.Event]]:
    """The commits that hold these, after those of each battle that it was forked from."""
    lineages, kept = {lineage.battle: lineage}, StoredBattle.with_hidden.values("id")
    while link := Fork.objects.filter(battle=lineage.battle, source__in=kept).first():
        if link.source in lineages:  # An imported file may make a ring of forks.
            break
        lineage = lineages[link.source] = Lineage(link.source, read_header(link.source).sequence)
    for each in reversed(lineages.values()):
        yield from (found for _, found in each.events('"battle_copied"', *marks))


def _arrivals(lineage: Lineage) -> dict[str, Unit]:
    """Each unit as it first appears."""
    found: dict[str, Unit] = {}
    for event in chain.from_iterable(_history(lineage, '"unit_arrived"')):
        if isinstance(event, events.BattleCopied):
            found = {key: found.get(key, unit) for key, unit in event.state.units.items()}
        elif isinstance(event, events.UnitArrived):
            found[event.unit.id] = event.unit
    return found


def _store_plans(campaign: str, state: State) -> dict[str, str]:
    """A campaign that is full of plans must not keep a battle from ending."""
    stored = {}
    for key in {unit.plan for unit in fielded(state).values() if unit.plan}:
        with suppress(Refused):
            stored[key] = plan_files.store_plan(campaign, state.plans[key])
    return stored
