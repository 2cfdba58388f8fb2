"""Reads streams. Each read starts from a snapshot, so none costs more as history grows."""

import zlib
from bisect import bisect_left
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import chain, islice, starmap
from typing import Any, TypeVar

import msgspec
from django.db.models import OuterRef, Q, QuerySet, Subquery

from combat.engine.errors import Refused
from combat.engine.events import FORMAT_VERSION, Commit
from combat.engine.state import State
from combat.formats.archive.battles import spans_to
from combat.formats.stored_events import OLDEST_SNAPSHOT, fold
from combat.store.heads import BATTLES, JUMP_COST, Format, Head, Header, Record, StreamHead
from combat.store.tables.battles import Snapshot, StoredBattle, StoredCommit

T = TypeVar("T")

BATCH = 2000
JUMPS_A_QUERY = 200
NEAR = 200
"""Commits. From a known head no further back than this, reading on beats a snapshot."""
_HEADER = Header.__struct_fields__


class Missing(Refused):
    """There is no such battle or commit."""


def first_or_missing(rows: QuerySet[Any, T], message: str) -> T:
    row = rows.first()
    if row is None:
        raise Missing(message)
    return row


def load_head(battle: str, sequence: int | None = None, *, hidden: bool = False) -> Head:
    """A commit's header and the state after it, undone or not. By default, the last commit's."""
    return head_at(battle, read_header(battle, sequence, hidden=hidden), BATTLES)


def head_at(
    stream: str, header: Header, form: Format[T], known: StreamHead[T] | None = None
) -> StreamHead[T]:
    """For any kind of stream. It reads on from a `known` head, if that lies on the way."""
    return StreamHead(header, *_fold(stream, header.sequence, form, known))


def read_header(battle: str, sequence: int | None = None, *, hidden: bool = False) -> Header:
    """A battle is `hidden` while it is imported."""
    commits = _commits(battle).filter(battle__hidden=hidden)
    if sequence is not None:
        commits = commits.filter(sequence=sequence)
    rows = commits.order_by("-sequence").values_list(*_HEADER)
    what = "battle" if sequence is None else "moment"
    return Header(*first_or_missing(rows, f"there is no such {what}"))


def state_at(battle: str, sequence: int) -> State:
    """The state after a commit. At 0 it is empty."""
    return _fold(battle, sequence, BATTLES)[0]


def records(battle: str, first: int, last: int, form: Format[Any] = BATTLES) -> Iterator[Record]:
    """The commits from `first` to `last` as they were stored, the undone ones too."""
    for *header, version, events in _rows(battle, first, last, *_HEADER, "version", "events"):
        yield Record(Header(*header), form.decode(events, version))


def has_receipt(battle: str, receipt: str) -> bool:
    return _commits(battle).filter(receipt=receipt).exists()


def poll(battles: Collection[str]) -> dict[str, tuple[int, int]]:
    """The last sequence and the stamp of each battle that still exists, in one query."""
    last = StoredCommit.objects.filter(battle=OuterRef("id")).order_by("-sequence")
    rows = StoredBattle.objects.filter(id__in=battles).values_list(
        "id", Subquery(last.values("sequence")[:1]), "stamp"
    )
    return {battle: (sequence, stamp) for battle, sequence, stamp in rows}


class Lineage:
    """The commits that lead to `tip`: its history, without what was undone.

    It reads the undos only as far back as it is asked about.
    """

    def __init__(self, battle: str, tip: int) -> None:
        self.battle = battle
        self.tip = tip
        self._spans: list[range] = []
        """Runs of sequences, newest first."""
        self._unread = tip
        """The last of its commits that is in none of them yet."""

    def __contains__(self, sequence: int | None) -> bool:
        return sequence is not None and bool(self.between(sequence, sequence))

    def between(self, first: int, last: int) -> list[range]:
        """Its runs of sequences within these, oldest first."""
        while self._unread >= max(first, 1):
            self._read_further_back()
        newest = bisect_left(self._spans, -last, key=lambda span: -span.start)
        oldest = bisect_left(self._spans, -first, key=lambda span: -span.stop)
        spans = reversed(self._spans[newest:oldest])
        cut = (range(max(span.start, first), min(span.stop, last + 1)) for span in spans)
        return [span for span in cut if span]

    def opening(self, round_number: int) -> int | None:
        """The commit that began a round."""
        tries = _commits(self.battle).filter(opens_round=round_number, sequence__lte=self.tip)
        latest_first = tries.order_by("-sequence").values_list("sequence", flat=True)
        return next((each for each in latest_first if each in self), None)

    def round_at(self, sequence: int) -> int:
        """The round that was under way after one of its commits."""
        before = _commits(self.battle).filter(opens_round__isnull=False, sequence__lte=sequence)
        rows = before.order_by("-sequence").values_list("opens_round", "sequence")
        return next(number or 0 for number, each in rows.iterator(20) if each in self)

    def openings(self) -> dict[int, int]:
        """By round, the commit that began it."""
        tries = _commits(self.battle).filter(opens_round__isnull=False).order_by("opens_round")
        rows = tries.values_list("opens_round", "sequence")
        return {number or 0: sequence for number, sequence in rows if sequence in self}

    def walk(self, first: int = 1, last: int | None = None) -> Iterator[tuple[Header, Commit]]:
        """Its commits that have events, each with the state after it, in bounded memory."""
        state = None
        for span in self.between(first, self.tip if last is None else last):
            if len(span) == 1 and span.start not in (1, first):
                continue  # an undo or a redo alone, which has no events
            for record in records(self.battle, span.start, span.stop - 1):
                if state is None:
                    state = state_at(self.battle, record.header.parent)
                if record.events:
                    state = fold(state, record.events)
                    yield record.header, Commit(list(record.events), state)

    def events(self, *marks: str) -> Iterator[tuple[int, list[Any]]]:
        """Those of each commit whose text holds any of these, by sequence. It folds nothing."""
        marked = Q(*[Q(events__contains=mark) for mark in marks], _connector=Q.OR)
        commits = _commits(self.battle).filter(marked, sequence__lte=self.tip).order_by("sequence")
        for sequence, version, text in commits.values_list("sequence", "version", "events"):
            if sequence in self:
                yield sequence, BATTLES.decode(text, version)

    def _read_further_back(self) -> None:
        jumps = _commits(self.battle).filter(jump=True, sequence__lte=self._unread)
        some = list(jumps.order_by("-sequence").values_list("sequence", "parent")[:JUMPS_A_QUERY])
        spans = spans_to(self._unread, some)
        self._unread = spans.pop(0).stop - 1 if len(some) == JUMPS_A_QUERY else 0
        self._spans += reversed(spans)


def _fold(
    battle: str, sequence: int, form: Format[T], known: StreamHead[T] | None = None
) -> tuple[T, int]:
    """The state, and how much lies on top of its snapshot."""
    lineage = Lineage(battle, sequence)
    start = known.header.sequence if known else 0
    if known and 0 <= sequence - start <= NEAR and start in lineage:
        saved = next(_snapshots(lineage, after=start), start)
        state, folded = known.state, known.unsaved if saved == start else 0
    else:
        saved, state = _latest_snapshot(lineage, form)
        start, folded = saved, 0

    def tail() -> Iterator[list[Any]]:
        nonlocal folded
        for span in lineage.between(start + 1, sequence):
            folded += JUMP_COST * (span.start > saved + 1)
            if len(span) == 1 and span.start > start + 1:
                continue  # an undo or a redo alone, which has no events
            rows = _rows(battle, span.start, span.stop - 1, "events", "version")
            commits = starmap(form.decode, rows)
            yield from islice(commits, max(0, saved + 1 - span.start))
            for events in commits:
                folded += len(events) + 1
                yield events

    return form.fold(state, chain.from_iterable(tail())), folded


def _latest_snapshot(lineage: Lineage, form: Format[T]) -> tuple[int, T]:
    for sequence in _snapshots(lineage):
        for packed in _readable(lineage).filter(sequence=sequence).values_list("state", flat=True):
            with suppress(msgspec.ValidationError):  # its events, once upgraded, will do
                return sequence, form.decode_state(zlib.decompress(packed))
    return 0, form.empty()


def _snapshots(lineage: Lineage, after: int = 0) -> Iterator[int]:
    """The commits of a lineage that have one, the latest first."""
    saved = _readable(lineage).filter(sequence__range=(after + 1, lineage.tip))
    latest_first = saved.order_by("-sequence").values_list("sequence", flat=True)
    return (sequence for sequence in latest_first.iterator(20) if sequence in lineage)


def _readable(lineage: Lineage) -> QuerySet[Snapshot]:
    versions = OLDEST_SNAPSHOT, FORMAT_VERSION
    return Snapshot.objects.filter(battle=lineage.battle, version__range=versions)


def _rows(battle: str, first: int, last: int, *columns: str) -> Iterator[tuple[Any, ...]]:
    for start in range(first, last + 1, BATCH):
        end = min(last, start + BATCH - 1)
        some = _commits(battle).filter(sequence__range=(start, end)).order_by("sequence")
        rows = list(some.values_list(*columns))
        if len(rows) <= end - start:
            raise Missing("there is no such battle")
        yield from rows


def _commits(battle: str) -> QuerySet[StoredCommit]:
    return StoredCommit.objects.filter(battle=battle)
