"""Questions that the workers answer: the chance-to-win plot, Balance, and a second worker."""

import tempfile
import time
from functools import partial
from itertools import count
from typing import Any

from benchmarks.armies import GAMES, mirror_match
from benchmarks.live.measuring import running
from benchmarks.played import play
from benchmarks.runs import Line, Run, alone, slowest
from tests.support.cluster import Cluster
from tests.support.seats import new_battle, ok

RUNS = 200
"""As the plot asks for each point, and Balance for each number."""
POLL_SECONDS = 0.1
_seeds = count()


def answer(gm: Any, path: str, **question: object) -> None:
    """Each has its own seed, since a question that is repeated is answered from the store."""
    found = ok(gm.post(f"{path}/odds", json={"runs": RUNS, "seed": next(_seeds)} | question))
    while found["status"] == "running":
        time.sleep(POLL_SECONDS)
        found = ok(gm.get(f"{path}/odds/{found['id']}"))
    assert found["status"] == "done", found["note"]


def _twenty(gm: Any, game: str, rounds: int) -> str:
    path = play(gm, new_battle(gm, mirror_match(game, 20))["id"], rounds)
    answer(gm, path)  # The workers may still be starting.
    return path


def chances(_run: Run) -> Line:
    """The whole plot for three rounds of 20 units, a point at a time as the browser asks."""

    def plot(path: str, method: str) -> None:
        replay = ok(gm.get(f"{path}/replay"))
        for at in (*replay["starts"], replay["until"]):
            answer(gm, path, at=at, method=method)

    with running("laptop") as (_, gm):
        return slowest({game: _by_method(partial(plot, _twenty(gm, game, 3))) for game in GAMES})


def balance(_run: Run) -> Line:
    """The whole search for one kind of unit in a battle of 20."""
    with running("laptop") as (_, gm):
        search = partial(answer, gm, balance="blue-0")
        return slowest({game: _by_method(partial(search, _twenty(gm, game, 0))) for game in GAMES})


def _by_method(ask: Any) -> dict[str, float]:
    once = Run(quick=True, peers=None)
    return {way: once.milliseconds(partial(ask, method=way)) for way in ("simple", "full")}


def _runs_a_second(workers: int, runs: int) -> int:
    with tempfile.TemporaryDirectory() as folder, Cluster(folder, 1, workers) as cluster:
        cluster.add_gm()
        with cluster.gm_client() as gm:
            path = _twenty(gm, "wcrpg", 0)
            answer(gm, path, runs=2000)  # Long enough for every worker to have joined in.
            began = time.perf_counter()
            answer(gm, path, runs=runs)
            return round(runs / (time.perf_counter() - began))


def two_workers(run: Run) -> Line:
    """Simple Combat with 20 units, on a server's Celery workers."""
    rates = [_runs_a_second(workers, 4000 * run.seconds) for workers in (1, 2)]
    return alone(rates[1] / rates[0], "times one worker", runs_a_second=rates)
