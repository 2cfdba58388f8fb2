"""The log: a commit's events in words, as one audience may know them."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from combat.engine import events
from combat.engine.audience import Audience, Sight
from combat.engine.display import Entry, EntryKind
from combat.engine.events import Commit, Event
from combat.engine.lines import LINES, Reader


def narrate(commit: Commit, audience: Audience) -> list[Entry]:
    return entries_for(commit, audience.sight(commit.state))


def entries_for(commit: Commit, sight: Sight) -> list[Entry]:
    reader = Reader(commit.state, sight)
    entries: list[Entry] = []
    # For each event, the entry that stands for it: its own or, if it has none, its cause's.
    places: list[int | None] = []
    heading: int | None = None
    for event in commit.events:
        cause = places[-event.cause] if event.cause else None
        line: Callable[[Reader, Any], Entry | None] | None = LINES.get(type(event))
        entry = line(reader, event) if line else None
        if heading is not None and not event.cause:
            _fold(entries, heading)
            heading = None
        if entry is None:
            places.append(cause)
            continue
        if _heads_details(event):
            heading = len(entries)
        places.append(len(entries))
        entries.append(entry if cause is None else replace(entry, cause=len(entries) - cause))
    if heading is not None:
        _fold(entries, heading)
    return entries


def _heads_details(event: Event) -> bool:
    return not event.cause and type(event) in (events.GroupActed, events.SidesClashed)


_COUNTED: dict[EntryKind, tuple[str, str]] = {
    "move": ("move", "moves"),
    "hit": ("hit", "hits"),
    "critical": ("critical", "criticals"),
    "miss": ("miss", "misses"),
    "launch": ("launch", "launches"),
    "loss": ("felled", "felled"),
}


def _fold(entries: list[Entry], heading: int) -> None:
    """Turns a heading and all after it into one line that opens to the detail."""
    head, *details = entries[heading:]
    del entries[heading:]
    details = [replace(e, cause=0) if e.cause > place else e for place, e in enumerate(details)]
    if not details and not head.kind:
        return
    counts = Counter(entry.kind for entry in details)
    parts = [f"{n} {words[n > 1]}" for kind, words in _COUNTED.items() if (n := counts[kind])]
    text = f"{head.text}: {', '.join(parts)}" if parts else head.text
    entries.append(replace(head, text=text, details=tuple(details)))


def unfolded(entries: Sequence[Entry]) -> Iterator[Entry]:
    """Every entry, with those inside group lines."""
    for entry in entries:
        yield entry
        yield from entry.details
