"""Compares what clients were told with the store. Each finding is a broken guarantee."""

from collections import Counter
from functools import cache
from itertools import chain, islice, takewhile

import msgspec

from combat.engine.display import View
from combat.engine.events import Commit, Noted, evolve
from combat.engine.log import narrate
from combat.engine.state import State
from combat.engine.views.patches import view
from combat.play.messages.handles import sequence_of
from combat.play.referees import rules_of
from combat.store.reading import load_head, read_header, records
from combat.store.tables.battles import StoredBattle


class Stream:
    """A battle folded from its first commit, with no help from snapshots."""

    def __init__(self, battle):
        self.secret = StoredBattle.objects.get(id=battle).secret
        self.records = list(records(battle, 1, read_header(battle).sequence))
        self.states = [State()]
        for record in self.records:
            self.states.append(evolve(self.states[record.header.parent], record.events))
        self.last = len(self.records)
        self.view = cache(self._view)

    def _view(self, sequence, audience):
        if not 0 < sequence <= self.last:
            return None
        state = self.states[sequence]
        sent = msgspec.json.encode(view(state, audience, rules_of(state)))
        return msgspec.json.decode(sent, type=View)

    def notes(self):
        """How often each took effect. A redo carries one over, out of a history that it leaves."""
        counts = Counter()
        for record in self.records:
            for text in _notes_in(record):
                carried = record.header.kind == "step" and counts[text]
                counts[text] += not carried or self._was_noted(text, record.header.parent)
        return counts

    def _was_noted(self, text, sequence):
        while sequence and text not in _notes_in(self.records[sequence - 1]):
            sequence = self.records[sequence - 1].header.parent
        return sequence > 0

    def lines_after(self, sequence, audience):
        """Up to the next undo or redo."""
        later = takewhile(lambda record: not record.header.jump, self.records[sequence:])
        commits = (Commit(list(r.events), self.states[r.header.sequence]) for r in later)
        return (e.text for commit in commits if commit.events for e in narrate(commit, audience))


def _notes_in(record):
    return [event.text for event in record.events if isinstance(event, Noted)]


def check_table(table):
    stream = Stream(table.battle)
    findings = chain(_check_orders(table, stream), *(_check_tab(t, stream) for t in table.tabs))
    if load_head(table.battle).state != stream.states[-1]:
        findings = chain(findings, ["snapshots differ from the commits"])
    return [f"{table.name}: {finding}" for finding in findings]


def check_job(name, battle):
    """A fight that lands by itself: once, after the command that began its battle."""
    stream = Stream(battle)
    landings = sum(record.header.kind == "command" for record in stream.records) - 1
    if landings == 1 and stream.states[-1].phase == "ended":
        return []
    return [f"{name}: job landed {landings} times, and the battle is {stream.states[-1].phase}"]


def _check_orders(table, stream):
    """Effects are counted in the events, so a command is seen twice even with no receipt."""
    headers = [record.header for record in stream.records]
    receipts = Counter(header.receipt for header in headers)
    marks = stream.notes()
    for key, order in table.orders.items():
        applied = marks[order.mark] if order.mark else receipts[order.receipt]
        if applied > 1:
            yield f"applied twice: {key}"
        elif "done" in order.answers and not applied:
            yield f"acknowledged and lost: {key}"
        elif applied and ("stale" in order.answers or _was_only_refused(order)):
            yield f"refused and applied: {key}"
    _begin, *commands = (each for each in headers if each.kind in ("command", "undo", "redo"))
    known = {order.receipt for order in table.orders.values()}
    for header in commands:
        if header.receipt not in known:
            yield f"sent by nobody: commit {header.sequence}"


def _was_only_refused(order):
    """A second copy of a refused command is judged afresh, and its answer may have been lost."""
    return "refused" in order.answers and order.deliveries == 1


def _check_tab(tab, stream):
    audience = tab.seat.audience
    for complaint in tab.complaints:
        yield f"unexpected answer: {complaint}"
    for sitting in tab.sittings:
        start = sequence_of(stream.secret, sitting.at)
        held = [(sequence_of(stream.secret, at) - 1, seen) for at, seen in sitting.before_patches]
        for sequence, seen in [(start, sitting.first), *held]:
            if seen != stream.view(sequence, audience):
                yield f"shown what was never stored: {audience} at commit {sequence}"
                break
        length = None if sitting is tab.sittings[-1] else len(sitting.lines)
        if sitting.lines != list(islice(stream.lines_after(start, audience), length)):
            yield f"log differs: {audience} after commit {start}"
    if tab.view != stream.view(stream.last, audience):
        yield f"did not end on the store's state: {audience}"
