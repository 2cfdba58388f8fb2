"""Keeps each battle's trend of strength and latest turn of events, as it is written."""

from collections.abc import Sequence

from combat.engine.audience import GM
from combat.engine.events import Commit, FightEnded, SideChanged, StatusChanged
from combat.engine.log import narrate, unfolded
from combat.engine.state import State
from combat.play.bookkeeping.summary import strengths
from combat.store.heads import Head
from combat.store.reading import Lineage, state_at
from combat.store.tables.trend import Trend, read_trend, save_trend

MOST_POINTS = 48
POINTS_ON_IMPORT = 12
LOOK_BACK = 4
"""Commits, for any line at all when nothing weighty has happened."""
_WEIGHTY = {FightEnded, SideChanged, StatusChanged}
_WEIGHT = {"fight": 3, "capture": 2, "loss": 1}
_ROUTINE = ("round", "initiative", "gm")


def update_trend(battle: str, before: Head, after: Head, commits: Sequence[Commit]) -> None:
    was, now = before.state, after.state
    trend: Trend | None
    latest: str | None
    if after.header.epoch != before.header.epoch:
        # The points of undone rounds stay for a redo, until those rounds are played again.
        trend, latest = None, f"The GM turned the clock to round {now.round}"
    else:
        openings = {commit.state.round: commit.state for commit in reversed(commits)}
        begun = [state for number, state in sorted(openings.items()) if number > was.round]
        trend = _extended(battle, begun) if begun else None
        latest = _latest(commits) if was.phase != "setup" else None
        if trend is None and latest is None and before.header.sequence:
            return
    save_trend(battle, trend, latest, after.header.time)


def save_imported_trend(battle: str, head: Head) -> None:
    save_trend(battle, trend_from_history(battle, head), "Imported", head.header.time)


def trend_from_history(battle: str, head: Head) -> Trend:
    openings = Lineage(battle, head.header.sequence).openings()
    rounds = [number for number in openings if number]
    some = rounds[:: len(rounds) // POINTS_ON_IMPORT + 1]
    return [(number, strengths(state_at(battle, openings[number]))) for number in some]


def _extended(battle: str, openings: Sequence[State]) -> Trend:
    trend = [point for point in read_trend(battle) if point[0] < openings[0].round]
    trend += [(state.round, strengths(state)) for state in openings]
    while len(trend) > MOST_POINTS:
        trend = [*trend[:-1:2], trend[-1]]
    return trend


def _latest(commits: Sequence[Commit]) -> str | None:
    weighty = (c for c in reversed(commits) if not _WEIGHTY.isdisjoint(map(type, c.events)))
    if (commit := next(weighty, None)) and (lines := list(unfolded(narrate(commit, GM)))):
        return max(reversed(lines), key=lambda entry: _WEIGHT.get(entry.kind, 0)).text
    recent = (entry for each in commits[: -LOOK_BACK - 1 : -1] for entry in narrate(each, GM))
    return next((entry.text for entry in recent if entry.kind not in _ROUTINE), None)
