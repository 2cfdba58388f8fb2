"""Adds, changes and deletes the units in a campaign's library."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from typing import Any

import msgspec
from django.db import transaction

from combat.engine.errors import Refused
from combat.engine.ruleset import Ruleset
from combat.formats.roster.game_columns import RosterUnit
from combat.play.campaign.wars import change_war
from combat.store import library_uploads, plan_files
from combat.store.reading import first_or_missing
from combat.store.tables.battles import Campaign, new_id
from combat.store.tables.library import LibraryUnit
from combat.store.wars import load_war
from combat.war.events import Change
from combat.war.records import checked_unit, discharge, form_of, replace_unit, usable
from combat.war.state import Record

MAX_LIBRARY_UNITS = 50_000


def unit_of(row: LibraryUnit) -> RosterUnit:
    return msgspec.convert(row.unit, RosterUnit)


def usable_unit(row: LibraryUnit, rules: Ruleset[Any]) -> RosterUnit:
    return usable(unit_of(row), rules)


def checked_values(unit: RosterUnit, rules: Ruleset[Any]) -> Any:
    return msgspec.to_builtins(checked_unit(unit, rules))


def lock_library(campaign_id: str) -> None:
    """Makes the library's other writers wait for this transaction."""
    library_uploads.lock_campaign(campaign_id)
    library_uploads.finish_uploads(campaign_id)


def check_library_size(units: int) -> None:
    if units > MAX_LIBRARY_UNITS:
        raise Refused(f"a library holds at most {MAX_LIBRARY_UNITS:,} units")


def _free_positions(size: library_uploads.Size) -> Iterator[int]:
    for added in count(1):
        check_library_size(size.rows + added)
        yield size.last_position + added


def records_in(campaign_id: str, ruleset: str) -> list[Record]:
    """The library lists them after its patterns."""
    return [r for r in load_war(campaign_id).state.records.values() if r.ruleset == ruleset]


def add_units(
    campaign: Campaign, rules: Ruleset[Any], units: Sequence[RosterUnit], *, update: bool
) -> list[str]:
    """With `update`, a unit takes the place of a pattern of its name, or else of a record.

    A roster has no column for a deck plan or abilities, so a unit with none keeps what it had.
    """
    checked = [checked_values(unit, rules) for unit in units]
    plan_files.check_plans(campaign.id, (unit.plan for unit in units))
    records = _records_replaced(campaign, rules, checked) if update else {}

    def replace_records(change: Change) -> None:
        for index, record in records.items():
            unit = _keeping(msgspec.to_builtins(record.unit), checked[index], rules)
            replace_unit(change, record.id, msgspec.convert(unit, RosterUnit))

    if records:
        change_war(campaign.id, replace_records)
    patterns = [unit for index, unit in enumerate(checked) if index not in records]
    ids = iter(_add_patterns(campaign, rules, patterns, update=update) if patterns else ())
    return [records[index].id if index in records else next(ids) for index in range(len(units))]


def _records_replaced(
    campaign: Campaign, rules: Ruleset[Any], units: Sequence[dict[str, Any]]
) -> dict[int, Record]:
    """By the place in the list of the unit that replaces each."""
    if not (records := records_in(campaign.id, rules.key)):
        return {}
    by_name: defaultdict[str, deque[Record | None]] = defaultdict(deque)
    for row in library_uploads.library_rows(campaign.id, ruleset=rules.key):
        by_name[row.unit["name"]].append(None)
    for record in records:
        by_name[record.unit.name].append(record)
    found = (same.popleft() if (same := by_name[unit["name"]]) else None for unit in units)
    return {index: record for index, record in enumerate(found) if record}


def _keeping(old: dict[str, Any], new: dict[str, Any], rules: Ruleset[Any]) -> dict[str, Any]:
    has_plan = "plan" in old and form_of(new["sheet"], rules) == "craft"
    kept = ("abilities", "plan") if has_plan else ("abilities",)
    return {key: old[key] for key in kept if key in old} | new


def _add_patterns(
    campaign: Campaign, rules: Ruleset[Any], checked: Sequence[dict[str, Any]], *, update: bool
) -> list[str]:
    """All or none."""
    while True:
        library_uploads.finish_uploads(campaign.id)
        size = library_uploads.size_of(campaign.id)
        by_name: defaultdict[str, deque[LibraryUnit]] = defaultdict(deque)
        for row in library_uploads.library_rows(campaign.id, ruleset=rules.key) if update else ():
            by_name[row.unit["name"]].append(row)
        rows, positions = [], _free_positions(size)
        for unit in checked:
            old = same.popleft() if (same := by_name.get(unit["name"])) else None
            key, position = (old.id, old.position) if old else (new_id(), next(positions))
            values = _keeping(old.unit, unit, rules) if old else unit
            rows.append(library_uploads.NewRow(key, rules.key, position, values))
        if library_uploads.upload(campaign.id, rows, size):
            return [row.id for row in rows]


def change_unit(
    campaign: Campaign, rules: Ruleset[Any], key: str, change: Callable[[RosterUnit], RosterUnit]
) -> None:
    def change_record(war: Change) -> None:
        unit = change(usable(war.state.record(key).unit, rules))
        plan_files.check_plans(campaign.id, [unit.plan])
        replace_unit(war, key, unit)

    if _is_record(campaign, rules.key, key):
        change_war(campaign.id, change_record)
        return
    library_uploads.finish_uploads(campaign.id)
    with transaction.atomic():
        lock_library(campaign.id)
        rows = campaign.library.filter(ruleset=rules.key, id=key)
        row = first_or_missing(rows, "there is no such unit in the library")
        row.unit = checked_values(change(usable_unit(row, rules)), rules)
        plan_files.check_plans(campaign.id, [row.unit.get("plan")])
        row.save(update_fields=["unit"])


def delete_unit(campaign: Campaign, ruleset: str, key: str) -> None:
    if _is_record(campaign, ruleset, key):
        change_war(campaign.id, lambda change: discharge(change, [key]))
    library_uploads.finish_uploads(campaign.id)
    campaign.library.filter(ruleset=ruleset, id=key).delete()


def _is_record(campaign: Campaign, ruleset: str, key: str) -> bool:
    record = load_war(campaign.id).state.records.get(key)
    return record is not None and record.ruleset == ruleset
