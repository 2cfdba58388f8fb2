"""Commands a second in live play, with rights, secrets and durable commits on.

Each battle has a GM and five players. Only the limit on commands a second is lifted.
"""

import asyncio
import tempfile
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import psutil
import uvloop

from benchmarks.live import workload
from benchmarks.live.driver import Battle
from combat.engine.commands import Setup
from tests.support.cluster import Cluster
from tests.support.laptop import Laptop
from tests.support.processes import wait_until
from tests.support.seats import invite_path, new_battle, ok

UNLIMITED = {"ECHELON_COMMANDS_PER_SECOND": "0", "ECHELON_LOG_LEVEL": "WARNING"}
STALL_SECONDS = 30


def measure(
    mode: str, battles: int, spectators: int, seconds: float, warmup: float = 2
) -> dict[str, Any]:
    with running(mode) as (servers, gm):
        tables = [seat_a_table(gm, spectators) for _ in range(battles)]
        wait_for_workers()
        figures = uvloop.run(drive(servers, tables, warmup, seconds))
    return {"mode": mode, "battles": battles, "spectators": spectators} | figures


@contextmanager
def running(mode: str, webs: int = 1, workers: int = 1) -> Iterator[tuple[list[Any], Any]]:
    with tempfile.TemporaryDirectory() as folder:
        if mode == "laptop":
            with Laptop(folder, UNLIMITED) as laptop, laptop.gm_client() as gm:
                yield [laptop], gm
        else:
            with Cluster(folder, webs=webs, workers=workers, env=UNLIMITED) as cluster:
                cluster.add_gm()
                with cluster.gm_client() as gm:
                    yield cluster.webs, gm


def cpu_seconds(processes: Iterable[psutil.Process]) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in processes)


def wait_for_workers() -> None:
    """Until all that we started is at rest: the server answers while its workers still load."""

    def cpu() -> float:
        return cpu_seconds(psutil.Process().children(recursive=True))

    def is_at_rest() -> bool:
        with suppress(psutil.NoSuchProcess):
            before = cpu()
            time.sleep(0.5)
            return cpu() - before < 0.05
        return False

    wait_until(is_at_rest)


def seat_a_table(gm: Any, spectators: int, setup: Setup | None = None) -> tuple[str, list[str]]:
    """A new battle's id, and the cookies of everyone at it."""
    setup = setup or workload.setup()
    battle = new_battle(gm, setup)["id"]
    parts, own = [player.id for player in setup.players], dict(gm.cookies)
    invites = {part: invite_path(gm, battle, part) for part in (*parts, None)}
    jars = [own]
    for part in [*parts, *[None] * spectators]:
        gm.cookies.clear()
        ok(gm.post(invites[part], json={"player": part}))
        jars.append(dict(gm.cookies))
    gm.cookies = own
    return battle, ["; ".join(f"{name}={value}" for name, value in jar.items()) for jar in jars]


async def drive(
    servers: list[Any], tables: list[tuple[str, list[str]]], warmup: float, seconds: float
) -> dict[str, Any]:
    battles = [Battle() for _ in tables]
    for number, (battle, (key, cookies)) in enumerate(zip(battles, tables, strict=True)):
        for cookie in cookies:
            await battle.join(servers[number % len(servers)].port, key, cookie)
    await play(battles, warmup)

    def meters() -> tuple[float, ...]:
        server = cpu_seconds(psutil.Process(each.pid) for each in servers)
        return time.perf_counter(), server, time.process_time(), sum(b.bytes for b in battles)

    before, latencies, after = meters(), await play(battles, seconds), meters()
    elapsed, server_cpu, driver_cpu, sent = (b - a for a, b in zip(before, after, strict=True))
    commands = len(latencies)
    return {
        "commands": commands,
        "commands_per_s": round(commands / elapsed, 1),
        "p50_ms": round(1000 * latencies[commands // 2], 3),
        "p99_ms": round(1000 * latencies[int(commands * 0.99)], 3),
        "server_cpu_ms_per_command": round(1000 * server_cpu / commands, 3),
        "driver_cpu_ms_per_command": round(1000 * driver_cpu / commands, 3),
        "bytes_per_update": round(sent / commands / len(battles[0].connections)),
    }


async def play(battles: list[Battle], seconds: float) -> list[float]:
    deadline = time.perf_counter() + seconds
    async with asyncio.timeout(seconds + STALL_SECONDS):
        each = await asyncio.gather(*(battle.play_until(deadline) for battle in battles))
    return sorted(latency for latencies in each for latency in latencies)
