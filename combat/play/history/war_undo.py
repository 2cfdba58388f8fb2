"""Undo and redo in a war, with the battles that its days made and the forces that it sent."""

from collections.abc import Iterator
from functools import partial

from combat.engine.errors import Refused
from combat.play.bookkeeping.records import follow_battle
from combat.play.campaign.battles import append_to_battle, set_hold
from combat.play.history import undo
from combat.play.runtime.writing import Change
from combat.store.heads import Head, empty_head
from combat.store.reading import Lineage, load_head, records
from combat.store.tables.battles import StoredBattle
from combat.store.wars import WARS, WarDraft, load_war
from combat.war.events import BattleEvent, Entered
from combat.war.following import STALE
from combat.war.results import fielded, standings


def go_back(draft: WarDraft, campaign: str, *, whole_day: bool) -> None:
    header = draft.head.header
    command = header.last_command
    if whole_day:
        command = Lineage(draft.battle, header.sequence).opening(draft.state.day) or 0
    if command < 2:
        raise Refused("no day has passed" if whole_day else "there is nothing to undo")
    _jump(draft, campaign, command - 1, is_redo=False)


def redo(draft: WarDraft, campaign: str) -> None:
    if not draft.head.header.redo:
        raise Refused("there is nothing to redo")
    _jump(draft, campaign, draft.head.header.redo, is_redo=True)


def _jump(draft: WarDraft, campaign: str, sequence: int, *, is_redo: bool) -> None:
    """Battles that went their own way meanwhile are followed afresh from where it lands."""
    now, then = Lineage(draft.battle, draft.head.header.sequence), Lineage(draft.battle, sequence)
    undone, redone = list(_only_in(now, then)), list(_only_in(then, now))
    touched = dict.fromkeys([event.battle for event in (*undone, *redone)])
    rows = StoredBattle.objects.in_bulk(touched)
    heads = {key: load_head(key) for key in touched if key in rows}
    closing = {e.battle for e in undone if isinstance(e, Entered) and e.by == "opening"}
    opening = {e.battle for e in redone if isinstance(e, Entered) and e.by == "opening"}
    deleted = touched.keys() - rows.keys() - closing
    for record in draft.state.records.values():
        if record.last_battle in deleted and not is_redo:
            raise Refused(f"{record.unit.name} has since fought in a battle that is deleted")
    for key, head in heads.items():
        gone, back = (_entries(events, key) for events in (undone, redone))
        if key in closing:
            _check_unplayed(head, gone)
            set_hold(draft, key, head, "undone")
        elif key in opening:
            set_hold(draft, key, head, "")
        elif not rows[key].holds_copies:
            _check_independent(head, gone)
            heads[key] = _move_reinforcements(draft, key, head, gone, back)
    target = load_war(campaign, sequence)
    if is_redo:
        draft.redo(target)
    else:
        draft.undo(target, "")
    for key in [key for key in touched if key not in closing]:
        head = heads[key] if key in rows and not rows[key].holds_copies else empty_head()
        before = standings(head.state)
        # What the war now has of it may have come home from a moment that the battle has left.
        came_home = {r.id for r in draft.state.records.values() if r.last_battle == key}
        if key in rows and key not in opening:
            before |= dict.fromkeys(came_home, STALE)
        follow_battle(draft, campaign, key, head, before)


def _only_in(lineage: Lineage, other: Lineage) -> Iterator[BattleEvent]:
    """What its commits say of battles, since it parted from the other."""
    shared = min(lineage.tip, other.tip)
    while shared not in lineage or shared not in other:
        shared -= 1
    for span in lineage.between(shared + 1, lineage.tip):
        for record in records(lineage.battle, span.start, span.stop - 1, WARS):
            yield from (event for event in record.events if isinstance(event, BattleEvent))


def _entries(events: list[BattleEvent], battle: str) -> list[Entered]:
    return [each for each in events if isinstance(each, Entered) and each.battle == battle]


def _played_on(head: Head) -> Refused:
    return Refused(f"{head.state.name} has been played since: undo that there, or delete it")


def _check_unplayed(head: Head, entries: list[Entered]) -> None:
    """What a worker has settled goes with the day. What people have played does not."""
    last = max(entry.sequence for entry in entries)
    if head.state.players and head.header.last_command > last:
        raise _played_on(head)


def _check_independent(head: Head, undone: list[Entered]) -> None:
    there = fielded(head.state)
    for key in (key for entry in undone if not entry.by for key in entry.records if key in there):
        raise Refused(
            f"{there[key].name} has since gone into {head.state.name}, which depends on that"
        )


def _move_reinforcements(
    draft: WarDraft, battle: str, head: Head, undone: list[Entered], redone: list[Entered]
) -> Head:
    """The battle undoes or redoes their sending, if that is the last thing that it did."""
    there = fielded(head.state).keys()
    recalled = [entry for entry in undone if entry.by and there & set(entry.records)]
    resent = [entry for entry in redone if entry.by and not there & set(entry.records)]
    change: Change
    if recalled:
        if _commands_since(battle, head, recalled[0].sequence) != [e.sequence for e in recalled]:
            raise _played_on(head)
        change = partial(undo.go_back, sequence=recalled[0].sequence - 1)
    elif resent and head.header.redo:
        if resent[0].sequence not in Lineage(battle, head.header.redo):
            return head
        change = undo.redo
    else:
        return head
    return append_to_battle(draft, battle, head, change, by_the_war=True)


def _commands_since(battle: str, head: Head, first: int) -> list[int]:
    spans = Lineage(battle, head.header.sequence).between(first, head.header.sequence)
    commits = (each for span in spans for each in records(battle, span.start, span.stop - 1))
    return [each.header.sequence for each in commits if each.header.kind == "command"]
