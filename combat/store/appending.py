"""Writes to streams. The key (encounter, sequence) lets only one of two rival drafts in."""

import zlib
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain

import msgspec
from django.db import connection, transaction
from msgspec.structs import astuple

from combat.engine.events import FORMAT_VERSION
from combat.formats.stored_events import encode_events
from combat.store.heads import Draft, Header, Record
from combat.store.models import Snapshot, StoredCommit

ROWS_A_STATEMENT = 500
_COLUMNS = ("encounter_id", *Header.__struct_fields__, "version", "events")

Row = tuple[object, ...]


def append(drafts: Sequence[Draft]) -> None:
    """Stores all the drafts or none. Raises `IntegrityError` if a stream has moved on."""
    # A fixed order keeps two processes from each holding a row that the other wants.
    drafts = sorted(drafts, key=lambda draft: draft.encounter)
    rows = [_row(draft.encounter, record) for draft in drafts for record in draft.records]
    if len(rows) <= ROWS_A_STATEMENT and not any(d.snapshots or d.extras for d in drafts):
        _insert(rows)  # one statement is a transaction already
        return
    snapshots = [
        Snapshot(
            encounter_id=draft.encounter,
            version=FORMAT_VERSION,
            sequence=head.header.sequence,
            state=zlib.compress(msgspec.json.encode(head.state), level=1),
        )
        for draft in drafts
        for head in draft.snapshots
    ]
    with transaction.atomic():
        _insert(rows)
        Snapshot.objects.bulk_create(snapshots)
        for draft in drafts:
            for extra in draft.extras:
                extra()


def add_tombstone(encounter: str) -> None:
    """Lets a stream's commits be deleted."""
    _insert([_row(encounter, Record(Header(), ()))])


def _row(encounter: str, record: Record) -> Row:
    return (encounter, *astuple(record.header), FORMAT_VERSION, encode_events(record.events))


def _insert(rows: Sequence[Row]) -> None:
    """Goes through the cursor: building model instances would cost more than the rules do."""
    with connection.cursor() as cursor:
        for start in range(0, len(rows), ROWS_A_STATEMENT):
            some = rows[start : start + ROWS_A_STATEMENT]
            cursor.execute(_statement(len(some)), list(chain.from_iterable(some)))  # type: ignore[arg-type]


@lru_cache(maxsize=128)
def _statement(rows: int) -> str:
    values = ",".join([f"({','.join(['%s'] * len(_COLUMNS))})"] * rows)
    return f"INSERT INTO {StoredCommit._meta.db_table} ({','.join(_COLUMNS)}) VALUES {values}"
