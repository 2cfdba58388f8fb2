"""The end of a stream, and the drafts that extend it.

Every commit has the state of its parent, changed by its own events. The parent is the commit just
before, except for an undo or a redo, which has no events and points further back.
"""

import time
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from operator import attrgetter
from typing import Any, Generic, Literal, ParamSpec, Protocol, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from combat.engine.errors import Refused
from combat.engine.events import BattleConfigured, Commit, Noted
from combat.engine.state import State
from combat.formats.archive.lines import MAX_LINE_BYTES
from combat.formats.stored_events import decode_events, decode_state, encode_readable, fold

P = ParamSpec("P")
S = TypeVar("S")
S_co = TypeVar("S_co", covariant=True)
Kind = Literal["start", "command", "step", "undo", "redo", "mark", "link", "tombstone"]
"""A "step" follows from the command before it. A "mark" and a "link" have no events: the first is
a pause or a command that changed nothing, and the second is a parent or a day opening or closing
the battle that it made."""
Hold = Literal["", "paused", "merged", "undone"]

SNAPSHOT_EVERY = 1000
"""Events, at the least: a large state is saved less often, so that the cost a command is level."""
MAX_COMMIT_BYTES = MAX_LINE_BYTES - 2**20
"""So that any battle's export can be imported."""
JUMP_COST = 20
"""Reading on past an undo or a redo takes about as long as this many events."""


class Header(Struct, frozen=True, gc=False):
    """All of a commit but its events. It also carries on what the stream's end needs to know."""

    sequence: int = 0
    parent: int = 0
    kind: Kind = "tombstone"
    epoch: int = 0
    hold: Hold = ""
    last_command: int = 0
    """The commit that an undo would take back, or 0."""
    redo: int = 0
    """The commit that a redo would return to, or 0."""
    jump: bool = False
    opens_round: int | None = None
    receipt: str | None = None
    """Who sent the command, and its id."""
    time: int = 0
    """Milliseconds since 1970."""


class Record(Struct, frozen=True, gc=False):
    header: Header
    events: Sequence[Any]
    text: str = "[]"
    """In a draft, the events as they will be stored."""


class StreamHead(Struct, Generic[S], frozen=True, gc=False):
    header: Header
    state: S
    unsaved: int = 0
    """How much has to be folded on top of the latest snapshot."""


class Outcome(Protocol[S_co]):
    """Events, and the state that they lead to."""

    @property
    def events(self) -> Sequence[Any]: ...
    @property
    def state(self) -> S_co: ...


class Format(Struct, Generic[S], frozen=True):
    """All that the store knows of one kind of stream: a battle, or a campaign's war."""

    empty: Callable[[], S]
    encode: Callable[[Sequence[Any]], str]
    decode: Callable[[str | bytes, int], list[Any]]
    fold: Callable[[S, Iterable[Any]], S]
    decode_state: Callable[[bytes], S]
    size_in_events: Callable[[S], int]
    clock: Callable[[S], int]
    """Its round or its day."""
    keeps_redo: Callable[[Kind, Any], bool]
    """Whether what was undone can still be redone after such a commit."""


class StreamDraft(Generic[S]):
    """Commits to append to a head, all or none, with `extras` run in the same transaction.

    A `receipt` goes on the first of them.
    """

    format: Format[S]

    def __init__(self, battle: str, base: StreamHead[S], receipt: str | None = None) -> None:
        self.battle = battle
        self.base = self.head = base
        self.receipt = receipt
        self.records: list[Record] = []
        self.commits: list[Any] = []
        self.snapshots: list[StreamHead[S]] = []
        self.locks: list[Callable[[], object]] = []
        """These run before the commits go in, so that no two writers wait for each other."""
        self.extras: list[Callable[[], object]] = []

    @property
    def state(self) -> S:
        return self.head.state

    def also(self, write: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> None:
        """Has `write` called in the transaction that stores the commits."""
        self.extras.append(partial(write, *args, **kwargs))

    def command(self, *commits: Outcome[S]) -> None:
        """Adds commits that one undo takes back together."""
        eventful = [commit for commit in commits if commit.events]
        if not eventful:
            self.mark(self.head.header.hold)
        for number, commit in enumerate(eventful):
            self.add("step" if number else "command", commit)

    def add(self, kind: Literal["start", "command", "step"], commit: Outcome[S]) -> None:
        last, state, clock = self.head.header, commit.state, self.format.clock
        header = Header(
            sequence=last.sequence + 1,
            parent=last.sequence,
            kind=kind,
            epoch=last.epoch,
            hold=last.hold,
            last_command=last.sequence + 1 if kind == "command" else last.last_command,
            redo=last.redo if last.redo and self.format.keeps_redo(kind, commit) else 0,
            opens_round=clock(state)
            if kind == "start" or clock(state) != clock(self.state)
            else None,
            receipt=None if self.records else self.receipt,
            time=_now(),
        )
        self._append(header, commit.events, state)
        self.commits.append(commit)

    def mark_as_one_command(self) -> None:
        """Ends any pause, and lets one undo take back all of this draft, its own undo included."""
        last = replace(self.head.header, last_command=self.base.header.sequence + 1)
        self._append(self._pointer("mark", last, "", 0, jump=False), (), self.state)

    def mark(self, hold: Hold, kind: Literal["mark", "link"] = "mark") -> None:
        last = self.head.header
        self._append(self._pointer(kind, last, hold, last.redo, jump=False), (), self.state)

    def undo(self, target: StreamHead[S], hold: Hold) -> None:
        header = self._pointer("undo", target.header, hold, self.head.header.sequence, jump=True)
        self._jump(header, target)

    def redo(self, target: StreamHead[S]) -> None:
        was = target.header
        self._jump(self._pointer("redo", was, was.hold, was.redo, jump=True), target)

    def _jump(self, header: Header, target: StreamHead[S]) -> None:
        """It is never saved with a snapshot, since the state that it returns to has one near."""
        self.records.append(Record(header, ()))
        self.head = StreamHead(header, target.state, target.unsaved + JUMP_COST)

    def _pointer(self, kind: Kind, to: Header, hold: Hold, redo: int, *, jump: bool) -> Header:
        last = self.head.header
        return Header(
            sequence=last.sequence + 1,
            parent=to.sequence,
            kind=kind,
            epoch=last.epoch + jump,
            hold=hold,
            last_command=to.last_command,
            redo=redo,
            jump=jump,
            receipt=None if self.records else self.receipt,
            time=_now(),
        )

    def _append(self, header: Header, events: Sequence[Any], state: S) -> None:
        text = self.format.encode(events)
        if len(text.encode()) > MAX_COMMIT_BYTES:
            raise Refused(
                f"one change holds at most {MAX_COMMIT_BYTES // 2**20} MB, with its plans"
            )
        self.records.append(Record(header, events, text))
        unsaved = self.head.unsaved + len(events) + 1
        if unsaved >= SNAPSHOT_EVERY and unsaved >= self.format.size_in_events(state):
            self.head = StreamHead(header, state)
            self.snapshots.append(self.head)
        else:
            self.head = StreamHead(header, state, unsaved)


def _size_in_events(state: State) -> int:
    return 4 * len(state.units) + sum([len(plan.walls) for plan in state.plans.values()]) // 4


def is_aside(commit: Commit) -> bool:
    """A note or a free roll changes nothing, so what was undone before it can still be redone."""
    return all(type(event) is Noted for event in commit.events)


def _keeps_redo(kind: Kind, commit: Commit) -> bool:
    """So can it after a change of the campaign's house numbers, which comes as a step."""
    from_the_campaign = kind == "step" and all(type(e) is BattleConfigured for e in commit.events)
    return from_the_campaign or is_aside(commit)


BATTLES = Format(
    empty=State,
    encode=encode_readable,
    decode=decode_events,
    fold=fold,
    decode_state=decode_state,
    size_in_events=_size_in_events,
    clock=attrgetter("round"),
    keeps_redo=_keeps_redo,
)
Head = StreamHead[State]


class Draft(StreamDraft[State]):
    """A battle's."""

    format = BATTLES
    commits: list[Commit]
    summarised = False
    """Whether one of the extras brings the battle's summary up to date."""
    by_the_war = False
    """The campaign's war makes this change, and so has no need to follow it."""


def empty_head() -> Head:
    return StreamHead(Header(), State())


def _now() -> int:
    return time.time_ns() // 1_000_000
