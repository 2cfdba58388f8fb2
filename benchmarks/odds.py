"""Questions that the workers answer: the chance-to-win plot, Balance, and a second worker."""

import time
from collections.abc import Callable
from functools import partial
from itertools import count
from typing import Any

from benchmarks.armies import GAMES, mirror_match
from benchmarks.live.measuring import running
from benchmarks.played import play
from benchmarks.runs import Line, Run, alone, slowest, timed
from tests.support.seats import new_battle, ok

RUNS = 200
"""As the plot asks for each point, and Balance for each number."""
CASES = [*((game, 20, ("simple", "full")) for game in GAMES), ("wcrpg", 200, ("simple",))]
POLL_SECONDS = 0.1
_seeds = count()


def answer(gm: Any, path: str, **question: object) -> None:
    """Each has its own seed, since a question that is repeated is answered from the store."""
    found = ok(gm.post(f"{path}/odds", json={"runs": RUNS, "seed": next(_seeds)} | question))
    while found["status"] == "running":
        time.sleep(POLL_SECONDS)
        found = ok(gm.get(f"{path}/odds/{found['id']}"))
    assert found["status"] == "done", found["note"]


def _ready(gm: Any, battle: str, rounds: int) -> str:
    path = play(gm, battle, rounds)
    answer(gm, path, runs=1)  # The workers may still be starting.
    return path


def _time_each(ask: Callable[..., None], rounds: int) -> Line:
    with running("laptop") as (_, gm):
        times = {}
        for game, units, methods in CASES:
            path = _ready(gm, new_battle(gm, mirror_match(game, units))["id"], rounds)
            asking = partial(ask, gm, path)
            times[f"{game} {units}"] = {m: timed(partial(asking, method=m)) for m in methods}
    return slowest(times)


def _plot(gm: Any, path: str, method: str) -> None:
    replay = ok(gm.get(f"{path}/replay"))
    for at in (*replay["starts"], replay["until"]):
        answer(gm, path, at=at, method=method)


def chances(_run: Run) -> Line:
    """The whole plot after two rounds, a point at a time as the browser asks for it."""
    return _time_each(_plot, rounds=2)


def balance(_run: Run) -> Line:
    """The whole search for one kind of unit."""
    return _time_each(partial(answer, balance="blue-0"), rounds=0)


def _runs_a_second(workers: int, runs: int) -> int:
    with running("server", workers=workers) as (_, gm):
        path = _ready(gm, new_battle(gm, mirror_match("wcrpg", 20))["id"], 0)
        answer(gm, path, runs=1000)  # Long enough for every worker to have joined in.
        return round(1000 * runs / timed(partial(answer, gm, path, runs=runs)))


def two_workers(run: Run) -> Line:
    """Simple Combat with 20 units, on a server's Celery workers."""
    rates = [_runs_a_second(workers, 2000 * run.seconds) for workers in (1, 2)]
    return alone(rates[1] / rates[0], "times one worker", runs_a_second=rates)
