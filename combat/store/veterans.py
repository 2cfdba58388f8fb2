"""Turns the veterans that releases before records kept, in a database or an export, into a war."""

import logging
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from combat.engine.errors import Refused
from combat.formats.archive.battles import BAD_EVENT_ERRORS
from combat.formats.roster.game_columns import RosterUnit
from combat.store.appending import append
from combat.store.heads import Draft, Head, Header, StreamHead
from combat.store.reading import Lineage, load_head, read_header
from combat.store.wars import WarDraft, stream_of
from combat.war.events import Change, Enlisted, Returned, difference
from combat.war.following import enter
from combat.war.records import differing
from combat.war.results import fielded, naming, unlike
from combat.war.state import FALLEN, Engagement, Record, War

log = logging.getLogger(__name__)


class RowValues(Struct, frozen=True):
    unit: RosterUnit
    last_battle: str
    fallen: bool


class Veteran(RowValues, frozen=True):
    id: str
    ruleset: str


class RowChange(Struct, frozen=True):
    """What a battle's survivors did to one veteran, who was the unit `source` there."""

    source: str
    row: str
    before: RowValues | None
    after: RowValues


class OldBattle(Struct, frozen=True):
    """An outermost battle. Its survivors' `changes` hold while the commit `returned_at` does."""

    id: str
    is_fork: bool
    returned_at: int = 0
    changes: Sequence[RowChange] = ()


def start_war(
    campaign: str, veterans: Sequence[Veteran], battles: Sequence[OldBattle], *, hidden: bool
) -> set[str]:
    """Writes to a stream whose row the caller has made. Returns the battles that hold copies."""
    draft = WarDraft(stream_of(campaign), StreamHead(Header(), War()))
    change = Change(draft.state)
    for each in veterans:
        change.emit(Enlisted(_as(Record(each.id, each.ruleset, each.unit), each)))
    draft.add("start", change)
    heads = _readable(battles, hidden=hidden)
    came_home = {
        each.id: each
        for each in battles
        if each.id in heads and each.returned_at in Lineage(each.id, heads[each.id].header.sequence)
    }
    for old in sorted(
        came_home.values(), key=lambda b: read_header(b.id, b.returned_at, hidden=hidden).time
    ):
        heads[old.id] = _replay_homecoming(draft, old, heads[old.id])
    copies = {
        each.id
        for each in battles
        if each.id in heads and each.id not in came_home
        if each.is_fork or (heads[each.id].state.phase == "ended" and fielded(heads[each.id].state))
    }
    change = Change(draft.state)
    _set_as_stored(change, veterans)
    under_way = {k: h for k, h in heads.items() if k not in copies and h.state.phase != "ended"}
    _hold(change, under_way)
    draft.add("step", change)
    append([draft])
    return copies


def _readable(battles: Sequence[OldBattle], *, hidden: bool) -> dict[str, Head]:
    heads = {}
    for battle in battles:
        try:
            heads[battle.id] = load_head(battle.id, hidden=hidden)
        except (Refused, *BAD_EVENT_ERRORS):
            log.exception("battle %s cannot be read, so it holds no records", battle.id)
    return heads


def _as(record: Record, values: RowValues) -> Record:
    return replace(record, unit=values.unit, status="dead" if values.fallen else "active")


def _replay_homecoming(draft: WarDraft, old: OldBattle, head: Head) -> Head:
    """So that an undo can take it back. Units that it made veterans now name their records."""
    change, at = Change(draft.state), draft.head.header.sequence + 1
    war, state = change.state, head.state
    changes = [
        each for each in old.changes if each.row in war.records and each.source in state.units
    ]
    was = {}
    for each in changes:
        before = replace(_as(war.records[each.row], each.before or each.after), battle=old.id)
        after = replace(_as(before, each.after), battle=None, last_battle=old.id, returned_at=at)
        change.set_record(after := replace(after, battles=before.battles + 1))
        was[each.row] = difference(after, before)
    new = tuple([each.row for each in changes if each.before is None])
    change.emit(Returned(old.id, Engagement(old.id, state.name), war.day, was, new=new))
    draft.add("step", change)
    link = Draft(old.id, head)
    unnamed = {c.source: c.row for c in changes if state.units[c.source].origin != c.row}
    if unnamed:
        link.add("step", naming(state, unnamed))
        draft.also(append, [link])
    return link.head


def _set_as_stored(change: Change, veterans: Sequence[Veteran]) -> None:
    """What differs from the last homecoming was the GM's edit."""
    craft = {(each.last_battle, each.unit.name): each.id for each in veterans}
    for each in veterans:
        record = change.state.records[each.id]
        edited = tuple(differing(record.unit, each.unit, each.unit.__struct_fields__))
        carrier = craft.get((each.last_battle, each.unit.aboard or ""))
        carrier = None if carrier == each.id else carrier
        change.set_record(replace(_as(record, each), edited=edited, carrier=carrier))


def _hold(change: Change, under_way: dict[str, Head]) -> None:
    """The fallen stay so, whatever becomes of them in a battle that is still open."""
    war, held_by = change.state, dict[str, list[str]]()
    for battle, head in under_way.items():
        units = fielded(head.state)
        records = [r for r in war.records.values() if r.id in units and r.status not in FALLEN]
        if records:
            enter(change, Engagement(battle, head.state.name), records)
        for record in records:
            held_by.setdefault(record.id, []).append(battle)
            differences = unlike(record, units[record.id], side="")
            change.set_record(replace(war.records[record.id], unlike_unit=differences))
    for key, battles in held_by.items():
        if len(battles) > 1:
            change.set_record(replace(war.records[key], battle=None, rivals=tuple(battles)))
