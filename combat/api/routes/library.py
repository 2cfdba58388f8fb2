"""Routes for ready-made units, a campaign's library and roster files."""

from functools import partial
from typing import Annotated, Any

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from msgspec import Meta
from msgspec.structs import replace

from combat.api.game_scope import GameScope, game_in, game_of_battle
from combat.api.guards import any_gm, anyone, campaign_gm
from combat.api.routing import Call, Routes, body_over
from combat.engine.display import Shown
from combat.engine.ruleset import Ruleset
from combat.engine.sheets.amending import amended
from combat.engine.sheets.extras import counters_of
from combat.engine.sheets.units import read_stats
from combat.engine.state import Amount, Id, Value
from combat.formats.roster.findings import RosterFault
from combat.formats.roster.game_columns import RosterUnit, columns_of
from combat.formats.roster.reading import read_roster
from combat.formats.roster.writing import Format, roster_template, write_roster
from combat.formats.spreadsheets import tabs
from combat.formats.unit_preview import UnitPreview, unit_preview
from combat.play.access.rights import Caller
from combat.play.campaign import library
from combat.store.games import game_of
from combat.store.library_uploads import library_rows, size_of
from combat.store.tables.battles import Campaign
from combat.war.records import usable
from combat.war.state import FALLEN

_LARGE = 2 * tabs.MAX_BYTES
_MEDIA = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}

routes = Routes()


class LibraryEntry(Shown, frozen=True):
    id: str
    """In the game's own list, the template's key. In a roster, its place."""
    unit: RosterUnit
    likeness: UnitPreview
    veteran: bool = False
    """It is a record: one individual, where other entries are patterns to copy."""
    fallen: bool = False
    battle: str | None = None
    """The one that holds a record."""


class NewUnits(Value, frozen=True):
    units: Annotated[
        tuple[RosterUnit, ...], Meta(min_length=1, max_length=library.MAX_LIBRARY_UNITS)
    ]
    update: bool = False
    """Each takes the place of a unit of the same name, if there is one."""


class UnitChanges(Value, frozen=True):
    changes: dict[str, Any]
    """A JSON merge patch of a `RosterUnit`."""


class Stored(Shown, frozen=True):
    ids: list[str]


class SheetQuestion(Value, frozen=True):
    sheet: dict[str, Any]
    tracks: dict[Id, Amount] = {}


class RosterUpload(Value, frozen=True):
    file: bytes
    """CSV, XLSX, ODS or copied cells, in base64."""
    meanings: dict[str, str] = {}
    """For a heading, the column that it stands for, or "" to pass it over."""


class RosterPreview(Shown, frozen=True):
    """With any faults, it has no entries."""

    entries: list[LibraryEntry]
    faults: list[RosterFault]
    headings: list[tuple[str, str]]
    """Each heading in the file and the column that it was read as, or "" if it was not used."""
    columns: list[str]
    """All that a heading can stand for."""
    remarks: list[str]
    doubts: dict[str, str] = {}
    """For an unused heading that might have meant something, why it was not taken so."""


class FileFormat(Value, frozen=True):
    format: Format = "xlsx"


class TemplateFormat(GameScope, frozen=True):
    format: Format = "xlsx"


class LibraryQuery(Value, frozen=True):
    records: bool = True
    battle: Id | None = None
    """They are fitted to the version of the game that it began with."""


def _is_large(call: Call) -> bool:
    return size_of(call.parts["campaign"]).rows > 5000


@routes.get("/api/rulesets/{ruleset}/units", allow=anyone)
def list_templates(caller: Caller, ruleset: str, query: GameScope) -> list[LibraryEntry]:
    """A game's ready-made units."""
    rules = game_in(caller, query, ruleset)
    return [
        _entry(each.key, RosterUnit(each.name, each.sheet, notes=each.description), rules)
        for each in rules.templates()
    ]


@routes.post("/api/rulesets/{ruleset}/likeness", allow=any_gm)
def check_sheet(caller: Caller, ruleset: str, query: GameScope, body: SheetQuestion) -> UnitPreview:
    """Checks a unit's stats, and says how it would look. It stores nothing."""
    rules = game_in(caller, query, ruleset)
    counters = counters_of(rules, read_stats(rules, body.sheet))
    return replace(unit_preview(rules, body.sheet, body.tracks), counters=counters)


@routes.get("/api/rulesets/{ruleset}/roster", allow=anyone)
def download_roster_template(caller: Caller, ruleset: str, query: TemplateFormat) -> HttpResponse:
    """A spreadsheet to fill in."""
    data = roster_template(game_in(caller, query, ruleset), query.format)
    return _download(data, f"{ruleset}-roster", query.format)


@routes.post(
    "/api/rulesets/{ruleset}/roster", allow=any_gm, max_bytes=_LARGE, isolate_if=body_over(2**19)
)
def preview_roster(
    caller: Caller, ruleset: str, query: GameScope, body: RosterUpload
) -> RosterPreview:
    """Reads a spreadsheet. It stores nothing."""
    rules = game_in(caller, query, ruleset)
    roster, columns = read_roster(body.file, rules, body.meanings), columns_of(rules.stats_type)
    items = [column for within in columns.lists for column in columns.items(within, 3)]
    return RosterPreview(
        entries=[_entry(str(index), unit, rules) for index, unit in enumerate(roster.units)],
        faults=roster.faults,
        headings=list(roster.headings.items()),
        columns=[column.heading for column in (*columns.unit, *columns.stats, *items)],
        remarks=roster.remarks,
        doubts=roster.doubts,
    )


@routes.get("/api/campaigns/{campaign}/library/{ruleset}", allow=campaign_gm, isolate_if=_is_large)
def list_library(campaign: Campaign, ruleset: str, query: LibraryQuery) -> list[LibraryEntry]:
    """The campaign's own units for one game: its patterns, then its records."""
    battle, rows = query.battle, library_rows(campaign.id, ruleset=ruleset)
    rules = game_of_battle(campaign.id, battle) if battle else game_of(campaign.id, ruleset)
    return [_entry(row.id, library.usable_unit(row, rules), rules) for row in rows] + [
        replace(
            _entry(record.id, usable(record.unit, rules), rules),
            veteran=True,
            fallen=record.status in FALLEN,
            battle=record.battle,
        )
        for record in (library.records_in(campaign.id, ruleset) if query.records else ())
    ]


@routes.post(
    "/api/campaigns/{campaign}/library/{ruleset}",
    allow=campaign_gm,
    max_bytes=_LARGE,
    isolate_if=body_over(2**21),
)
def add_to_library(campaign: Campaign, ruleset: str, body: NewUnits) -> Stored:
    """Stores units: all of them, or none."""
    rules = game_of(campaign.id, ruleset)
    return Stored(library.add_units(campaign, rules, body.units, update=body.update))


@routes.put("/api/campaigns/{campaign}/library/{ruleset}/{unit}", allow=campaign_gm)
def replace_library_unit(campaign: Campaign, ruleset: str, unit: str, body: RosterUnit) -> None:
    """Replaces a unit. Battles that already hold it keep their own copy."""
    library.change_unit(campaign, game_of(campaign.id, ruleset), unit, lambda _: body)


@routes.patch("/api/campaigns/{campaign}/library/{ruleset}/{unit}", allow=campaign_gm)
def amend_library_unit(campaign: Campaign, ruleset: str, unit: str, body: UnitChanges) -> None:
    """Changes only what it names, so that edits from two screens both hold."""
    change = partial(amended, changes=body.changes)
    library.change_unit(campaign, game_of(campaign.id, ruleset), unit, change)


@routes.delete("/api/campaigns/{campaign}/library/{ruleset}/{unit}", allow=campaign_gm)
def delete_library_unit(campaign: Campaign, ruleset: str, unit: str) -> None:
    """Takes a unit out of the library."""
    library.delete_unit(campaign, ruleset, unit)


@routes.get("/api/campaigns/{campaign}/roster/{ruleset}", allow=campaign_gm, isolate_if=_is_large)
def export_library(campaign: Campaign, ruleset: str, query: FileFormat) -> HttpResponse:
    """The library, but for the fallen, as a spreadsheet that imports again unchanged."""
    rules = game_of(campaign.id, ruleset)
    units = [library.unit_of(row) for row in library_rows(campaign.id, ruleset=ruleset)]
    units += [r.unit for r in library.records_in(campaign.id, ruleset) if r.status not in FALLEN]
    data = write_roster([usable(unit, rules) for unit in units], rules, query.format)
    return _download(data, f"{campaign.name} {ruleset}", query.format)


def _entry(key: str, unit: RosterUnit, rules: Ruleset[Any]) -> LibraryEntry:
    return LibraryEntry(key, unit, unit_preview(rules, unit.sheet, unit.tracks))


def _download(data: bytes, name: str, form: Format) -> HttpResponse:
    disposition = content_disposition_header(as_attachment=True, filename=f"{name}.{form}")
    return HttpResponse(data, _MEDIA[form], headers={"Content-Disposition": disposition or ""})
