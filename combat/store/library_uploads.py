"""Stores many library rows, all or none, without holding up other tables' writes.

The rows are first put aside in batches. Storing the last batch decides the upload. The batches then
go into the library one by one, and whoever next reads or locks it finishes what a crash has left.
"""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

import msgspec
from django.db import connection, transaction
from django.db.models import Count, Exists, Max, QuerySet
from django.utils import timezone

from combat.store.erasing import ABANDONED, let_others_write
from combat.store.tables.battles import Campaign, new_id
from combat.store.tables.library import LibraryBatch, LibraryUnit

BATCH = 500
# The ORM would build its statement, and collect that garbage, while the write lock is held.
_UPSERT = """
    INSERT INTO combat_libraryunit (id, campaign_id, ruleset, position, unit)
    VALUES (%s, %s, %s, %s, %s) ON CONFLICT (id) DO UPDATE SET unit = excluded.unit
"""


class Size(NamedTuple):
    rows: int
    last_position: int


class NewRow(msgspec.Struct, array_like=True):
    """One with the id of a stored row replaces its unit."""

    id: str
    ruleset: str
    position: int
    unit: dict[str, Any]


def size_of(campaign_id: str) -> Size:
    library = LibraryUnit.objects.filter(campaign=campaign_id)
    return Size(**library.aggregate(rows=Count("id"), last_position=Max("position", default=0)))


def lock_campaign(campaign_id: str) -> None:
    list(Campaign.objects.select_for_update(no_key=True).filter(id=campaign_id))


def library_rows(campaign_id: str, **which: object) -> list[LibraryUnit]:
    """Never with only a part of an upload."""
    rows = LibraryUnit.objects.filter(campaign=campaign_id, **which)
    while True:
        finish_uploads(campaign_id)
        found = list(rows.annotate(uploading=Exists(_decided(campaign_id))))
        if not found or not found[0].uploading:
            return list(found)


def upload(campaign_id: str, rows: Sequence[NewRow], planned_for: Size) -> bool:
    """Stores nothing, and says so, if the library is no longer the one that was planned for."""
    batches, name = LibraryBatch.objects.filter(campaign=campaign_id), new_id()
    stale = batches.filter(created__lt=timezone.now() - ABANDONED)
    stale.exclude(upload__in=_decided(campaign_id).values("upload")).delete()

    def put_aside(start: int, *, last: bool) -> None:
        encoded = msgspec.json.encode(rows[start : start + BATCH])
        batches.create(campaign_id=campaign_id, upload=name, rows=encoded, last=last)

    *earlier, final = range(0, len(rows), BATCH)
    for start in earlier:
        put_aside(start, last=False)
        let_others_write()
    with transaction.atomic():
        lock_campaign(campaign_id)
        fits = not _decided(campaign_id).exists() and size_of(campaign_id) == planned_for
        if fits:
            put_aside(final, last=True)
    if not fits:
        batches.filter(upload=name).delete()
    finish_uploads(campaign_id)
    return fits


def finish_uploads(campaign_id: str) -> None:
    waiting = LibraryBatch.objects.filter(upload__in=_decided(campaign_id).values("upload"))
    while key := waiting.order_by("id").values_list("id", flat=True).first():
        if batch := LibraryBatch.objects.filter(id=key).first():
            _apply(batch)


def _apply(batch: LibraryBatch) -> None:
    rows = [
        (row.id, batch.campaign_id, row.ruleset, row.position, json.dumps(row.unit))
        for row in msgspec.json.decode(batch.rows, type=list[NewRow])
    ]
    with transaction.atomic(), connection.cursor() as cursor:
        lock_campaign(batch.campaign_id)
        deleted, _ = LibraryBatch.objects.filter(id=batch.id).delete()
        if deleted:  # Otherwise someone else has just done this one.
            cursor.executemany(_UPSERT, rows)
    if not batch.last:
        let_others_write()


def _decided(campaign_id: str) -> QuerySet[LibraryBatch]:
    return LibraryBatch.objects.filter(campaign=campaign_id, last=True)
