"""Reads a stored battle's replay, timeline and causes for one seat, a round at a time."""

from collections.abc import Iterator
from functools import cached_property, partial
from itertools import chain

import msgspec
from django.db.models import Q

from combat.engine.audience import GM
from combat.engine.display import Shown
from combat.engine.errors import Refused
from combat.engine.events import Commit
from combat.engine.log import narrate
from combat.engine.state import State
from combat.play.access.rights import Access
from combat.play.messages.handles import handle_of, sequence_of
from combat.play.messages.requests import Handle
from combat.play.messages.updates import Viewpoint, You
from combat.replay import causes
from combat.replay.causes import Cause, CauseChain, Origin
from combat.replay.reels import Chapter, Reel, chapters, record_reels
from combat.store.reading import Lineage, Missing, load_head, read_header
from combat.store.tables.battles import StoredBattle, StoredCommit
from combat.store.tables.history import Disclosure

FRAMES_A_PAGE = 300


class Replay(Shown, frozen=True):
    """A battle's replay, opened at one moment."""

    you: You
    until: Handle
    """Pass it on, and the replay keeps its length while the battle goes on."""
    rounds: list[int]
    starts: list[Handle]
    """Of each of those rounds."""
    ended: bool
    disclosed: bool
    """The GM has opened the battle to all."""
    reel: Reel
    step: int


class TimelinePage(Shown, frozen=True):
    chapters: list[Chapter]
    later: int | None = None
    """The round to ask for next."""


def set_open_to_all(battle: StoredBattle, *, wanted: bool) -> None:
    head = load_head(battle.id)
    if not wanted:
        Disclosure.objects.filter(battle=battle).delete()
    elif head.state.phase != "ended":
        raise Refused("a battle can be opened to all once it has ended")
    else:
        moment = {"epoch": head.header.epoch, "round": head.state.round}
        Disclosure.objects.update_or_create(moment, battle=battle)


class Past:
    """A battle's history up to `until`, without what was undone, as one seat may see it."""

    def __init__(
        self, access: Access, viewpoint: Viewpoint | None = None, until: str | None = None
    ) -> None:
        self.access = access
        self.battle, self._secret = access.battle.id, access.battle.secret
        header = read_header(self.battle)
        self.lineage = Lineage(self.battle, header.sequence)
        self.last = header.sequence if until is None else self.sequence(until)
        # Read after the header, so that it is never older than the commits that it would open.
        summary = StoredBattle.objects.values_list("summary", flat=True).get(id=self.battle)
        self.name: str = summary["name"]
        self.ended = summary["phase"] == "ended"
        moment = {"battle": self.battle, "epoch": header.epoch, "round": summary["round"]}
        self.disclosed = self.ended and Disclosure.objects.filter(**moment).exists()
        as_another = viewpoint is not None and (viewpoint.spectator or viewpoint.player is not None)
        self.audience = GM if self.disclosed and not as_another else access.audience
        self.handle = partial(handle_of, self._secret)

    def sequence(self, handle: str) -> int:
        sequence = sequence_of(self._secret, handle)
        if sequence not in self.lineage:
            raise Missing("that moment has been undone")
        return sequence

    @cached_property
    def openings(self) -> dict[int, int]:
        """By round, its first commit. The set-up counts only until the battle has begun."""
        found = {n: first for n, first in self.lineage.openings().items() if first <= self.last}
        return {number: first for number, first in found.items() if number} or found

    def replay(self, at: str | None) -> Replay:
        sequence = 0 if at is None else self.sequence(at)
        rounds = list(self.openings)
        begun = [number for number, first in self.openings.items() if first <= sequence]
        reel = self.reel(max(begun, default=rounds[0]))
        passed = sum(sequence_of(self._secret, frame.at) <= sequence for frame in reel.frames)
        you = self.access.you
        until, step = self.handle(self.last), max(0, passed - 1)
        starts = [self.handle(first) for first in self.openings.values()]
        return Replay(you, until, rounds, starts, self.ended, self.disclosed, reel, step)

    def reel(self, number: int) -> Reel:
        if number not in self.openings:
            raise Missing(f"this battle has had no round {number}")
        first = self.openings[number]
        last = min((each - 1 for each in self.openings.values() if each > first), default=self.last)
        return next(record_reels(self._commits(first, last), self.audience, self.handle))

    def reels(self, *, offline: bool = False) -> Iterator[Reel]:
        """An `offline` page has no server to ask, so its frames are counted and hold causes."""
        name = None if offline else self.handle
        return record_reels(self._from_round(0), self.audience, name, explain=offline)

    def reels_between(self, start: State | None, through: int | None) -> Iterator[Reel]:
        """From the moment at which a fork took that `start`, to the end of a round."""
        first = min(self.openings.values()) if start is None else self._moment_of(start)
        later = (s for n, s in self.openings.items() if through is not None and n > through)
        commits = self._commits(first, max(first, min(later, default=self.last + 1) - 1))
        sequence, opening = next(commits)
        if start is not None:
            opening = Commit([], opening.state)  # it happened before the two parted
        return record_reels(chain([(sequence, opening)], commits), self.audience, self.handle)

    def _moment_of(self, start: State) -> int:
        """If this battle was never just so, the opening of that round, or else of its last."""
        begun = [first for number, first in self.openings.items() if number <= start.round]
        opening = max(begun, default=min(self.openings.values()))
        for sequence, commit in self._commits(opening, self.last):
            if commit.state.round > start.round:
                break
            if commit.state.units == start.units:
                return sequence
        return opening

    def timeline(self, start: int) -> TimelinePage:
        page, frames = [], 0
        for chapter in chapters(self._from_round(start), self.audience):
            page.append(chapter)
            frames += chapter.steps
            if frames >= FRAMES_A_PAGE:
                later = (number for number in self.openings if number > chapter.round)
                return TimelinePage(page, min(later, default=None))
        return TimelinePage(page)

    def why(self, at: str, line: int, detail: int | None) -> list[Cause]:
        """`line` counts on from `at`, since one patch may bring the lines of several commits."""
        for sequence, commit in self._commits(self.sequence(at), self.last):
            entries = narrate(commit, self.audience)
            if line >= len(entries):
                line -= len(entries)
            elif detail is None or detail < len(entries[line].details):
                lines = causes.chain(entries, (line, detail))
                start = causes.cause_chain(sequence, self.handle(sequence), commit, lines)
                return causes.follow(start, self._find_origin)
            else:
                break
        raise Missing("the log has no such line")

    def _from_round(self, start: int) -> Iterator[tuple[int, Commit]]:
        first = min((s for n, s in self.openings.items() if n >= start), default=self.last + 1)
        return self._commits(first, self.last)

    def _commits(self, first: int, last: int) -> Iterator[tuple[int, Commit]]:
        return ((header.sequence, commit) for header, commit in self.lineage.walk(first, last))

    def _find_origin(self, origin: Origin, latest: int) -> CauseChain | None:
        """The database narrows the search by the text of the events; the log decides."""
        kind, subject = origin
        if kind == "arrival":
            mentions = _has_text("unit_arrived") | _has_text("unit_transferred")
        else:
            mentions = _has_text("status_changed")
        if kind != "last loss":
            mentions &= _has_text(subject)
        span = min(self.openings.values()), latest
        likely = StoredCommit.objects.filter(mentions, battle=self.battle, sequence__range=span)
        for candidate in likely.order_by("-sequence").values_list("sequence", flat=True):
            for sequence, commit in self._commits(candidate, candidate):
                entries = narrate(commit, self.audience)
                if lines := causes.origins(commit, self.audience, entries).get(origin):
                    return causes.cause_chain(sequence, self.handle(sequence), commit, lines)
        return None


def _has_text(text: str) -> Q:
    return Q(events__contains=msgspec.json.encode(text).decode())
