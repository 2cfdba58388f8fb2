"""Adds, changes and deletes the units in a campaign's library."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from typing import Any

import msgspec
from django.db import transaction
from msgspec.structs import replace

from combat.engine.abilities.terms import check_abilities
from combat.engine.errors import Refused, concerning
from combat.engine.ruleset import Ruleset
from combat.engine.sheets.counters import fitted_tracks
from combat.engine.sheets.units import read_stats
from combat.formats.roster.game_columns import RosterUnit
from combat.formats.roster.rows import normalised
from combat.store import library_uploads, plan_files
from combat.store.reading import first_or_missing
from combat.store.tables.battles import Campaign, new_id
from combat.store.tables.library import LibraryUnit

MAX_LIBRARY_UNITS = 50_000


def unit_of(row: LibraryUnit) -> RosterUnit:
    return msgspec.convert(row.unit, RosterUnit)


def usable_unit(row: LibraryUnit, rules: Ruleset[Any]) -> RosterUnit:
    """With its counters within today's bounds, whatever was allowed when it was stored."""
    unit = unit_of(row)
    if not unit.tracks:
        return unit
    return replace(unit, tracks=fitted_tracks(rules, read_stats(rules, unit.sheet), unit.tracks))


def checked_values(unit: RosterUnit, rules: Ruleset[Any]) -> Any:
    with concerning(unit.name):
        if unit.plan is not None and not is_craft(unit.sheet, rules):
            raise Refused("only a craft can have a deck plan")
        if unit.abilities:
            check_abilities(rules, read_stats(rules, unit.sheet), unit.abilities)
        return msgspec.to_builtins(normalised(unit, rules))


def is_craft(sheet: dict[str, Any], rules: Ruleset[Any]) -> bool:
    return rules.profile(read_stats(rules, sheet)).form == "craft"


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


def save_rows(campaign_id: str, rows: Sequence[LibraryUnit]) -> None:
    """Adds or overwrites, in the caller's transaction. Rows with no position go to the end."""
    positions = _free_positions(library_uploads.size_of(campaign_id))
    for row in rows:
        if row.position is None:
            row.position = next(positions)
    LibraryUnit.objects.bulk_create(
        rows,
        batch_size=1000,
        update_conflicts=True,
        unique_fields=["id"],
        update_fields=["unit", "last_battle", "fallen"],
    )


def add_units(
    campaign: Campaign, rules: Ruleset[Any], units: Sequence[RosterUnit], *, update: bool
) -> list[library_uploads.NewRow]:
    """All or none. With `update`, a unit takes the place of one of the same name.

    A roster has no column for a deck plan or abilities, so a unit with none keeps what it had.
    """
    checked = [checked_values(unit, rules) for unit in units]
    plan_files.check_plans(campaign.id, (unit.plan for unit in units))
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
            had_a_plan = old and "plan" in old.unit and is_craft(unit["sheet"], rules)
            kept = {"plan": old.unit["plan"]} if old and had_a_plan else {}
            if old and "abilities" in old.unit:
                kept["abilities"] = old.unit["abilities"]
            rows.append(library_uploads.NewRow(key, rules.key, position, kept | unit))
        if library_uploads.upload(campaign.id, rows, size):
            return rows


def change_unit(
    campaign: Campaign, rules: Ruleset[Any], key: str, change: Callable[[RosterUnit], RosterUnit]
) -> None:
    library_uploads.finish_uploads(campaign.id)
    with transaction.atomic():
        lock_library(campaign.id)
        rows = campaign.library.filter(ruleset=rules.key, id=key)
        row = first_or_missing(rows, "there is no such unit in the library")
        row.unit = checked_values(change(usable_unit(row, rules)), rules)
        plan_files.check_plans(campaign.id, [row.unit.get("plan")])
        row.save(update_fields=["unit"])


def delete_unit(campaign: Campaign, ruleset: str, key: str) -> None:
    library_uploads.finish_uploads(campaign.id)
    campaign.library.filter(ruleset=ruleset, id=key).delete()
