"""Checks the battles in an export file, and folds their events into states with no database."""

from collections.abc import Container, Iterable, Iterator
from contextlib import contextmanager
from itertools import count

from msgspec import Raw, Struct

from combat.engine.errors import Refused
from combat.engine.events import Commit, Event
from combat.engine.state import MAX_FIGHTS, MAX_UNITS, State
from combat.formats.archive.lines import Archive, BattleLine, CommitLine, Line, WarLine
from combat.formats.stored_events import decode_events, encode_events, fold

JUMPS = ("undo", "redo")
BAD_EVENT_ERRORS = (LookupError, ValueError, TypeError, ArithmeticError, RecursionError)
"""What reading or folding events raises, if they are not as Echelon writes them."""


class StreamLayout(Struct):
    """A battle's last commit, and each undo or redo with the commit that it returns to."""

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
    """A checksum shows that a file is whole, but another program may have written it wrongly."""
    try:
        yield
    except Refused as refusal:
        raise Refused(f"line {number}: {refusal}") from None
    except BAD_EVENT_ERRORS as error:
        raise Refused(f"line {number} does not fit the lines before it: {error!r}") from None


def layouts_of(archive: Archive) -> dict[str, StreamLayout]:
    """Refuses a file whose battles do not fit together."""
    layouts: dict[str, StreamLayout] = {}
    layout = war = None
    for number, line in archive.lines():
        if isinstance(line, BattleLine):
            _check_order(number, line, layouts, after_war=war is not None)
            layout = layouts[line.id] = StreamLayout()
        elif isinstance(line, WarLine):
            if war is not None or archive.label.holds != "campaign":
                raise Refused(f"line {number}: only a campaign has a war, and only one")
            layout = war = StreamLayout()
        elif isinstance(line, CommitLine):
            if layout is None or (line.kind == "start") != (layout.tip == 0):
                raise Refused(f"line {number}: a battle must have one start, as its first commit")
            layout.tip += 1
            if line.kind in JUMPS:
                if not 0 < line.to < layout.tip:
                    raise Refused(f"line {number}: there is no commit {line.to} to go back to")
                layout.jumps.append((layout.tip, line.to))
    if any(layout.tip == 0 for layout in layouts.values()):
        raise Refused("the file has a battle with no commits")
    if archive.label.holds == "battle" and not layouts:
        raise Refused("the file has no battle in it")
    return layouts


def _check_order(
    number: int, line: BattleLine, earlier: Container[str], *, after_war: bool
) -> None:
    left = line.side_adventure
    if line.id in earlier or (left and left.parent not in earlier):
        raise Refused(f"line {number}: a battle is repeated, or comes before its parent")
    if after_war:
        raise Refused(f"line {number}: the battles come before the war")


def events_of(line: CommitLine, archive: Archive) -> list[Event]:
    if stored := line.unreadable:  # a later release may know how to read it
        events = decode_events(stored.text, stored.event_version)
    else:
        events = decode_events(bytes(line.events), archive.label.event_version)
    if any(not 0 <= event.cause <= place for place, event in enumerate(events)):
        raise Refused("an event's cause lies outside its commit")
    return events


def checked_commit(state: State, events: list[Event]) -> Commit:
    after = fold(state, events)
    # Spent ordnance stays in the table, so a long battle holds more than a set-up may.
    if len(after.units) > 10 * MAX_UNITS or len(after.fights) > MAX_FIGHTS:
        raise Refused("the battle has more units or fights than Echelon allows")
    return Commit(events, after)


def histories(archive: Archive) -> Iterator[tuple[str, int, Commit]]:
    """Battle by battle, each commit that was not undone, with its battle and its line's number."""
    layouts = layouts_of(archive)
    for number, line in archive.lines():
        if isinstance(line, BattleLine):
            battle, state, sequences = line.id, State(), count(1)
            spans = spans_to(layouts[battle].tip, reversed(layouts[battle].jumps))[::-1]
        elif isinstance(line, WarLine):
            return
        elif isinstance(line, CommitLine):
            sequence = next(sequences)
            if sequence >= spans[-1].stop:
                spans.pop()
            if sequence in spans[-1] and line.kind in ("start", "command", "step"):
                with at_line(number):
                    commit = checked_commit(state, events_of(line, archive))
                state = commit.state
                yield battle, number, commit
