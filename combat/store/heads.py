"""The end of a stream, and the drafts that extend it.

Every commit has the state of its parent, changed by its own events. The parent is the commit just
before, except for an undo or a redo, which has no events and points further back.
"""

import time
from collections.abc import Callable, Sequence
from typing import Literal

from msgspec import Struct

from combat.engine.events import Commit, Event
from combat.engine.state import State

Kind = Literal["start", "command", "step", "undo", "redo", "mark", "link", "tombstone"]
"""A "step" follows from the command before it. A "mark" and a "link" have no events: the first is
a pause or a command that changed nothing, and the second is a parent opening or closing its side
adventure."""
Hold = Literal["", "paused", "merged", "undone"]

SNAPSHOT_EVERY = 1000
"""Events, at the least: a large state is saved less often, so that the cost a command is level."""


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
    events: Sequence[Event]


class Head(Struct, frozen=True, gc=False):
    header: Header
    state: State
    unsaved: int = 0
    """How much has to be folded on top of the latest snapshot."""


class Draft:
    """Commits to append to a head, all or none, with `extras` run in the same transaction.

    A `receipt` goes on the first of them.
    """

    def __init__(self, encounter: str, base: Head, receipt: str | None = None) -> None:
        self.encounter = encounter
        self.base = self.head = base
        self.receipt = receipt
        self.records: list[Record] = []
        self.commits: list[Commit] = []
        self.snapshots: list[Head] = []
        self.extras: list[Callable[[], object]] = []
        self.summarised = False
        """Whether one of the extras brings the battle's summary up to date."""

    @property
    def state(self) -> State:
        return self.head.state

    def command(self, *commits: Commit) -> None:
        """Adds commits that one undo takes back together."""
        eventful = [commit for commit in commits if commit.events]
        if not eventful:
            self.mark(self.head.header.hold)
        for number, commit in enumerate(eventful):
            self.add("step" if number else "command", commit)

    def add(self, kind: Literal["start", "command", "step"], commit: Commit) -> None:
        last, state = self.head.header, commit.state
        header = Header(
            sequence=last.sequence + 1,
            parent=last.sequence,
            kind=kind,
            epoch=last.epoch,
            hold=last.hold,
            last_command=last.sequence + 1 if kind == "command" else last.last_command,
            opens_round=state.round if kind == "start" or state.round != self.state.round else None,
            receipt=None if self.records else self.receipt,
            time=_now(),
        )
        self.commits.append(commit)
        self._append(header, commit.events, state)

    def mark(self, hold: Hold, kind: Literal["mark", "link"] = "mark") -> None:
        last = self.head.header
        self._append(self._pointer(kind, last, hold, last.redo, jump=False), (), self.state)

    def undo(self, target: Head, hold: Hold) -> None:
        header = self._pointer("undo", target.header, hold, self.head.header.sequence, jump=True)
        self._append(header, (), target.state)

    def redo(self, target: Head) -> None:
        was = target.header
        self._append(self._pointer("redo", was, was.hold, was.redo, jump=True), (), target.state)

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

    def _append(self, header: Header, events: Sequence[Event], state: State) -> None:
        self.records.append(Record(header, events))
        unsaved = self.head.unsaved + len(events) + 1
        if header.jump or unsaved >= max(SNAPSHOT_EVERY, 4 * len(state.units)):
            self.head = Head(header, state)
            self.snapshots.append(self.head)
        else:
            self.head = Head(header, state, unsaved)


def empty_head() -> Head:
    return Head(Header(), State())


def _now() -> int:
    return time.time_ns() // 1_000_000
