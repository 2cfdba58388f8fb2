"""Reads an export into the database, in short transactions. Nothing shows until all is in."""

from collections.abc import Iterator
from contextlib import nullcontext
from itertools import groupby

import msgspec
from django.db import DataError, transaction
from msgspec import Struct
from msgspec.structs import asdict

from combat.engine.errors import Refused
from combat.engine.ruleset import upgraded
from combat.formats.archive import lines
from combat.formats.archive.battles import at_line, layouts_of
from combat.formats.archive.lines import Archive, Line
from combat.formats.images import check_plan_image
from combat.formats.scenario.assembly import check_house_rules
from combat.play.campaign.games import add_game, keep_game_of
from combat.play.campaign.library import check_library_size
from combat.play.history.imported_battles import ImportedBattle, ImportedFile
from combat.play.history.imported_streams import ImportedWar
from combat.store import plan_files
from combat.store.erasing import erase, erase_campaign, let_others_write
from combat.store.games import game_of
from combat.store.tables.battles import Campaign, StoredBattle, new_id
from combat.store.tables.library import LibraryUnit
from combat.store.veterans import Veteran, start_war
from combat.store.wars import open_stream

UNITS_A_BATCH = 250

Numbered = Iterator[tuple[int, Line]]
Opening = lines.BattleLine | lines.WarLine | None


class ImportResult(Struct, frozen=True):
    battles: list[StoredBattle]
    """The outermost ones."""
    left_out: list[str]
    """For each battle of a campaign that cannot be read, its name and the reason."""


def import_archive(archive: Archive, campaign: Campaign) -> ImportResult:
    """A refusal leaves nothing behind. An unsaved `campaign` is made from the file."""
    if archive.label.holds == "views":
        raise Refused(
            "this is a player's export, which holds only what they saw and cannot be played on: "
            "read it with `echelon replay`, or ask the GM for their export"
        )
    job = _Import(ImportedFile(archive, campaign, {key: new_id() for key in layouts_of(archive)}))
    if campaign._state.adding:
        campaign.hidden = True
        campaign.save(force_insert=True)
    try:
        return job.run()
    except Exception as error:
        for battle in job.file.ids.values():
            erase(battle)
        plan_files.delete(campaign.id, job.new_files)
        if campaign.hidden:
            erase_campaign(campaign.id)
        if isinstance(error, DataError):
            raise Refused(f"the file holds a value that cannot be stored: {error}") from None
        raise


class _Import:
    def __init__(self, file: ImportedFile) -> None:
        self.file = file
        self.of_a_campaign = file.archive.label.holds == "campaign"
        self.battles: dict[str, ImportedBattle] = {}
        """By their ids in the file."""
        self.left_out: list[str] = []
        self.units: list[lines.LibraryLine] = []
        self.units_stored = 0
        self.veterans: dict[str, Veteran] = {}
        self.has_war = False
        self.new_files: list[str] = []

    def run(self) -> ImportResult:
        for opening, section in _sections(self.file.archive):
            if opening is None:
                self._take_campaign(section)
            elif isinstance(opening, lines.WarLine):
                self._take_war(section)
            else:
                self._take_battle(opening, section)
        if self.veterans and not self.has_war:
            self._take_veterans()
        if self.left_out and not (
            self.battles or self.units_stored or self.has_war or self.file.campaign.house
        ):
            raise Refused(self.left_out[0])
        self._show()
        outermost = (b.battle for b in self.battles.values() if b.battle.parent_id is None)
        return ImportResult(
            [StoredBattle.objects.get(id=each.id) for each in outermost], self.left_out
        )

    def _take_campaign(self, section: Numbered) -> None:
        for number, line in section:
            with at_line(number):
                if isinstance(line, lines.GameLine) and self.of_a_campaign:
                    add_game(self.file.campaign, line.text, line.key)
                elif isinstance(line, lines.HouseLine) and self.of_a_campaign:
                    rules = game_of(self.file.campaign.id, line.ruleset)
                    if not rules.source:  # A game's own GM may have dropped a number since.
                        check_house_rules(upgraded(rules.upgrades, "house", line.numbers), rules)
                    self.file.campaign.house[line.ruleset] = line.numbers
                elif isinstance(line, lines.LibraryLine) and self.of_a_campaign:
                    self._add_unit(line)
                elif isinstance(line, lines.PlanLine) and self.of_a_campaign:
                    self._add_file("plan", line.id, msgspec.json.encode(line.plan))
                elif isinstance(line, lines.PlanPictureLine):
                    check_plan_image(line.id, line.data)
                    self._add_file("picture", line.id, line.data)
                else:
                    raise Refused("this kind of line does not belong here")
        self._store_units()

    def _add_file(self, kind: plan_files.Kind, key: str, data: bytes) -> None:
        if plan_files.store(self.file.campaign.id, kind, key, data):
            self.new_files.append(key)

    def _add_unit(self, line: lines.LibraryLine) -> None:
        if line.last_battle:
            self.veterans[line.id] = Veteran(**asdict(line))
        else:
            self.units.append(line)
        check_library_size(self.units_stored + len(self.units) + len(self.veterans))
        if len(self.units) == UNITS_A_BATCH:
            self._store_units()

    def _store_units(self) -> None:
        file, rows = self.file, []
        existing = LibraryUnit.objects.filter(id__in=[line.id for line in self.units])
        taken = {"", *existing.values_list("id", flat=True)}
        for position, line in enumerate(self.units, self.units_stored + 1):
            key = new_id() if line.id in taken else line.id
            taken.add(key)
            rows.append(
                LibraryUnit(
                    id=key,
                    campaign=file.campaign,
                    ruleset=line.ruleset,
                    position=position,
                    unit=msgspec.to_builtins(line.unit),
                )
            )
        LibraryUnit.objects.bulk_create(rows)
        self.units, self.units_stored = [], self.units_stored + len(rows)
        let_others_write()

    def _take_battle(self, opening: lines.BattleLine, section: Numbered) -> None:
        parent = None
        if opening.side_adventure is not None:
            if opening.side_adventure.parent not in self.battles:
                return  # it is left out with that battle
            parent = self.battles[opening.side_adventure.parent].battle
        battle = self.battles[opening.id] = ImportedBattle(self.file, opening, parent)
        try:
            for number, line in section:
                with at_line(number):
                    battle.take(line)
            with at_line(number):
                battle.close()
        except Refused as refusal:
            if not self.of_a_campaign:
                raise
            self._leave_out(battle.battle.seating_id, refusal)

    def _take_war(self, section: Numbered) -> None:
        file, self.has_war = self.file, True
        war = ImportedWar(file.campaign.id, file.archive.label.event_version, file.ids)
        for number, line in section:
            with at_line(number):
                war.take(line)
        with at_line(number):
            war.close({each.battle.id for each in self.battles.values()})

    def _take_veterans(self) -> None:
        campaign, self.has_war = self.file.campaign.id, True
        old = [each.old for each in self.battles.values() if each.battle.parent_id is None]
        open_stream(campaign)
        copies = start_war(campaign, list(self.veterans.values()), old, hidden=True)
        for each in old:
            StoredBattle.with_hidden.filter(id=each.id).update(holds_copies=each.id in copies)

    def _leave_out(self, outermost: str, refusal: Refused) -> None:
        """A battle and its side adventures go together."""
        gone = [key for key, each in self.battles.items() if each.battle.seating_id == outermost]
        name = self.battles[gone[0]].draft.state.name or f"battle {gone[0]}"
        self.left_out.append(f"{name}: {refusal}")
        for key in gone:
            del self.battles[key]
        erase(outermost)

    def _show(self) -> None:
        """A new campaign hides its battles, so there they need not share one long transaction."""
        campaign = self.file.campaign
        with nullcontext() if campaign.hidden else transaction.atomic():
            for battle in self.battles.values():
                keep_game_of(campaign, battle.draft.state)
                battle.show()
                let_others_write()
        if campaign.hidden:
            Campaign.with_hidden.filter(id=campaign.id).update(hidden=False, house=campaign.house)
            campaign.hidden = False


def _sections(archive: Archive) -> Iterator[tuple[Opening, Numbered]]:
    """The lines that come before any battle, and then each stream's, from its own line on."""
    latest: Opening = None

    def opening(numbered: tuple[int, Line]) -> Opening:
        nonlocal latest
        if isinstance(line := numbered[1], lines.BattleLine | lines.WarLine):
            latest = line
        return latest

    return groupby(archive.lines(), opening)
