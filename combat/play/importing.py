"""Reads an export into the database. Its battles stay hidden until the whole file is in."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Any, cast

import msgspec
from django.db import DataError, transaction
from msgspec.structs import asdict, replace

from combat.engine.audience import GM
from combat.engine.errors import Refused
from combat.engine.events import BattleCopied, Event, UnitArrived, UnitEdited
from combat.engine.log import narrate
from combat.engine.state import Unit
from combat.formats import archive as lines
from combat.formats.archive import Archive, Line
from combat.formats.archived_battles import at_line, events_of, folded, shapes_of
from combat.formats.assembly import check_house_rules
from combat.formats.images import reencode
from combat.play.digests import digest_import
from combat.play.homecoming import Change, Standing
from combat.play.library import MAX_LIBRARY_UNITS, save_rows
from combat.play.pictures import MAX_STORED_BYTES
from combat.play.showing import view_of
from combat.play.writing import milestone, summary_writer
from combat.rulesets import find_ruleset
from combat.store.appending import append
from combat.store.erasing import erase
from combat.store.heads import Draft, Head, Header, empty_head
from combat.store.history import Fork
from combat.store.library import Homecoming, LibraryUnit
from combat.store.models import Campaign, Encounter, StoredCommit, new_id
from combat.store.pictures import Picture
from combat.store.reading import state_at

COMMITS_A_BATCH = 200


def import_archive(archive: Archive, campaign: Campaign) -> list[Encounter]:
    """All or nothing. Gives the outermost battles. An unsaved `campaign` is made from the file."""
    if archive.label.holds == "views":
        raise Refused(
            "this is a player's export, which holds only what they saw and cannot be played on: "
            "read it with `echelon replay`, or ask the GM for their export"
        )
    job = _Import(archive, campaign, {key: new_id() for key in shapes_of(archive)})
    is_new = campaign._state.adding
    if is_new:
        campaign.save(force_insert=True)
    try:
        return job.run()
    except Exception as error:
        for encounter in job.outermost():
            erase(encounter.id)
        if is_new:
            campaign.delete()
        if isinstance(error, DataError):
            raise Refused(f"the file holds a value that cannot be stored: {error}") from None
        raise


class _Import:
    """Battles get new ids, so that a file can come back to the installation that it left."""

    def __init__(self, archive: Archive, campaign: Campaign, ids: dict[str, str]) -> None:
        self.archive, self.campaign, self.ids = archive, campaign, ids
        self.encounters: dict[str, Encounter] = {}
        self.library: dict[str, LibraryUnit] = {}
        self.renamed: dict[str, str] = {}
        """The library units whose ids are taken here."""
        self.picture_bytes = Counter[str]()
        self.draft = Draft("", empty_head())
        self.finishes: list[Callable[[], object]] = []

    def outermost(self) -> list[Encounter]:
        return [each for each in self.encounters.values() if each.parent_id is None]

    def run(self) -> list[Encounter]:
        number = 1
        for number, line in self.archive.lines():
            with at_line(number):
                self._take(line)
        with at_line(number):
            self._close_battle()
        with transaction.atomic():
            if self.archive.label.holds == "campaign":
                self.campaign.save(update_fields=["house"])
                save_rows(self.campaign.id, list(self.library.values()))
            for finish in self.finishes:
                finish()
        return [Encounter.objects.get(id=each.id) for each in self.outermost()]

    def _take(self, line: Line) -> None:
        of_a_campaign = self.archive.label.holds == "campaign"
        match line:
            case lines.CommitLine():
                self._add_commit(line)
            case lines.BattleLine():
                self._close_battle()
                self._open_battle(line)
            case lines.PictureLine() if self.encounters:
                self._add_picture(line)
            case lines.HouseLine() if of_a_campaign:
                check_house_rules(line.numbers, find_ruleset(line.ruleset))
                self.campaign.house[line.ruleset] = line.numbers
            case lines.LibraryLine() if of_a_campaign and not self.encounters:
                self._add_library_unit(line)
            case lines.HomecomingLine() if of_a_campaign and self.encounters:
                self._add_homecoming(line)
            case _:
                raise Refused("this kind of line does not belong here")

    def _add_library_unit(self, line: lines.LibraryLine) -> None:
        if len(self.library) == MAX_LIBRARY_UNITS:
            raise Refused(f"a library holds at most {MAX_LIBRARY_UNITS:,} units")
        if not line.id or LibraryUnit.objects.filter(id=line.id).exists():
            self.renamed[line.id] = new_id()
        self.library[line.id] = LibraryUnit(
            id=self.renamed.get(line.id, line.id),
            campaign=self.campaign,
            ruleset=line.ruleset,
            unit=msgspec.to_builtins(line.unit),
            last_battle=self.ids.get(line.last_battle, line.last_battle),
            fallen=line.fallen,
        )

    def _add_picture(self, line: lines.PictureLine) -> None:
        encounter = self.encounters[self.draft.encounter]
        self.picture_bytes[encounter.seating_id] += len(line.data)
        if self.picture_bytes[encounter.seating_id] > MAX_STORED_BYTES:
            raise Refused(f"a battle holds {MAX_STORED_BYTES // 2**20} MB of pictures")
        fields = asdict(line) | {"data": reencode(line.data, line.kind)}
        Picture.objects.create(encounter_id=encounter.seating_id, **fields)

    def _add_homecoming(self, line: lines.HomecomingLine) -> None:
        def here(standing: Standing) -> Standing:
            battle = standing.last_battle
            return replace(standing, last_battle=self.ids.get(battle, battle))

        changes = [
            Change(c.source, self.library[c.row].id, c.before and here(c.before), here(c.after))
            for c in msgspec.json.decode(line.changes, type=list[Change])
            if c.row in self.library
        ]
        values = {"sequence": line.sequence, "changes": msgspec.to_builtins(changes)}
        Homecoming.objects.update_or_create(values, encounter_id=self.draft.encounter)

    def _open_battle(self, line: lines.BattleLine) -> None:
        encounter = Encounter(id=self.ids[line.id], campaign=self.campaign, hidden=True)
        if left := line.side_adventure:
            parent = self.encounters[self.ids[left.parent]]
            encounter.parent_id, encounter.origin_id = parent.id, parent.seating_id
            encounter.parent_fight, encounter.seen_by = left.fight, left.seen_by
            encounter.sent_at, encounter.merged_at = left.sent_at, left.merged_at
            encounter.merged_from = left.merged_from
        encounter.save(force_insert=True)
        self.encounters[encounter.id] = encounter
        if line.fork:
            source = self.ids.get(line.fork.source, line.fork.source)
            Fork.objects.create(encounter=encounter, source=source, round=line.fork.round)
        row = Encounter.with_hidden.filter(id=encounter.id)
        created = line.created or encounter.created
        self.finishes.append(partial(row.update, hidden=False, created=created))
        self.draft = Draft(encounter.id, empty_head())

    def _add_commit(self, line: lines.CommitLine) -> None:
        """Goes through the same door as play, so that what follows from a commit is made anew."""
        if line.kind in ("undo", "redo") or len(self.draft.records) >= COMMITS_A_BATCH:
            self._flush()
        draft = self.draft
        match line.kind:
            case "undo":
                draft.undo(self._head_at(line.to), line.hold)
            case "redo":
                draft.redo(self._head_at(line.to))
            case "mark" | "link":
                draft.mark(line.hold, line.kind)
            case _:
                events = events_of(line, self.archive)
                if self.renamed:
                    self._rename_origins(events)
                commit = folded(draft.state, events)
                narrate(commit, GM)  # fails now if it names a unit or side that does not exist
                draft.add(line.kind, commit)
                draft.commits.clear()  # each holds a whole state
        if line.time:
            record = draft.records[-1]
            draft.records[-1] = replace(record, header=replace(record.header, time=line.time))

    def _rename_origins(self, events: list[Event]) -> None:
        def renamed(unit: Unit) -> Unit:
            return replace(unit, origin=self.renamed.get(unit.origin or "", unit.origin))

        for event in events:
            if isinstance(event, UnitArrived | UnitEdited):
                event.unit = renamed(event.unit)
            elif isinstance(event, BattleCopied):
                event.state.units = {key: renamed(u) for key, u in event.state.units.items()}

    def _head_at(self, sequence: int) -> Head:
        row = StoredCommit.objects.filter(encounter=self.draft.encounter, sequence=sequence)
        header = cast(tuple[Any, ...], row.values_list(*Header.__struct_fields__).get())
        return Head(Header(*header), state_at(self.draft.encounter, sequence))

    def _flush(self) -> None:
        append([self.draft])
        self.draft = Draft(self.draft.encounter, self.draft.head)

    def _close_battle(self) -> None:
        if not self.encounters:
            return
        self._flush()
        battle, head = self.draft.encounter, self.draft.head
        view_of(head, GM)  # fails now if this installation lacks the game, or cannot read a unit
        Encounter.with_hidden.filter(id=battle).update(ruleset=head.state.ruleset)
        digest_import(battle, head)  # too slow for the last transaction, which locks out all tables
        resolving = head.state.phase == "resolving" and not head.header.hold
        self.finishes += [summary_writer(battle, head, resolving), partial(_announce, battle, head)]


def _announce(battle: str, head: Head) -> None:
    """Lets jobs and timers start, as for any new battle."""
    milestone.send(Encounter, battle=battle, before=empty_head(), after=head, commits=())
