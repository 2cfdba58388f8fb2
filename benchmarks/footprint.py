"""What a web process holds: many tables at once, a long evening, and doing nothing."""

import asyncio
import resource
import time
from typing import Any

import psutil
import uvloop

from benchmarks.live.driver import Battle
from benchmarks.live.measuring import cpu_seconds, play, running, seat_a_table, wait_for_workers
from benchmarks.runs import Line, Run, alone

SOCKETS_A_BATTLE = 5


def megabytes(pid: int) -> float:
    return round(psutil.Process(pid).memory_info().rss / 2**20, 1)


async def _join(port: int, tables: list[tuple[str, list[str]]], sockets: int) -> list[Battle]:
    battles = [Battle() for _ in tables]
    for battle, (key, cookies) in zip(battles, tables, strict=True):
        for cookie in cookies[:sockets]:
            await battle.join(port, key, cookie)
    return battles


def many_tables(run: Run) -> Line:
    """Battles of 40 units with five sockets each, all of which have played."""
    count = 100 if run.quick else 1000
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 10_240), most))

    async def hold(server: Any) -> float:
        battles = await _join(server.port, tables, SOCKETS_A_BATTLE)
        await play(battles, 3)
        return megabytes(server.pid)

    with running("laptop") as ([server], gm):
        empty = megabytes(server.pid)
        tables = [seat_a_table(gm, spectators=0) for _ in range(count)]
        full = uvloop.run(hold(server))
    return alone(full, "MB", battles=count, sockets=count * SOCKETS_A_BATTLE, empty=empty)


def soak(run: Run) -> Line:
    """Memory after each tenth of ten minutes' play, flat out, at 20 tables."""
    seconds = 20 if run.quick else 600

    async def keep_playing(server: Any) -> tuple[list[float], int]:
        battles, sizes, commands = await _join(server.port, tables, 6), [], 0
        for _ in range(10):
            commands += len(await play(battles, seconds / 10))
            sizes.append(megabytes(server.pid))
            await asyncio.sleep(0)
        return sizes, commands

    with running("laptop") as ([server], gm):
        tables = [seat_a_table(gm, spectators=0) for _ in range(20)]
        sizes, commands = uvloop.run(keep_playing(server))
    growth = sizes[-1] - sizes[4]
    return alone(growth, "MB gained in the second half", sizes=sizes, commands=commands)


def idle(run: Run) -> Line:
    """A laptop's web process and workers together, with a battle stored and nobody there."""
    with running("laptop") as ([server], gm):
        seat_a_table(gm, spectators=0)
        wait_for_workers()
        processes = [psutil.Process(server.pid), *server.children()]
        before, seconds = cpu_seconds(processes), 2 * run.seconds
        time.sleep(seconds)
        share = 100 * (cpu_seconds(processes) - before) / seconds
        return alone(share, "% of a core", megabytes=sum(megabytes(p.pid) for p in processes))
