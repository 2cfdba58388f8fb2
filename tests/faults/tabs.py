"""A browser tab on a bad network. It follows docs/protocol.md, and keeps all that it is told."""

import asyncio
import json
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field

import msgspec
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from combat.engine.audience import Audience
from combat.engine.display import Patch, View
from combat.engine.views import apply_patch
from tests.support.seats import submission

RESEND_SECONDS = 0.7
SEND_AGAIN = ("unavailable", "too_fast")
LINK = {"sent": 80, "dropped": 6, "repeated": 7, "delayed": 7}


@dataclass(frozen=True)
class Seat:
    id: str
    token: str
    audience: Audience


@dataclass
class Order:
    """One command, with every answer that any tab had to it."""

    seat: Seat
    message: dict
    mark: str | None
    """Text that it writes into the log, and that no other command does."""
    deliveries: int = 0
    answers: list[str] = field(default_factory=list)

    @property
    def receipt(self):
        return f"{self.seat.id}:{self.message['id']}"


@dataclass
class Sitting:
    """From one whole view to the next: each view that was held, by the `at` that came with it."""

    at: str
    first: View
    before_patches: list[tuple[str, View]] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)


class Tab:
    def __init__(self, table, seat, urls, random):
        self.table, self.seat, self.urls, self.random = table, seat, urls, random
        self.socket = self.view = self.epoch = self.url = None
        self.connections = 0
        self.sittings = []
        self.complaints = []
        self.link = Counter()
        self._outbox = {}
        self._sending = set()
        self._alive = asyncio.Event()

    @property
    def unanswered(self):
        return len(self._outbox)

    def order(self, command, command_id, mark=None):
        message = submission(command, self.view.clock.round, self.epoch, command_id)
        return Order(self.seat, message, mark)

    def submit(self, order, *, faithfully=False):
        self._outbox[order.message["id"]] = order, time.monotonic()
        fate = "sent" if faithfully else self.random.choices(list(LINK), LINK.values())[0]
        self.link[fate] += 1
        late = self.random.uniform(0, 2 * RESEND_SECONDS)
        delays = {"sent": [0], "dropped": [], "repeated": [0, late], "delayed": [late]}
        for delay in delays[fate]:
            task = asyncio.create_task(self._send(order, delay))
            self._sending.add(task)
            task.add_done_callback(self._sending.discard)

    async def finish_sending(self):
        """Returns once the server has dealt with its last delayed copy."""
        await asyncio.gather(*self._sending)
        self._alive.clear()
        while not self._alive.is_set():
            await self._transmit({"type": "heartbeat"})
            with suppress(TimeoutError):
                await asyncio.wait_for(self._alive.wait(), RESEND_SECONDS)

    def has_heard(self, note):
        return any(note.mark in line for line in self.sittings[-1].lines)

    async def run(self):
        await asyncio.gather(self._stay_connected(), self._resend())

    async def _send(self, order, delay):
        await asyncio.sleep(delay)
        order.deliveries += self.socket is not None
        await self._transmit(order.message)

    async def _transmit(self, message):
        if self.socket is not None:
            with suppress(WebSocketException):
                await self.socket.send(json.dumps(message))

    async def _resend(self):
        while True:
            await asyncio.sleep(RESEND_SECONDS / 4)
            for order, sent in list(self._outbox.values()):
                if self.socket is not None and time.monotonic() > sent + RESEND_SECONDS:
                    self.submit(order)

    async def _stay_connected(self):
        headers = {"Authorization": f"Bearer {self.seat.token}"}
        while True:
            self.url = self.urls[0]
            address = f"{self.url}/ws/battles/{self.table.battle}"
            with suppress(OSError, WebSocketException):
                # A browser sends no pings of its own.
                async with connect(
                    address, additional_headers=headers, proxy=None, ping_interval=None
                ) as socket:
                    async for text in socket:
                        self._hear(json.loads(text), socket)
            self.socket = None
            self.urls = [*self.urls[1:], self.url]
            await asyncio.sleep(0.2)

    def _hear(self, message, socket):
        match message["type"]:
            case "view":
                self.connections += socket is not self.socket
                self.socket, self.epoch = socket, message["history"]["epoch"]
                self.view = msgspec.convert(message["view"], View)
                self.sittings.append(Sitting(message["at"], self.view))
            case "patch":
                patch, sitting = msgspec.convert(message["patch"], Patch), self.sittings[-1]
                sitting.before_patches.append((message["at"], self.view))
                sitting.lines += [entry.text for entry in patch.log]
                self.view = apply_patch(self.view, patch)
            case "alive":
                self._alive.set()
            case "done" | "problem":
                self._settle(message)

    def _settle(self, message):
        answer = message.get("code", "done")
        if answer not in ("done", "stale", "refused", *SEND_AGAIN):
            self.complaints.append(message)
        if order := self.table.orders.get(message.get("id")):
            order.answers.append(answer)
            self.table.acknowledged += answer == "done" and order.answers.count("done") == 1
            if answer not in SEND_AGAIN:
                self._outbox.pop(message["id"], None)
