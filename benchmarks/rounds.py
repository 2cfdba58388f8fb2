"""One whole round as a live table resolves it, for growing armies: milliseconds for each part."""

import time
from itertools import pairwise
from statistics import median

from benchmarks.armies import GAMES, mirror_match
from benchmarks.runs import Line, Run, alone
from combat.engine.audience import GM, SPECTATOR
from combat.engine.commands import Begin, DeclareByComputer
from combat.engine.decide import advance, create, decide
from combat.engine.dice import seeded
from combat.engine.events import Commit
from combat.engine.views.menu import menu
from combat.engine.views.patches import patches, view
from combat.simulation.referee import referee_for

SIZES = (20, 200, 2000)
COMMITS_IN_A_PATCH = 100
"""About what the server resolves before it stops to store and send."""


def time_a_round(game: str, units: int, seed: int) -> dict[str, float]:
    referee = referee_for(game, seeded(seed))
    state = decide(create(mirror_match(game, units), referee).state, Begin(), GM, referee).state
    marks = [time.process_time()]
    view(state, GM, referee.rules)
    marks.append(time.process_time())
    menu(state, "blue-0", (), GM, referee)
    marks.append(time.process_time())
    commit = decide(state, DeclareByComputer(), GM, referee)
    marks.append(time.process_time())
    commits = [commit]
    while step := advance(commits[-1].state, referee):
        commits.append(step)
        if len(commits) == COMMITS_IN_A_PATCH:
            patches(state, commits, (GM, SPECTATOR), referee.rules)
            state, commits = step.state, [Commit([], step.state)]
    patches(state, commits, (GM, SPECTATOR), referee.rules)
    marks.append(time.process_time())
    parts = ("view", "previews", "computer", "resolve")
    return {part: end - start for part, (start, end) in zip(parts, pairwise(marks), strict=True)}


def measure(game: str, units: int) -> dict[str, float]:
    runs = [time_a_round(game, units, seed) for seed in range(3)]
    return {part: round(1000 * median(run[part] for run in runs), 2) for part in runs[0]}


def growth(_run: Run) -> Line:
    """The worst of the games: how much longer a round of 2,000 units takes than one of 200."""
    times = {game: {units: measure(game, units) for units in SIZES} for game in GAMES}
    whole = [[by[n]["computer"] + by[n]["resolve"] for n in SIZES] for by in times.values()]
    worst = max(largest / middle for _, middle, largest in whole)
    return alone(worst, "times as long for 10 times the units", ms=times)
