"""Tables as they are really played: all declare at once, on decks with sight, a round at a time."""

import asyncio
import random
import time
from collections.abc import Callable
from itertools import cycle, islice
from typing import Any

import msgspec
import psutil
import uvloop

from benchmarks.live.driver import Heard, connect
from benchmarks.live.measuring import cpu_seconds, running, seat_a_table, wait_for_workers
from benchmarks.runs import Line, Run, alone
from combat.engine.commands import Declare, Resolve
from combat.engine.display import Menu, Option, Patch, View
from combat.engine.views import apply_patch
from combat.formats.scenario import read_scenario
from tests.support.evenings import EXAMPLES
from tests.support.seats import submission

SAMPLES = ("boarding-action", "bridge-crew")
TABLES = 50
ROUND_SECONDS = 10
PICKS = 2
"""Each is a menu fetched, and an action taken from it."""


class Whole(msgspec.Struct):
    view: View | None = None
    patch: Patch | None = None
    menu: Menu | None = None
    history: dict[str, Any] | None = None


_read, _read_whole = msgspec.json.Decoder(Heard).decode, msgspec.json.Decoder(Whole).decode


class Table:
    """A GM and every player, each on a socket. Only the GM's view is kept."""

    view: View

    def __init__(self, battle: str, cookies: dict[str | None, str]) -> None:
        self._battle, self._cookies = battle, cookies
        self._menu: Menu | None = None
        self._sockets: dict[str | None, Any] = {}
        self._rounds: dict[str | None, float] = {}
        """What each screen waits for orders in. A battle that is over is past every round."""
        self._epoch = self._unanswered = 0
        self._news, self._problem = asyncio.Event(), b""
        self.round_seconds: list[float] = []
        self.menu_seconds: list[float] = []

    async def join(self, port: int) -> None:
        for part, cookie in self._cookies.items():
            self._sockets[part] = await connect(
                port, self._battle, cookie, lambda message, part=part: self._hear(part, message)
            )
        await self._until(lambda: len(self._rounds) == len(self._cookies))

    def _hear(self, part: str | None, message: bytes) -> None:
        heard = _read(message)
        if (news := heard.view or heard.patch) and news.clock and news.clock.phase != "resolving":
            self._rounds[part] = news.clock.round + 1000 * (news.clock.phase == "ended")
        if part is None and news:
            whole = _read_whole(message)
            self.view = whole.view or apply_patch(self.view, whole.patch or Patch())
            self._epoch = (whole.history or {}).get("epoch", self._epoch)
        if message.startswith(b'{"type":"menu"'):
            self._menu = _read_whole(message).menu
        self._unanswered -= message.startswith(b'{"type":"done"')
        if message.startswith(b'{"type":"problem"'):
            self._problem = message
        self._news.set()

    async def _until(self, is_so: Callable[[], Any]) -> Any:
        while not (found := is_so()):
            if self._problem:
                raise RuntimeError(f"the server said {self._problem!r}")
            self._news.clear()
            await self._news.wait()
        return found

    async def _send(self, part: str | None, command: object) -> None:
        self._unanswered += 1
        message = submission(command, self.view.clock.round, self._epoch)
        self._sockets[part].send(msgspec.json.encode(message))
        await self._until(lambda: not self._unanswered)

    async def _choose(self, part: str | None, unit: str, share: float) -> Declare:
        """It thinks over each menu for that share of a round."""
        picked: list[Any] = []
        for _ in range(PICKS):
            began = time.perf_counter()
            self._menu = None
            question = {"type": "ask_menu", "id": "menu", "unit": unit, "picked": picked}
            self._sockets[part].send(msgspec.json.encode(question))
            menu = await self._until(lambda: self._menu)
            self.menu_seconds.append(time.perf_counter() - began)
            await asyncio.sleep(share * ROUND_SECONDS)
            legal = [o for choice in menu.choices for o in choice.options if not o.refusal]
            picked += [max(legal, key=_appeal).action] if legal else []
        return Declare({unit: tuple(picked)})

    async def play_a_round(self, think: random.Random) -> None:
        if self.view.clock.phase == "ended":
            await self._send(None, {"type": "undo_to_round", "round": 1})
            await self._until(lambda: set(self._rounds.values()) == {1})
            await self._send(None, {"type": "pause", "paused": False})
        now, units = self.view.clock.round, self.view.units
        awaited = [(units[key].player, key) for key, o in self.view.orders.items() if o.awaited]
        last: tuple[str | None, object] = None, Resolve()
        for number, (part, unit) in enumerate(awaited):
            if number:
                await self._send(*last)
            last = part, await self._choose(part, unit, think.uniform(0, 0.25 / len(awaited)))
        began = time.perf_counter()
        await self._send(*last)
        await self._until(lambda: min(self._rounds.values()) > now)
        self.round_seconds.append(time.perf_counter() - began)


def _appeal(option: Option) -> tuple[bool, float]:
    """The surest shot, or else a move."""
    chance = option.preview.chance if option.preview else None
    return bool(chance and option.action.target), chance or 0.1 * bool(option.action.to)


async def _keep_playing(table: Table, seed: int, rounds: int) -> None:
    """Tables keep no time with each other, so some rounds fall together."""
    think, began = random.Random(seed), time.perf_counter()
    began += think.uniform(0, ROUND_SECONDS)
    for number in range(rounds):
        await asyncio.sleep(began + number * ROUND_SECONDS - time.perf_counter())
        await table.play_a_round(think)


async def _drive(server: Any, seated: list[Any], rounds: int) -> dict[str, Any]:
    """The first table of each sample plays one round first, while the server loads its parts."""
    tables = [Table(battle, cookies) for battle, cookies in seated]
    for table in tables:
        await table.join(server.port)
    firsts, tables = tables[: len(SAMPLES)], tables[len(SAMPLES) :]
    async with asyncio.timeout((rounds + 6) * ROUND_SECONDS):
        await asyncio.gather(*(table.play_a_round(random.Random(0)) for table in firsts))
        cpu = cpu_seconds([psutil.Process(server.pid)])
        await asyncio.gather(*(_keep_playing(t, n, rounds) for n, t in enumerate(tables)))
        cpu = cpu_seconds([psutil.Process(server.pid)]) - cpu
    return {
        "round_ms": _spread([each for table in tables for each in table.round_seconds]),
        "menu_ms": _spread([each for table in tables for each in table.menu_seconds]),
        "first_rounds_ms": [round(1000 * table.round_seconds[0]) for table in firsts],
        "server_cpu_ms_per_round": round(1000 * cpu / len(tables) / rounds, 1),
    }


def _spread(seconds: list[float]) -> dict[str, float]:
    ordered, shares = sorted(seconds), {"p50": 0.5, "p90": 0.9, "p99": 0.99, "worst": 1}
    return {
        name: round(1000 * ordered[round(share * (len(ordered) - 1))], 1)
        for name, share in shares.items()
    }


def live_rounds(mode: str, run: Run) -> Line:
    """From a round's last order until the last screen shows the next."""
    setups = [read_scenario((EXAMPLES / f"{name}.yaml").read_bytes()) for name in SAMPLES]
    with running(mode) as ((server,), gm):
        seated = []
        for setup in islice(cycle(setups), len(SAMPLES) + TABLES):
            battle, cookies = seat_a_table(gm, 0, setup)
            parts = [None, *(part.id for part in setup.players)]
            seated.append((battle, dict(zip(parts, cookies, strict=True))))
        wait_for_workers()
        figures = uvloop.run(_drive(server, seated, 2 if run.quick else 8))
    return alone(figures["round_ms"]["p99"], "ms at the 99th percentile", **figures)
