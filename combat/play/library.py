"""A campaign's own units."""

from collections import defaultdict, deque
from collections.abc import Sequence
from typing import Any

import msgspec
from django.db import transaction
from django.db.models import Count, Max

from combat.engine.errors import Refused
from combat.engine.muster import concerning
from combat.engine.ruleset import Ruleset
from combat.formats.columns import RosterUnit
from combat.formats.roster_rows import tidy
from combat.store.library import LibraryUnit
from combat.store.models import Campaign

MAX_LIBRARY_UNITS = 50_000


def unit_of(row: LibraryUnit) -> RosterUnit:
    return msgspec.convert(row.unit, RosterUnit)


def stored(unit: RosterUnit, rules: Ruleset[Any]) -> Any:
    with concerning(unit.name):
        return msgspec.to_builtins(tidy(unit, rules))


def lock_library(campaign_id: str) -> None:
    """Makes the library's other writers wait for this transaction."""
    list(Campaign.objects.select_for_update(no_key=True).filter(id=campaign_id))


def save_rows(campaign_id: str, rows: Sequence[LibraryUnit]) -> None:
    """Adds or overwrites. Rows with no position go to the end."""
    library = LibraryUnit.objects.filter(campaign=campaign_id)
    size = library.aggregate(count=Count("id"), last=Max("position", default=0))
    new = [row for row in rows if row.position is None]
    if size["count"] + len(new) > MAX_LIBRARY_UNITS:
        raise Refused(f"a library holds at most {MAX_LIBRARY_UNITS:,} units")
    for position, row in enumerate(new, size["last"] + 1):
        row.position = position
    LibraryUnit.objects.bulk_create(
        rows,
        batch_size=1000,
        update_conflicts=True,
        unique_fields=["id"],
        update_fields=["unit", "last_battle", "fallen"],
    )


def add_units(
    campaign: Campaign, rules: Ruleset[Any], units: Sequence[RosterUnit], *, update: bool
) -> list[LibraryUnit]:
    """All or none. With `update`, a unit takes the place of one of the same name."""
    checked = [stored(unit, rules) for unit in units]
    with transaction.atomic():
        lock_library(campaign.id)
        namesakes: defaultdict[str, deque[LibraryUnit]] = defaultdict(deque)
        if update:
            for row in LibraryUnit.objects.filter(campaign=campaign, ruleset=rules.key):
                namesakes[row.unit["name"]].append(row)
        rows = []
        for unit in checked:
            same = namesakes[unit["name"]]
            row = same.popleft() if same else LibraryUnit(campaign=campaign, ruleset=rules.key)
            row.unit = unit
            rows.append(row)
        save_rows(campaign.id, rows)
    return rows
