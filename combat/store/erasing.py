"""Deletes in batches, so that other tables play on. Any process may finish the work."""

import time
from datetime import timedelta

from django.db import connection, transaction
from django.db.models import Exists, Max, OuterRef, Q
from django.utils import timezone

from combat.store.appending import add_tombstone
from combat.store.tables.battles import Campaign, StoredBattle, StoredCommit
from combat.store.tables.library import LibraryUnit

BATCH = 5000
ABANDONED = timedelta(hours=6)
"""An import that is still hidden after this long was cut short."""
UNITS_A_BATCH = 500
PAUSE_SECONDS = 0.02
"""About as long as a batch takes: SQLite's waiting writers only try again now and then."""


def let_others_write() -> None:
    """For between the batches of any long work."""
    if connection.vendor == "sqlite" and not connection.in_atomic_block:
        time.sleep(PAUSE_SECONDS)


@transaction.atomic
def hide_for_deletion(battle: str) -> None:
    """Hides a battle and its side adventures for good."""
    # The update also locks the row, so that only one process adds the tombstone.
    if StoredBattle.streams.filter(id=battle).update(hidden=True):
        if not StoredCommit.objects.filter(battle=battle, sequence=0).exists():
            add_tombstone(battle)
        for child in _children(battle):
            hide_for_deletion(child)


def erase(battle: str) -> None:
    hide_for_deletion(battle)
    for child in _children(battle):
        erase(child)
    commits = StoredCommit.objects.filter(battle=battle)
    last = commits.aggregate(last=Max("sequence", default=0))["last"]
    row = StoredBattle.streams.select_for_update().filter(id=battle)
    for first in range(1, last + 2, BATCH):
        with transaction.atomic():
            if not row.exists():
                return
            if first + BATCH <= last + 1:
                commits.filter(sequence__range=(first, first + BATCH - 1)).delete()
            else:
                commits.filter(sequence__gt=0).delete()
                commits.delete()
                row.delete()
        let_others_write()


def erase_campaign(campaign: str) -> None:
    """One that is hidden already."""
    battles = StoredBattle.streams.filter(campaign=campaign, parent=None)
    for battle in battles.values_list("id", flat=True):
        erase(battle)
    library = LibraryUnit.objects.filter(campaign=campaign).order_by()
    while library.filter(id__in=library.values("id")[:UNITS_A_BATCH]).delete()[0]:
        let_others_write()
    Campaign.with_hidden.filter(id=campaign).delete()


def erase_leftovers() -> None:
    """What a crash left of a deletion or an import."""
    deleted = Exists(StoredCommit.objects.filter(battle=OuterRef("id"), sequence=0))
    old = Q(created__lt=timezone.now() - ABANDONED)
    hidden = StoredBattle.streams.filter(Q(deleted) | old, hidden=True, parent=None)
    for battle in hidden.values_list("id", flat=True):
        erase(battle)
    for campaign in Campaign.with_hidden.filter(old, hidden=True).values_list("id", flat=True):
        erase_campaign(campaign)


def _children(battle: str) -> list[str]:
    return list(StoredBattle.streams.filter(parent=battle).values_list("id", flat=True))
