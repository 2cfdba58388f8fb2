"""A battle as one audience saw it: a reel for each round, and a frame for each action.

Only an action that wrote in the audience's log gets a frame, so frames count nothing hidden. What
changed in silence comes with the next frame.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import count, groupby
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from combat.engine.audience import Audience
from combat.engine.display import Entry, Patch, Shown, View
from combat.engine.events import Commit
from combat.engine.log import narrate, unfolded
from combat.engine.state import State
from combat.engine.views.patches import patches, view
from combat.replay.causes import Cause, Explainer
from combat.rulesets import find_ruleset

MarkKind = Literal["loss", "critical", "launch", "boarding", "capture"]
MARKS: tuple[MarkKind, ...] = ("loss", "capture", "boarding", "launch", "critical")
"""A frame is marked for the first of these that it holds."""

Numbered = Iterable[tuple[int, Commit]]


class Frame(Shown, frozen=True):
    at: str
    patch: Patch
    why: dict[str, list[Cause]] = {}
    """In a file that has no server to ask: by "line" or "line.detail"."""


class Reel(Shown, frozen=True):
    round: int
    view: View
    """At the first frame, whose patch holds only its log."""
    frames: list[Frame]


class TimelineMark(Shown, frozen=True):
    step: int
    kind: MarkKind
    text: str


class Chapter(Shown, frozen=True):
    """A round on the timeline."""

    round: int
    steps: int
    marks: list[TimelineMark]


class _Shot(Struct, frozen=True):
    sequence: int
    commit: Commit
    log: list[Entry]


class Recorder:
    """`name` makes a frame's `at` from its commit's number. By default, frames are counted."""

    def __init__(
        self, audience: Audience, name: Callable[[int], str] | None = None, *, explain: bool = False
    ) -> None:
        counter = count()
        self._audience = audience
        self._name = name or (lambda _: str(next(counter)))
        self._explainer = Explainer(lambda c: audience.sight(c.state)) if explain else None

    def reels(self, commits: Numbered) -> Iterator[Reel]:
        return (self._reel(_shots(run, self._audience)) for run in _rounds(commits))

    def _reel(self, shots: Iterator[_Shot]) -> Reel:
        shot = next(shots)
        first = shown = shot.commit.state
        frames = [self._frame(shot, None)]
        for shot in shots:
            frames.append(
                self._frame(shot, _patch_between(shown, shot.commit.state, self._audience))
            )
            shown = shot.commit.state
        return Reel(first.round, view(first, self._audience, find_ruleset(first.ruleset)), frames)

    def _frame(self, shot: _Shot, changes: Patch | None) -> Frame:
        at, patch = self._name(shot.sequence), replace(changes or Patch(), log=shot.log)
        if self._explainer is None:
            return Frame(at, patch)
        return Frame(at, patch, self._explainer.explain(shot.sequence, at, shot.commit, shot.log))


def _rounds(commits: Numbered) -> Iterator[Iterator[tuple[int, Commit]]]:
    for number, run in groupby(commits, lambda each: each[1].state.round):
        # Of a set-up only the result is shown: the GM may have hidden units along the way.
        yield iter(deque(run, maxlen=1)) if number == 0 else run  # noqa: B031 - one or the other


def _shots(run: Iterator[tuple[int, Commit]], audience: Audience) -> Iterator[_Shot]:
    """Those of a round's commits that get a frame."""
    sequence, commit = next(run)
    shown = commit.state
    yield _Shot(sequence, commit, narrate(commit, audience))
    for sequence, commit in run:
        if log := narrate(commit, audience):
            shown = commit.state
            yield _Shot(sequence, commit, log)
    if shown is not commit.state and _patch_between(shown, commit.state, audience):
        yield _Shot(sequence, commit, [])


def _patch_between(before: State, after: State, audience: Audience) -> Patch | None:
    """Without the log, which each shot has already."""
    rules = find_ruleset(after.ruleset)
    return patches(before, [Commit([], after)], [audience], rules).get(audience)


def chapters(commits: Numbered, audience: Audience) -> Iterator[Chapter]:
    """Those of the reels that these commits would make, at the cost of the log alone."""
    for run in _rounds(commits):
        shots = _shots(run, audience)
        first = next(shots)
        yield _chapter(first.commit.state.round, [first.log, *(shot.log for shot in shots)])


def chapter_of(reel: Reel) -> Chapter:
    return _chapter(reel.round, [frame.patch.log for frame in reel.frames])


def _chapter(number: int, logs: list[list[Entry]]) -> Chapter:
    marks = [_mark(step, log) for step, log in enumerate(logs)]
    return Chapter(number, len(logs), [mark for mark in marks if mark])


def _mark(step: int, log: list[Entry]) -> TimelineMark | None:
    firsts = {entry.kind: entry for entry in reversed(list(unfolded(log)))}
    return next((TimelineMark(step, k, firsts[k].text) for k in MARKS if k in firsts), None)
