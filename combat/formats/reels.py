"""A battle as one audience saw it: a reel for each round, and a frame for each action.

Only an action that wrote in the audience's log gets a frame, so frames count nothing hidden. What
changed in silence comes with the next frame.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import count, groupby
from typing import Literal

from combat.engine.audience import Audience
from combat.engine.display import Entry, Patch, Shown, View
from combat.engine.events import Commit
from combat.engine.log import narrate, unfolded
from combat.engine.views import patches, view
from combat.formats.causes import Cause, Explainer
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
        for number, run in groupby(commits, lambda each: each[1].state.round):
            # Of a set-up only the result is shown: the GM may have hidden units along the way.
            kept = deque(run, maxlen=1) if number == 0 else run  # noqa: B031 - one or the other
            yield self._reel(iter(kept))

    def _reel(self, run: Iterator[tuple[int, Commit]]) -> Reel:
        audience = self._audience
        sequence, commit = next(run)
        first = shown = commit.state
        rules = find_ruleset(first.ruleset)
        frames = [self._frame(sequence, commit, Patch(log=narrate(commit, audience)))]
        for sequence, commit in run:
            if narrate(commit, audience):
                patch = patches(shown, [commit], [audience], rules)[audience]
                frames.append(self._frame(sequence, commit, patch))
                shown = commit.state
        if shown is not commit.state and (rest := patches(shown, [commit], [audience], rules)):
            frames.append(self._frame(sequence, commit, rest[audience]))
        return Reel(first.round, view(first, audience, rules), frames)

    def _frame(self, sequence: int, commit: Commit, patch: Patch) -> Frame:
        at = self._name(sequence)
        if self._explainer is None:
            return Frame(at, patch)
        return Frame(at, patch, self._explainer.explain(sequence, at, commit, patch.log))


def chapter_of(reel: Reel) -> Chapter:
    marks = [_mark(step, frame.patch.log) for step, frame in enumerate(reel.frames)]
    return Chapter(reel.round, len(reel.frames), [mark for mark in marks if mark])


def _mark(step: int, log: list[Entry]) -> TimelineMark | None:
    firsts = {entry.kind: entry for entry in reversed(list(unfolded(log)))}
    return next((TimelineMark(step, k, firsts[k].text) for k in MARKS if k in firsts), None)
