"""Why a thing happened. It reads only lines of the log, and so keeps the log's secrets."""

from collections.abc import Callable, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from combat.engine.audience import Sight
from combat.engine.display import Entry, Shown
from combat.engine.events import Commit, UnitArrived, UnitTransferred
from combat.engine.lines import LINES, Reader

EXPLAINED = ("damage", "loss", "capture")
"""The kinds of line that invite the question."""
MAX_LINKS = 200

Spot = tuple[int, int | None]
"""A line of a passage and, within a group's line, one of its details."""


class Cause(Shown, frozen=True):
    round: int
    at: str
    """The moment of its action."""
    entry: Entry


class Thread(Struct, frozen=True):
    """A line and its causes within one commit, the effect first."""

    sequence: int
    causes: list[Cause]


FindArrival = Callable[[str, int], Thread | None]
"""A unit's latest arrival that the reader saw, before a commit."""


def spots(entries: Sequence[Entry]) -> Iterator[tuple[Spot, Entry]]:
    for line, entry in enumerate(entries):
        yield (line, None), entry
        for detail, inner in enumerate(entry.details):
            yield (line, detail), inner


def chain(entries: Sequence[Entry], spot: Spot) -> list[Entry]:
    line, detail = spot
    if detail is None:
        return _back_from(entries, line)
    head = entries[line]
    # A clash of Simple Combat causes its details; a group's line only holds them.
    return _back_from(head.details, detail) + ([head] if head.kind else [])


def _back_from(entries: Sequence[Entry], place: int) -> list[Entry]:
    found = [entry := entries[place]]
    while entry.cause:
        cause = place - entry.cause
        if entry.kind == "loss":
            # The wound and the loss are both effects of the blow, but the wound tells the story.
            wounds = (e for e in reversed(entries[cause + 1 : place]) if e.kind == "damage")
            found += filter(None, [next((e for e in wounds if e.target == entry.actor), None)])
        place, entry = cause, entries[cause]
        found.append(entry)
    return found


def thread(sequence: int, at: str, commit: Commit, lines: Sequence[Entry]) -> Thread:
    causes = [Cause(commit.state.round, at, replace(e, cause=0, details=())) for e in lines]
    return Thread(sequence, causes)


def arrivals(commit: Commit, sight: Sight, entries: Sequence[Entry]) -> dict[str, list[Entry]]:
    """By unit, the line in which it came onto the scene, and that line's causes."""
    reader = Reader(commit.state, sight)
    comings = (e for e in commit.events if isinstance(e, UnitArrived | UnitTransferred))
    told = {(e.actor, e.text) for event in comings if (e := LINES[type(event)](reader, event))}
    return {
        entry.actor: chain(entries, spot)
        for spot, entry in (spots(entries) if told else ())
        if entry.actor and (entry.actor, entry.text) in told
    }


def follow(start: Thread, find_arrival: FindArrival) -> list[Cause]:
    """Goes on from commit to commit, through the arrival of each unit that acted."""
    causes, sequence, traced = list(start.causes), start.sequence, None
    while len(causes) < MAX_LINKS:
        root = causes[-1].entry
        if root.actor is None or root.actor == traced or root.kind in ("loss", "capture"):
            break
        traced = root.actor
        if (earlier := find_arrival(traced, sequence)) is None:
            break
        causes += earlier.causes
        sequence = earlier.sequence
    return causes


class Explainer:
    """Answers in advance, for a file that will have no server to ask. It reads commits in order."""

    def __init__(self, sight: Callable[[Commit], Sight]) -> None:
        self._sight = sight
        self._arrivals: dict[str, list[Thread]] = {}

    def explain(
        self, sequence: int, at: str, commit: Commit, entries: Sequence[Entry]
    ) -> dict[str, list[Cause]]:
        for unit, lines in arrivals(commit, self._sight(commit), entries).items():
            self._arrivals.setdefault(unit, []).append(thread(sequence, at, commit, lines))
        return {
            f"{line}" if detail is None else f"{line}.{detail}": follow(
                thread(sequence, at, commit, chain(entries, (line, detail))), self._find
            )
            for (line, detail), entry in spots(entries)
            if entry.kind in EXPLAINED
        }

    def _find(self, unit: str, before: int) -> Thread | None:
        known = reversed(self._arrivals.get(unit, ()))
        return next((each for each in known if each.sequence < before), None)
