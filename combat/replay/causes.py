"""Why a thing happened. It reads only lines of the log, and so keeps the log's secrets."""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from combat.engine.audience import Audience
from combat.engine.display import Entry, Shown
from combat.engine.events import Commit, UnitArrived, UnitTransferred
from combat.engine.views.log_lines import LINES, Reader

EXPLAINED = ("damage", "loss", "capture")
"""The kinds of line that invite the question."""
MAX_LINKS = 200

Spot = tuple[int, int | None]
"""A line of a passage and, within a folded line, one of its details."""


class Cause(Shown, frozen=True):
    round: int
    at: str
    """The moment of its action."""
    entry: Entry


class Thread(Struct, frozen=True):
    """A line and its causes within one commit, the effect first."""

    sequence: int
    causes: list[Cause]


Lead = tuple[Literal["arrival", "loss", "last loss"], str]
"""Where the story goes on: with a unit's arrival or its loss, or the last loss in a fight."""

FindLead = Callable[[Lead, int], Thread | None]
"""The latest that the reader saw, in a commit or before it."""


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
    # A clash of Simple Combat causes its details; the line of a turn only holds them.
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


def leads(commit: Commit, audience: Audience, entries: Sequence[Entry]) -> dict[Lead, list[Entry]]:
    """The lines of a commit that may explain later ones, each with its own causes."""
    reader = Reader(commit.state, audience.sight(commit.state))
    comings = (e for e in commit.events if isinstance(e, UnitArrived | UnitTransferred))
    told = {(e.actor, e.text) for event in comings if (e := LINES[type(event)](reader, event))}
    found: dict[Lead, list[Entry]] = {}
    for spot, entry in spots(entries):
        if entry.actor and not entry.details and (entry.actor, entry.text) in told:
            found["arrival", entry.actor] = chain(entries, spot)
        elif entry.actor and entry.kind == "loss":
            lines = found["loss", entry.actor] = chain(entries, spot)
            if entry.fight and all(line.kind != "capture" for line in lines):
                found["last loss", entry.fight] = lines
    return found


def follow(start: Thread, find: FindLead) -> list[Cause]:
    """Goes on from commit to commit, until nothing explains the earliest cause."""
    causes, sequence, tried = list(start.causes), start.sequence, set()
    while len(causes) < MAX_LINKS and (lead := _lead_from(causes)) and lead not in tried:
        tried.add(lead)
        if (earlier := find(lead, sequence - (lead[0] == "arrival"))) is None:
            break
        causes += earlier.causes
        sequence = earlier.sequence
    return causes


def _lead_from(causes: Sequence[Cause]) -> Lead | None:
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
        self._leads: dict[Lead, list[Thread]] = {}

    def explain(
        self, sequence: int, at: str, commit: Commit, entries: Sequence[Entry]
    ) -> dict[str, list[Cause]]:
        for lead, lines in leads(commit, self._audience, entries).items():
            self._leads.setdefault(lead, []).append(thread(sequence, at, commit, lines))
        return {
            f"{line}" if detail is None else f"{line}.{detail}": follow(
                thread(sequence, at, commit, chain(entries, (line, detail))), self._find
            )
            for (line, detail), entry in spots(entries)
            if entry.kind in EXPLAINED
        }

    def _find(self, lead: Lead, latest: int) -> Thread | None:
        known = reversed(self._leads.get(lead, ()))
        return next((each for each in known if each.sequence <= latest), None)
