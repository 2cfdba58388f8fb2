"""Plays battles in a closed loop. It splits frames itself and decodes only the GM's, so that it
stays cheaper than the server, as the peer's driver does."""

import asyncio
import time
from collections.abc import Callable

import msgspec
from websockets.frames import Frame, Opcode

from benchmarks.live.workload import attack, awaits_a_shot
from combat.engine.display import Clock

WEAPON = b"Rifle"
"""A first view names it, and so does the patch that tells of an attack, but no other."""
HANDSHAKE = (
    "GET /ws/battles/{battle} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nCookie: {cookie}\r\n"
    "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)
HEADER_BYTES = {126: 4, 127: 10}
PING = 0x80 | Opcode.PING


class Clocked(msgspec.Struct):
    clock: Clock | None = None


class Heard(msgspec.Struct):
    view: Clocked | None = None
    patch: Clocked | None = None


_read = msgspec.json.Decoder(Heard).decode


class Connection(asyncio.Protocol):
    transport: asyncio.WriteTransport

    def __init__(self, on_message: Callable[[bytes], None]) -> None:
        self._on_message = on_message
        self._unread = b""
        self._upgraded = False

    def send(self, payload: bytes, opcode: Opcode = Opcode.TEXT) -> None:
        self.transport.write(Frame(opcode, payload).serialize(mask=True))

    def data_received(self, data: bytes) -> None:
        data = self._unread + data
        if not self._upgraded and b"\r\n\r\n" in data:
            self._upgraded, data = True, data.partition(b"\r\n\r\n")[2]
        while self._upgraded and len(data) >= 2:
            start = HEADER_BYTES.get(data[1], 2)
            end = start + (data[1] if start == 2 else int.from_bytes(data[2:start]))
            if len(data) < end:
                break
            if data[0] == PING:
                self.send(data[start:end], Opcode.PONG)
            else:
                self._on_message(data[start:end])
            data = data[end:]
        self._unread = data


async def connect(
    port: int, battle: str, cookie: str, on_message: Callable[[bytes], None]
) -> Connection:
    transport, connection = await asyncio.get_running_loop().create_connection(
        lambda: Connection(on_message), "127.0.0.1", port
    )
    connection.transport = transport
    transport.write(HANDSHAKE.format(battle=battle, port=port, cookie=cookie).encode())
    return connection


class Battle:
    """One command is in flight, until the GM has its answer and every socket its patch."""

    def __init__(self) -> None:
        self.bytes = 0
        self.connections: list[Connection] = []
        self._sent = 0
        self._has_turn = asyncio.Event()

    async def join(self, port: int, battle: str, cookie: str) -> None:
        """The first to join is the GM."""
        listener = self._hear if self.connections else self._hear_as_gm
        self._expect(1)
        self.connections.append(await connect(port, battle, cookie, listener))
        await self._arrived

    async def play_until(self, deadline: float, pace: float = 0) -> list[float]:
        """As fast as it can, or with a command every `pace` seconds."""
        latencies: list[float] = []
        began = time.perf_counter()
        while (start := time.perf_counter()) < deadline:
            await self._has_turn.wait()  # the next turn may come in a later patch
            self._sent += 1
            self._expect(len(self.connections) + 1)
            self.connections[0].send(attack(self._clock.turn[0], self._clock.round, self._sent))
            await self._arrived
            latencies.append(time.perf_counter() - start)
            if pace:
                await asyncio.sleep(began + len(latencies) * pace - time.perf_counter())
        return latencies

    def _expect(self, messages: int) -> None:
        self._awaited = messages
        self._arrived: asyncio.Future[None] = asyncio.get_running_loop().create_future()

    def _hear_as_gm(self, message: bytes) -> None:
        heard = _read(message)
        if (part := heard.view or heard.patch) and part.clock:
            self._clock = part.clock
            (self._has_turn.set if awaits_a_shot(part.clock) else self._has_turn.clear)()
        self._hear(message)

    def _hear(self, message: bytes) -> None:
        self.bytes += len(message)
        if WEAPON in message or message.startswith(b'{"type":"done"'):
            self._awaited -= 1
            if not self._awaited:
                self._arrived.set_result(None)
        elif message.startswith(b'{"type":"problem"'):
            self._arrived.set_exception(RuntimeError(f"the server said {message!r}"))
