"""Traces a log line back to its causes. It reads only the log, and so keeps the log's secrets."""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from combat.engine.audience import Audience
from combat.engine.display import Entry, Shown
from combat.engine.events import Commit, UnitArrived, UnitTransferred
from combat.engine.views.log_lines import LINES, Reader

EXPLAINED = ("damage", "loss", "capture")
"""The kinds of line whose causes an offline page holds."""
MAX_LINKS = 200

LinePosition = tuple[int, int | None]
"""A line of a passage and, within a folded line, one of its details."""


class Cause(Shown, frozen=True):
    round: int
    at: str
    """The moment of its action."""
    entry: Entry


class CauseChain(Struct, frozen=True):
    """A line and its causes within one commit, the effect first."""

    sequence: int
    causes: list[Cause]


Origin = tuple[Literal["arrival", "loss", "last loss"], str]
"""A cause in an earlier commit: a unit's arrival or its loss, or the last loss in a fight."""

FindOrigin = Callable[[Origin, int], CauseChain | None]
"""The latest that the reader saw, in a commit or before it."""


def positioned_lines(entries: Sequence[Entry]) -> Iterator[tuple[LinePosition, Entry]]:
    for line, entry in enumerate(entries):
        yield (line, None), entry
        for detail, inner in enumerate(entry.details):
            yield (line, detail), inner


def chain(entries: Sequence[Entry], position: LinePosition) -> list[Entry]:
    line, detail = position
    if detail is None:
        return _back_from(entries, line)
    head = entries[line]
    # A clash of Simple Combat causes its details; the line of a turn only holds them.
    return _back_from(head.details, detail) + ([head] if head.kind else [])


def _back_from(entries: Sequence[Entry], place: int) -> list[Entry]:
    found = [entry := entries[place]]
    while entry.cause:
        cause = place - entry.cause
        if entry.kind == "loss":
            # The wound and the loss are both effects of the blow, but the wound explains the loss.
            wounds = (e for e in reversed(entries[cause + 1 : place]) if e.kind == "damage")
            found += filter(None, [next((e for e in wounds if e.target == entry.actor), None)])
        place, entry = cause, entries[cause]
        found.append(entry)
    return found


def cause_chain(sequence: int, at: str, commit: Commit, lines: Sequence[Entry]) -> CauseChain:
    causes = [Cause(commit.state.round, at, replace(e, cause=0, details=())) for e in lines]
    return CauseChain(sequence, causes)


def origins(
    commit: Commit, audience: Audience, entries: Sequence[Entry]
) -> dict[Origin, list[Entry]]:
    """The lines of a commit that may explain later ones, each with its own causes."""
    reader = Reader(commit.state, audience.sight(commit.state))
    arrivals = (e for e in commit.events if isinstance(e, UnitArrived | UnitTransferred))
    arrival_lines = {
        (e.actor, e.text) for event in arrivals if (e := LINES[type(event)](reader, event))
    }
    found: dict[Origin, list[Entry]] = {}
    for position, entry in positioned_lines(entries):
        if entry.actor and not entry.details and (entry.actor, entry.text) in arrival_lines:
            found["arrival", entry.actor] = chain(entries, position)
        elif entry.actor and entry.kind == "loss":
            lines = found["loss", entry.actor] = chain(entries, position)
            if entry.fight and all(line.kind != "capture" for line in lines):
                found["last loss", entry.fight] = lines
    return found


def follow(start: CauseChain, find: FindOrigin) -> list[Cause]:
    """Goes on from commit to commit, until nothing explains the earliest cause."""
    causes, sequence, tried = list(start.causes), start.sequence, set()
    while len(causes) < MAX_LINKS and (origin := _origin_of(causes)) and origin not in tried:
        tried.add(origin)
        if (earlier := find(origin, sequence - (origin[0] == "arrival"))) is None:
            break
        causes += earlier.causes
        sequence = earlier.sequence
    return causes


def _origin_of(causes: Sequence[Cause]) -> Origin | None:
    root = causes[-1].entry
    if root.kind == "fight" and root.fight and causes[-2:][0].entry.kind == "capture":
        return "last loss", root.fight
    if root.actor is None or root.kind == "loss" or root.source:
        return None
    return "loss" if root.kind in ("wreck", "capture") else "arrival", root.actor


class Explainer:
    """Answers in advance, for a file that will have no server to ask. It reads commits in order."""

    def __init__(self, audience: Audience) -> None:
        self._audience = audience
        self._origins: dict[Origin, list[CauseChain]] = {}

    def explain(
        self, sequence: int, at: str, commit: Commit, entries: Sequence[Entry]
    ) -> dict[str, list[Cause]]:
        for origin, lines in origins(commit, self._audience, entries).items():
            self._origins.setdefault(origin, []).append(cause_chain(sequence, at, commit, lines))
        return {
            f"{line}" if detail is None else f"{line}.{detail}": follow(
                cause_chain(sequence, at, commit, chain(entries, (line, detail))), self._find
            )
            for (line, detail), entry in positioned_lines(entries)
            if entry.kind in EXPLAINED
        }

    def _find(self, origin: Origin, latest: int) -> CauseChain | None:
        known = reversed(self._origins.get(origin, ()))
        return next((each for each in known if each.sequence <= latest), None)
