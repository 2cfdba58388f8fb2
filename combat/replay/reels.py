"""Makes one audience's replay: a reel of frames for each round, and a frame for each action.

Only an action that wrote in the audience's log gets a frame, so frames count nothing hidden. What
changed in silence comes with the next frame.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import count, groupby
from typing import Literal

from msgspec.structs import replace

from combat.engine.audience import Audience
from combat.engine.display import Entry, Patch, PlanView, Shown, View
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
    same_plans: dict[str, int] = {}
    """In a file: for each fight whose plan the view leaves out, the round whose view has it."""


class TimelineMark(Shown, frozen=True):
    step: int
    kind: MarkKind
    text: str


class Chapter(Shown, frozen=True):
    """A round on the timeline."""

    round: int
    steps: int
    marks: list[TimelineMark]


def record_reels(
    commits: Numbered,
    audience: Audience,
    name: Callable[[int], str] | None = None,
    *,
    explain: bool = False,
) -> Iterator[Reel]:
    """`name` makes a frame's `at` from its commit's number. By default, frames are counted."""
    counter = count()
    explainer = Explainer(audience) if explain else None
    for run in _rounds(commits):
        frames, previous = [], None
        for sequence, commit, log in _frame_commits(run, audience):
            if previous is None:
                first, changes = commit.state, None
            else:
                changes = _patch_between(previous, commit.state, audience)
            at = name(sequence) if name else str(next(counter))
            why = explainer.explain(sequence, at, commit, log) if explainer else {}
            frames.append(Frame(at, replace(changes or Patch(), log=log), why))
            previous = commit.state
        yield Reel(first.round, view(first, audience, find_ruleset(first)), frames)


def with_each_plan_once(reels: Iterable[Reel]) -> Iterator[Reel]:
    written: dict[str, tuple[PlanView, int]] = {}
    for reel in reels:
        fresh, same = {}, {}
        for fight, plan in reel.view.plans.items():
            if fight in written and written[fight][0] == plan:
                same[fight] = written[fight][1]
            else:
                fresh[fight], written[fight] = plan, (plan, reel.round)
        yield replace(reel, view=replace(reel.view, plans=fresh), same_plans=same)


def _rounds(commits: Numbered) -> Iterator[Iterator[tuple[int, Commit]]]:
    for number, run in groupby(commits, lambda each: each[1].state.round):
        # Of a set-up only the result is shown: the GM may have hidden units along the way.
        yield iter(deque(run, maxlen=1)) if number == 0 else run  # noqa: B031 - one or the other


def _frame_commits(
    run: Iterator[tuple[int, Commit]], audience: Audience
) -> Iterator[tuple[int, Commit, list[Entry]]]:
    """Those of a round's commits that get a frame, each with its number and its log."""
    sequence, commit = next(run)
    shown = commit.state
    yield sequence, commit, narrate(commit, audience)
    for sequence, commit in run:
        if log := narrate(commit, audience):
            shown = commit.state
            yield sequence, commit, log
    if shown is not commit.state and _patch_between(shown, commit.state, audience):
        yield sequence, commit, []


def _patch_between(before: State, after: State, audience: Audience) -> Patch | None:
    """Without the log, which the caller has already."""
    rules = find_ruleset(after)
    return patches(before, [Commit([], after)], [audience], rules).get(audience)


def chapters(commits: Numbered, audience: Audience) -> Iterator[Chapter]:
    """Those of the reels that these commits would make, at the cost of the log alone."""
    for run in _rounds(commits):
        rest = _frame_commits(run, audience)
        _, first, first_log = next(rest)
        yield _chapter(first.state.round, [first_log, *(log for _, _, log in rest)])


def chapter_of(reel: Reel) -> Chapter:
    return _chapter(reel.round, [frame.patch.log for frame in reel.frames])


def _chapter(number: int, logs: list[list[Entry]]) -> Chapter:
    marks = [_mark(step, log) for step, log in enumerate(logs)]
    return Chapter(number, len(logs), [mark for mark in marks if mark])


def _mark(step: int, log: list[Entry]) -> TimelineMark | None:
    firsts = {entry.kind: entry for entry in reversed(list(unfolded(log)))}
    return next((TimelineMark(step, k, firsts[k].text) for k in MARKS if k in firsts), None)
