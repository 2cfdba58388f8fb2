"""Deletes battles in batches, so that other tables play on. Any process may finish the work."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, Max, OuterRef, Q
from django.utils import timezone

from combat.store.appending import add_tombstone
from combat.store.models import Encounter, StoredCommit

BATCH = 5000
ABANDONED = timedelta(hours=6)
"""An import that is still hidden after this long was cut short."""


@transaction.atomic
def bury(battle: str) -> None:
    """Hides a battle and its side adventures for good."""
    # The update also locks the row, so that only one process adds the tombstone.
    if Encounter.with_hidden.filter(id=battle).update(hidden=True):
        if not StoredCommit.objects.filter(encounter=battle, sequence=0).exists():
            add_tombstone(battle)
        for child in _children(battle):
            bury(child)


def erase(battle: str) -> None:
    bury(battle)
    for child in _children(battle):
        erase(child)
    commits = StoredCommit.objects.filter(encounter=battle)
    last = commits.aggregate(last=Max("sequence", default=0))["last"]
    row = Encounter.with_hidden.select_for_update().filter(id=battle)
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


def erase_leftovers() -> None:
    """What a crash left of a deletion or an import."""
    buried = Exists(StoredCommit.objects.filter(encounter=OuterRef("id"), sequence=0))
    left = Q(buried) | Q(created__lt=timezone.now() - ABANDONED)
    hidden = Encounter.with_hidden.filter(left, hidden=True, parent=None)
    for battle in hidden.values_list("id", flat=True):
        erase(battle)


def _children(battle: str) -> list[str]:
    return list(Encounter.with_hidden.filter(parent=battle).values_list("id", flat=True))
