"""Whether one web process's load depends on the others'. Each battle is on one process."""

import asyncio
import tempfile
import time
from statistics import median
from typing import Any

import psutil
import uvloop

from benchmarks.live.driver import Battle
from benchmarks.live.measuring import UNLIMITED, cpu_seconds, seat_a_table, wait_for_workers
from benchmarks.runs import Line, Run, alone
from tests.support.cluster import Cluster

WEBS, BATTLES_EACH = 4, 20
STEADY = 100
"""Commands a second on the process that is watched."""
ON_EACH_OTHER = (0, 50, 200)


async def _play(battles: list[Battle], rate: int, seconds: float) -> int:
    """Their commands are spread evenly through each second."""
    deadline = time.perf_counter() + seconds

    async def in_turn(place: int, battle: Battle) -> int:
        await asyncio.sleep(place / rate)
        return len(await battle.play_until(deadline, len(battles) / rate))

    playing = (in_turn(*each) for each in enumerate(battles if rate else ()))
    return sum((await asyncio.gather(asyncio.sleep(seconds), *playing))[1:])


async def _loads(
    cluster: Any, battles: list[list[Battle]], rates: list[int], seconds: float
) -> list[dict[str, float]]:
    def meters(web: Any) -> tuple[float, float]:
        return cpu_seconds([psutil.Process(web.pid)]), cluster.metric(web, "notices_heard_total")

    before, began = [meters(web) for web in cluster.webs], time.perf_counter()
    played = await asyncio.gather(*map(_play, battles, rates, [seconds] * WEBS))
    after, elapsed = [meters(web) for web in cluster.webs], time.perf_counter() - began
    return [
        {
            "commands_per_s": round(commands / seconds),
            "percent_of_a_core": round(100 * (now[0] - was[0]) / elapsed, 1),
            "notices_heard": now[1] - was[1],
        }
        for commands, was, now in zip(played, before, after, strict=True)
    ]


async def _watch_each(cluster: Any, tables: list[Any], run: Run) -> Line:
    battles = [[Battle() for _ in each] for each in tables]
    for web, its_battles, its_tables in zip(cluster.webs, battles, tables, strict=True):
        for battle, (key, cookies) in zip(its_battles, its_tables, strict=True):
            for cookie in cookies:
                await battle.join(web.port, key, cookie)
    await _loads(cluster, battles, [STEADY] * WEBS, run.seconds)
    quiet = await _loads(cluster, battles, [0] * WEBS, 2 * run.seconds)
    steady: dict[int, list[dict[str, float]]] = {rate: [] for rate in ON_EACH_OTHER}
    for watched in range(1 if run.quick else WEBS):
        for rate, loads in steady.items():
            rates = [STEADY if n == watched else rate for n in range(WEBS)]
            loads.append((await _loads(cluster, battles, rates, run.seconds))[watched])
    share = [median(each["percent_of_a_core"] for each in loads) for loads in steady.values()]
    unit = "times its load beside busy processes, against idle ones"
    return alone(share[-1] / share[0], unit, quiet=quiet, by_rate_on_each_other=steady)


def four_webs(run: Run) -> Line:
    with tempfile.TemporaryDirectory() as folder, Cluster(folder, WEBS, 1, UNLIMITED) as cluster:
        cluster.add_gm()
        with cluster.gm_client() as gm:
            tables = [[seat_a_table(gm, 0) for _ in range(BATTLES_EACH)] for _ in range(WEBS)]
        wait_for_workers()
        return uvloop.run(_watch_each(cluster, tables, run))
