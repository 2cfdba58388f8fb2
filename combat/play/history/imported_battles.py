"""Stores one battle of an export, hidden and in batches."""

from collections import Counter

import msgspec
from django.db import transaction
from msgspec import Struct, field
from msgspec.structs import asdict, replace

from combat.engine.audience import GM
from combat.engine.errors import Refused
from combat.engine.events import BattleCopied, Event, UnitArrived, UnitEdited
from combat.engine.log import narrate
from combat.engine.state import Unit
from combat.formats.archive import lines
from combat.formats.archive.battles import JUMPS, checked_commit, events_of
from combat.formats.archive.lines import Archive, Line
from combat.formats.images import reencode
from combat.play.bookkeeping.deadlines import set_deadline
from combat.play.bookkeeping.job_queue import update_jobs
from combat.play.bookkeeping.summary import store_summary, summarise
from combat.play.bookkeeping.trend import save_imported_trend
from combat.play.campaign.survivors import RowChange, RowValues
from combat.play.table.pictures import MAX_STORED_BYTES
from combat.play.table.screens import view_of
from combat.store.appending import append
from combat.store.heads import Draft, empty_head
from combat.store.reading import load_head
from combat.store.tables.battles import Campaign, StoredBattle
from combat.store.tables.history import Fork
from combat.store.tables.library import SurvivorReturn
from combat.store.tables.pictures import Picture

COMMITS_A_BATCH = 200
BYTES_A_BATCH = 2**20


class ImportedFile(Struct):
    """What the battles of one file share."""

    archive: Archive
    campaign: Campaign
    ids: dict[str, str]
    """Battles get new ids, so that a file can come back to the installation that it left."""
    library: set[str] = set()
    renamed: dict[str, str] = {}
    """The library units whose ids are taken here."""
    picture_bytes: Counter[str] = field(default_factory=Counter)


class ImportedBattle:
    def __init__(
        self, file: ImportedFile, line: lines.BattleLine, parent: StoredBattle | None
    ) -> None:
        self.file = file
        self.battle = battle = StoredBattle(
            id=file.ids[line.id], campaign=file.campaign, hidden=True
        )
        if parent and (link := line.side_adventure):
            battle.parent_id, battle.outermost_id = parent.id, parent.seating_id
            battle.parent_fight, battle.seen_by = link.fight, link.seen_by
            battle.sent_at, battle.merged_at = link.sent_at, link.merged_at
            battle.merged_from = link.merged_from
        self.line = line
        self.draft, self.batch_bytes = Draft(battle.id, empty_head()), 0

    def take(self, line: Line) -> None:
        match line:
            case lines.BattleLine():
                self._open(line)
            case lines.CommitLine():
                self._add_commit(line)
            case lines.HouseChangeLine(after, numbers):
                self.battle.house_changes.create(after=after, numbers=numbers)
            case lines.PictureLine():
                self._add_picture(line)
            case lines.SurvivorsLine() if self.file.archive.label.holds == "campaign":
                self._add_survivors(line)
            case _:
                raise Refused("this kind of line does not belong here")

    def close(self) -> None:
        """Does the slow part of showing it."""
        self._flush()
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
        update_jobs(battle, empty_head(), head)
        set_deadline(battle, empty_head(), head)

    def _open(self, line: lines.BattleLine) -> None:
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

    def _add_survivors(self, line: lines.SurvivorsLine) -> None:
        def with_new_id(values: RowValues) -> RowValues:
            battle = values.last_battle
            return replace(values, last_battle=self.file.ids.get(battle, battle))

        renamed = self.file.renamed
        changes = [
            RowChange(
                c.source,
                renamed.get(c.row, c.row),
                c.before and with_new_id(c.before),
                with_new_id(c.after),
            )
            for c in msgspec.json.decode(line.changes, type=list[RowChange])
            if c.row in self.file.library
        ]
        values = {"sequence": line.sequence, "changes": msgspec.to_builtins(changes)}
        SurvivorReturn.objects.update_or_create(values, battle=self.battle)

    def _add_commit(self, line: lines.CommitLine) -> None:
        """Is stored as play is, so that what follows from a commit is made anew."""
        is_full = len(self.draft.records) >= COMMITS_A_BATCH or self.batch_bytes >= BYTES_A_BATCH
        if is_full or line.kind in JUMPS:
            self._flush()
        self.batch_bytes += len(line.events)
        draft = self.draft
        match line.kind:
            case "undo":
                draft.undo(load_head(draft.battle, line.to, hidden=True), line.hold)
            case "redo":
                draft.redo(load_head(draft.battle, line.to, hidden=True))
            case "mark" | "link":
                draft.mark(line.hold, line.kind)
            case _:
                events = events_of(line, self.file.archive)
                if self.file.renamed:
                    self._rename_origins(events)
                commit = checked_commit(draft.state, events)
                narrate(commit, GM)  # fails now if it names a unit or side that does not exist
                draft.add(line.kind, commit)
                draft.commits.clear()  # each holds a whole state
        if line.time:
            record = draft.records[-1]
            draft.records[-1] = replace(record, header=replace(record.header, time=line.time))

    def _rename_origins(self, events: list[Event]) -> None:
        def renamed(unit: Unit) -> Unit:
            return replace(unit, origin=self.file.renamed.get(unit.origin or "", unit.origin))

        for event in events:
            if isinstance(event, UnitArrived | UnitEdited):
                event.unit = renamed(event.unit)
            elif isinstance(event, BattleCopied):
                event.state.units = {key: renamed(u) for key, u in event.state.units.items()}

    def _flush(self) -> None:
        append([self.draft])
        self.draft, self.batch_bytes = Draft(self.draft.battle, self.draft.head), 0
