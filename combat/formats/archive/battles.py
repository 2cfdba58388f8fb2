"""The battles in an export file, folded with no database."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import count

from msgspec import Raw, Struct

from combat.engine.errors import Refused
from combat.engine.events import Commit, Event
from combat.engine.state import MAX_FIGHTS, MAX_UNITS, State
from combat.formats.archive.lines import Archive, BattleLine, CommitLine, Line
from combat.formats.stored_events import decode_events, encode_events, fold

JUMPS = ("undo", "redo")
NONSENSE = (LookupError, ValueError, TypeError, ArithmeticError, RecursionError)
"""What reading or folding events raises, if they are not as Echelon writes them."""


class Shape(Struct):
    """A stream without its events."""

    tip: int = 0
    jumps: list[tuple[int, int]] = []


def spans_to(tip: int, jumps: Iterable[tuple[int, int]]) -> list[range]:
    """The runs of commits that lead to `tip`, oldest first, from its jumps, newest first."""
    spans, last = [], tip
    for sequence, target in jumps:
        if sequence <= last:
            spans.append(range(sequence, last + 1))
            last = target
    return [range(1, last + 1), *reversed(spans)]


def lines_of_play(commits: Iterable[Commit], battle: str = "played") -> Iterator[Line]:
    """A battle that was played in memory. Each commit can be undone by itself."""
    yield BattleLine(battle)
    for number, commit in enumerate(commits):
        if commit.events:
            events = Raw(encode_events(commit.events))
            yield CommitLine("command" if number else "start", events=events)


@contextmanager
def at_line(number: int) -> Iterator[None]:
    """A seal shows that a file is whole, but another program may have written nonsense in it."""
    try:
        yield
    except Refused as refusal:
        raise Refused(f"line {number}: {refusal}") from None
    except NONSENSE as error:
        raise Refused(f"line {number} does not fit the lines before it: {error!r}") from None


def shapes_of(archive: Archive) -> dict[str, Shape]:
    """Refuses a file whose battles do not hang together."""
    shapes: dict[str, Shape] = {}
    shape = None
    for number, line in archive.lines():
        if isinstance(line, BattleLine):
            left = line.side_adventure
            if line.id in shapes or (left and left.parent not in shapes):
                raise Refused(f"line {number}: a battle is repeated, or comes before its parent")
            shape = shapes[line.id] = Shape()
        elif isinstance(line, CommitLine):
            if shape is None or (line.kind == "start") != (shape.tip == 0):
                raise Refused(f"line {number}: a battle must have one start, as its first commit")
            shape.tip += 1
            if line.kind in JUMPS:
                if not 0 < line.to < shape.tip:
                    raise Refused(f"line {number}: there is no commit {line.to} to go back to")
                shape.jumps.append((shape.tip, line.to))
    if any(shape.tip == 0 for shape in shapes.values()):
        raise Refused("the file has a battle with no commits")
    if archive.label.holds == "battle" and not shapes:
        raise Refused("the file has no battle in it")
    return shapes


def events_of(line: CommitLine, archive: Archive) -> list[Event]:
    if stored := line.unreadable:  # a later release may know how to read it
        events = decode_events(stored.text, stored.event_version)
    else:
        events = decode_events(bytes(line.events), archive.label.event_version)
    if any(not 0 <= event.cause <= place for place, event in enumerate(events)):
        raise Refused("an event's cause lies outside its commit")
    return events


def folded(state: State, events: list[Event]) -> Commit:
    after = fold(state, events)
    # Spent ordnance stays in the table, so a long battle holds more than a set-up may.
    if len(after.units) > 10 * MAX_UNITS or len(after.fights) > MAX_FIGHTS:
        raise Refused("the battle has more units or fights than Echelon allows")
    return Commit(events, after)


def histories(archive: Archive) -> Iterator[tuple[str, int, Commit]]:
    """Battle by battle, each commit that was not undone, with its battle and its line's number."""
    shapes = shapes_of(archive)
    for number, line in archive.lines():
        if isinstance(line, BattleLine):
            battle, state, sequences = line.id, State(), count(1)
            spans = spans_to(shapes[battle].tip, reversed(shapes[battle].jumps))[::-1]
        elif isinstance(line, CommitLine):
            sequence = next(sequences)
            if sequence >= spans[-1].stop:
                spans.pop()
            if sequence in spans[-1] and line.kind in ("start", "command", "step"):
                with at_line(number):
                    commit = folded(state, events_of(line, archive))
                state = commit.state
                yield battle, number, commit
