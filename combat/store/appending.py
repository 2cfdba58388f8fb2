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
ROWS_WORTH_A_COPY = 4
"""PostgreSQL's COPY takes one more round trip than INSERT, and a third of the time for a row."""
_COLUMNS = ("encounter_id", *Header.__struct_fields__, "version", "events")
_TABLE = f"{StoredCommit._meta.db_table} ({','.join(_COLUMNS)})"

Row = tuple[object, ...]


def append(drafts: Sequence[Draft]) -> None:
    """Stores all the drafts or none. Raises `IntegrityError` if a stream has moved on."""
    # A fixed order keeps two processes from each holding a row that the other wants.
    drafts = sorted(drafts, key=lambda draft: draft.encounter)
    rows = rows_of(drafts)
    if is_one_statement(drafts):
        _insert(rows)  # which is a transaction already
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


def is_one_statement(drafts: Sequence[Draft]) -> bool:
    if any(draft.snapshots or draft.extras for draft in drafts):
        return False
    return sum(len(draft.records) for draft in drafts) <= ROWS_A_STATEMENT


def rows_of(drafts: Sequence[Draft]) -> list[Row]:
    return [_row(draft.encounter, record) for draft in drafts for record in draft.records]


def add_tombstone(encounter: str) -> None:
    """Lets a stream's commits be deleted."""
    _insert([_row(encounter, Record(Header(), ()))])


def _row(encounter: str, record: Record) -> Row:
    return (encounter, *astuple(record.header), FORMAT_VERSION, encode_events(record.events))


def _insert(rows: Sequence[Row]) -> None:
    """Goes through the cursor: building model instances would cost more than the rules do."""
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql" and len(rows) >= ROWS_WORTH_A_COPY:
            with connection.wrap_database_errors, cursor.copy(f"COPY {_TABLE} FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)
            return
        for start in range(0, len(rows), ROWS_A_STATEMENT):
            some = rows[start : start + ROWS_A_STATEMENT]
            cursor.execute(insertion(len(some), "%s"), list(chain.from_iterable(some)))  # type: ignore[arg-type]


@lru_cache(maxsize=128)
def insertion(rows: int, placeholder: str) -> str:
    values = ",".join([f"({','.join([placeholder] * len(_COLUMNS))})"] * rows)
    return f"INSERT INTO {_TABLE} VALUES {values}"
