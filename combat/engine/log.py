"""The log: a commit's events in words, as one audience may know them."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from combat.engine import events
from combat.engine.audience import Audience, Sight
from combat.engine.display import Entry, EntryKind
from combat.engine.events import Commit, Event
from combat.engine.state import State
from combat.engine.views.log_lines import LINES, Reader
from combat.engine.views.turn_lines import Told, turn_line


def narrate(commit: Commit, audience: Audience) -> list[Entry]:
    return entries_for(commit, audience.sight(commit.state))


def entries_for(commit: Commit, sight: Sight) -> list[Entry]:
    reader = Reader(_as_first_seen(commit), sight)
    entries: list[Entry] = []
    for run in _runs(_told(commit, reader), commit.state):
        opening, first = run[0]
        if _heads_details(opening):
            entries += _under_heading(first, [entry for _, entry in run[1:]])
        elif len(run) > 1 and _doer(first, commit.state):
            entries.append(turn_line(run, reader))
        else:
            entries += [entry for _, entry in run]
    return entries


def _as_first_seen(commit: Commit) -> State:
    """The state that it led to, with the sightings that it began with."""
    state = commit.state
    for event in reversed(commit.events):
        if type(event) is events.Sighted:
            state = state.copy() if state is commit.state else state
            events.Sighted(None, event.was).apply(state)
    return state


def _told(commit: Commit, reader: Reader) -> list[Told]:
    """The events that the reader may know of, each with its line."""
    told: list[Told] = []
    # For each event, the line that stands for it: its own or, if it has none, its cause's.
    places: list[int | None] = []
    for event in commit.events:
        cause = places[-event.cause] if event.cause else None
        if type(event) is events.Sighted:
            events.Sighted(None, event.unseen_by).apply(reader.state)
        line = LINES.get(type(event))
        entry = line(reader, event) if line else None
        if entry is None:
            places.append(cause)
            continue
        if type(event) is events.UnitMoved and event.onward and _ends_at_its_start(told, event):
            first, earlier = told.pop()
            whole = _as_one_move(first, event)
            told.append(
                (whole, replace(LINES[type(whole)](reader, whole) or entry, cause=earlier.cause))
            )
            places.append(len(told) - 1)
            continue
        places.append(len(told))
        told.append((event, entry if cause is None else replace(entry, cause=len(told) - cause)))
    return told


def _ends_at_its_start(told: list[Told], move: events.UnitMoved) -> bool:
    last = told[-1][0] if told else None
    return type(last) is events.UnitMoved and (last.unit, (last.x, last.y)) == (
        move.unit,
        move.start,
    )


def _as_one_move(first: Event, rest: events.UnitMoved) -> events.UnitMoved:
    """A move is recorded in parts wherever it comes into someone's sight or leaves it."""
    assert isinstance(first, events.UnitMoved)
    return replace(rest, start=first.start, via=(*first.via, *rest.via))


def _runs(told: list[Told], state: State) -> list[list[Told]]:
    """A line stays with its causes, and with what the same unit did just before."""
    runs: list[list[Told]] = []
    doer = None
    for event, entry in told:
        if not entry.cause:
            earlier, doer = doer, _doer(entry, state)
            if doer is None or doer != earlier:
                runs.append([])
        runs[-1].append((event, entry))
    return runs


def _doer(entry: Entry, state: State) -> str | None:
    """Whose line it is. Those who work a craft count as the craft."""
    if entry.actor is None or entry.kind in ("initiative", "orders"):
        return None
    unit = state.units[entry.actor]
    return unit.aboard if unit.post else unit.id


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


def _under_heading(head: Entry, lines: list[Entry]) -> list[Entry]:
    """One line that opens to a group's turn or a clash; none for a group that did nothing."""
    details = [replace(e, cause=0) if e.cause > place else e for place, e in enumerate(lines)]
    if not details and not head.kind:
        return []
    counts = Counter(entry.kind for entry in details)
    parts = [f"{n} {words[n > 1]}" for kind, words in _COUNTED.items() if (n := counts[kind])]
    text = f"{head.text}: {', '.join(parts)}" if parts else head.text
    return [replace(head, text=text, details=tuple(details))]


def unfolded(entries: Sequence[Entry]) -> Iterator[Entry]:
    """Every entry, with those inside folded lines."""
    for entry in entries:
        yield entry
        yield from entry.details
