"""A shortcut through uvicorn, so that a message for many sockets is framed only once."""

from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode
from websockets.protocol import State

EXTENSION = "echelon.wire"
"""In a socket's ASGI scope, with `write`: it takes `framed` bytes, and says whether it could."""


def framed(text: bytes) -> bytes:
    return Frame(Opcode.TEXT, text).serialize(mask=False)


class WireProtocol(WebSocketsSansIOProtocol):
    async def run_asgi(self) -> None:
        extensions: dict[str, Any] = self.scope["extensions"]
        extensions[EXTENSION] = {"write": self._write}
        await super().run_asgi()

    def _write(self, data: bytes) -> bool:
        """Anything but an open socket that keeps up is left to `send`."""
        if self.disconnected or self.conn.state is not State.OPEN or not self.writable.is_set():
            return False
        self.transport.write(data)
        return True
