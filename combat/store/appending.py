"""Writes to streams. The key (battle, sequence) lets only one of two rival drafts in."""

import zlib
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from operator import attrgetter
from typing import Any

import msgspec
from django.db import IntegrityError, connection, transaction
from msgspec.structs import astuple

from combat.engine.events import FORMAT_VERSION
from combat.store.heads import Header, Record, StreamDraft
from combat.store.reading import Lineage, read_header
from combat.store.tables.battles import Snapshot, StoredCommit

ROWS_A_STATEMENT = 500
COLUMNS = ("battle_id", *Header.__struct_fields__, "version", "events")
TABLE = f"{StoredCommit._meta.db_table} ({','.join(COLUMNS)})"

Row = tuple[object, ...]
Draft = StreamDraft[Any]


def append(drafts: Sequence[Draft]) -> None:
    """Stores all the drafts or none. Raises `IntegrityError` if a stream has moved on."""
    rows = rows_of(drafts)
    if is_one_statement(drafts, ROWS_A_STATEMENT):
        _insert(rows)  # which is a transaction already
        return
    snapshots = [
        Snapshot(
            battle_id=draft.battle,
            version=FORMAT_VERSION,
            sequence=head.header.sequence,
            state=zlib.compress(msgspec.json.encode(head.state), level=1),
        )
        for draft in drafts
        for head in draft.snapshots
    ]
    with transaction.atomic():
        for draft in _in_order(drafts):
            for lock in draft.locks:
                lock()
        _insert(rows)
        Snapshot.objects.bulk_create(snapshots)
        for draft in _in_order(drafts):
            if draft.snapshots and draft.head.header.epoch:
                _drop_undone_snapshots(draft)
            for extra in draft.extras:
                extra()


def check_unrivalled(draft: Draft) -> None:
    """An extra for a draft that may have no commit to lose by. The battle's row must be locked."""
    if read_header(draft.battle).sequence != draft.head.header.sequence:
        raise IntegrityError("the stream has moved on")


def _drop_undone_snapshots(draft: Draft) -> None:
    lineage = Lineage(draft.battle, draft.head.header.sequence)
    saved = Snapshot.objects.filter(battle=draft.battle)
    undone = [each for each in saved.values_list("sequence", flat=True) if each not in lineage]
    saved.filter(sequence__in=undone).delete()


def is_one_statement(drafts: Sequence[Draft], most_rows: int) -> bool:
    if any(draft.snapshots or draft.extras for draft in drafts):
        return False
    return sum(len(draft.records) for draft in drafts) <= most_rows


def rows_of(drafts: Sequence[Draft]) -> list[Row]:
    return [_row(draft.battle, record) for draft in _in_order(drafts) for record in draft.records]


def _in_order(drafts: Sequence[Draft]) -> list[Draft]:
    """A fixed order keeps two processes from each holding a row that the other wants."""
    return sorted(drafts, key=attrgetter("battle"))


def add_tombstone(battle: str) -> None:
    """Lets a stream's commits be deleted."""
    _insert([_row(battle, Record(Header(), ()))])


def _row(battle: str, record: Record) -> Row:
    return (battle, *astuple(record.header), FORMAT_VERSION, record.text)


def _insert(rows: Sequence[Row]) -> None:
    """Goes through the cursor: building model instances would cost more than the rules do."""
    with connection.cursor() as cursor:
        for start in range(0, len(rows), ROWS_A_STATEMENT):
            some = rows[start : start + ROWS_A_STATEMENT]
            cursor.execute(_statement(len(some)), list(chain.from_iterable(some)))  # type: ignore[arg-type]


@lru_cache(maxsize=128)
def _statement(rows: int) -> str:
    values = ",".join([f"({','.join(['%s'] * len(COLUMNS))})"] * rows)
    return f"INSERT INTO {TABLE} VALUES {values}"
