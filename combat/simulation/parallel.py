"""Odds on every core of this computer."""

import multiprocessing
import signal
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import msgspec

from combat.engine.state import State
from combat.simulation.autoplay import AutoMethod
from combat.simulation.odds import Tally, tally

SECONDS_A_CHUNK = 0.1
SECONDS_WORTH_A_POOL = 0.6

_play: Callable[[range], Tally]


def tally_in_chunks(
    state: State, method: AutoMethod, seed: int, runs: int, processes: int
) -> Iterator[Tally]:
    """Their sum does not depend on `processes`. A short job stays in this process."""
    started, done = time.perf_counter(), 0
    while done < runs and time.perf_counter() - started < SECONDS_A_CHUNK / 2:
        yield tally(state, method, seed, range(done, done + 1))
        done += 1
    seconds_a_run = (time.perf_counter() - started) / max(done, 1)
    size = max(1, int(SECONDS_A_CHUNK / seconds_a_run))
    chunks = [range(first, min(first + size, runs)) for first in range(done, runs, size)]
    if processes == 1 or (runs - done) * seconds_a_run < SECONDS_WORTH_A_POOL:
        yield from map(partial(tally, state, method, seed), chunks)
        return
    # The progress bar has a thread, which a fork would copy halfway through a write.
    context = multiprocessing.get_context("spawn")
    job = msgspec.json.encode(state), method, seed
    pool = ProcessPoolExecutor(min(processes, len(chunks)), context, _take_job, job)
    try:
        yield from pool.map(_play_chunk, chunks)
    finally:
        pool.shutdown(cancel_futures=True)


def _take_job(state: bytes, method: AutoMethod, seed: int) -> None:
    global _play  # noqa: PLW0603 - each worker is sent the battle once
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _play = partial(tally, msgspec.json.decode(state, type=State), method, seed)


def _play_chunk(runs: range) -> Tally:
    return _play(runs)
