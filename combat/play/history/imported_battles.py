"""Stores one battle of an export, hidden and in batches."""

from collections import Counter

import msgspec
from django.db import transaction
from msgspec import Struct, field
from msgspec.structs import asdict, replace

from combat.engine.audience import GM
from combat.engine.errors import Refused
from combat.engine.events import Commit
from combat.engine.log import narrate
from combat.engine.state import State
from combat.formats.archive import lines
from combat.formats.archive.battles import checked_commit, events_of
from combat.formats.archive.lines import Archive, Line
from combat.formats.images import reencode
from combat.play.bookkeeping.deadlines import running_timer, set_deadline
from combat.play.bookkeeping.job_queue import update_jobs
from combat.play.bookkeeping.summary import store_summary, summarise
from combat.play.bookkeeping.trend import save_imported_trend
from combat.play.campaign.war_room import set_archived
from combat.play.history.imported_streams import ImportedStream
from combat.play.table.pictures import MAX_STORED_BYTES
from combat.play.table.screens import view_of
from combat.store.heads import Draft, empty_head
from combat.store.tables.battles import Campaign, StoredBattle
from combat.store.tables.history import Fork
from combat.store.tables.pictures import Picture
from combat.store.veterans import OldBattle, RowChange

RECORDS_SINCE = 5
"""The event format from which a file says which battles hold copies."""


class ImportedFile(Struct):
    """What the battles of one file share."""

    archive: Archive
    campaign: Campaign
    ids: dict[str, str]
    """Battles get new ids, so that a file can come back to the installation that it left."""
    picture_bytes: Counter[str] = field(default_factory=Counter)


class ImportedBattle(ImportedStream[State]):
    def __init__(
        self, file: ImportedFile, line: lines.BattleLine, parent: StoredBattle | None
    ) -> None:
        self.file = file
        self.battle = battle = StoredBattle(
            id=file.ids[line.id], campaign=file.campaign, hidden=True
        )
        is_alone = file.archive.label.holds != "campaign"
        battle.holds_copies = line.copies or is_alone or parent is not None
        self.old = OldBattle(battle.id, is_fork=line.fork is not None)
        """For a file from before records."""
        if parent and (link := line.side_adventure):
            battle.parent_id, battle.outermost_id = parent.id, parent.seating_id
            battle.parent_fight, battle.seen_by = link.fight, link.seen_by
            battle.sent_at, battle.merged_at = link.sent_at, link.merged_at
            battle.merged_from = link.merged_from
        self.line = line
        self.draft = Draft(battle.id, empty_head())

    def take(self, line: Line) -> None:
        match line:
            case lines.BattleLine():
                self._open(line)
            case lines.CommitLine():
                self.add_commit(line)
            case lines.HouseChangeLine(after, numbers):
                self.battle.house_changes.create(after=after, numbers=numbers)
            case lines.PictureLine():
                self._add_picture(line)
            case lines.SurvivorsLine() if self.file.archive.label.holds == "campaign":
                changes = msgspec.json.decode(line.changes, type=list[RowChange])
                self.old = replace(self.old, returned_at=line.sequence, changes=changes)
            case _:
                raise Refused("this kind of line does not belong here")

    def close(self) -> None:
        """Does the slow part of showing it."""
        self.flush()
        battle, head = self.battle.id, self.draft.head
        view_of(head, GM)  # fails now if this installation lacks the game, or cannot read a unit
        save_imported_trend(battle, head)
        self._summary = summarise(head)

    @transaction.atomic
    def show(self) -> None:
        battle, head = self.battle.id, self.draft.head
        created = self.line.created or self.battle.created
        row = StoredBattle.with_hidden.filter(id=battle)
        row.update(hidden=False, ruleset=head.state.ruleset, created=created)
        resolving = head.state.phase == "resolving" and not head.header.hold
        store_summary(battle, head, self._summary, resolving)
        if self.line.archived and self.file.archive.label.holds == "campaign":
            set_archived(battle, True)
        update_jobs(battle, empty_head(), head)
        if running_timer(head):
            set_deadline(battle, head)

    def _open(self, line: lines.BattleLine) -> None:
        self.battle.holds_copies |= self.file.archive.label.event_version < RECORDS_SINCE and bool(
            line.fork
        )
        self.battle.save(force_insert=True)
        if line.fork:
            source = self.file.ids.get(line.fork.source, line.fork.source)
            Fork.objects.create(battle=self.battle, source=source, round=line.fork.round)

    def _add_picture(self, line: lines.PictureLine) -> None:
        battle = self.battle.seating_id
        self.file.picture_bytes[battle] += len(line.data)
        if self.file.picture_bytes[battle] > MAX_STORED_BYTES:
            raise Refused(f"a battle holds {MAX_STORED_BYTES // 2**20} MB of pictures")
        fields = asdict(line) | {"data": reencode(line.data, line.kind)}
        Picture.objects.create(battle_id=battle, **fields)

    def outcome_of(self, line: lines.CommitLine) -> Commit:
        commit = checked_commit(self.draft.state, events_of(line, self.file.archive))
        narrate(commit, GM)  # fails now if it names a unit or side that does not exist
        return commit
