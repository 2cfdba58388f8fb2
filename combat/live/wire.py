"""A faster second way to send: one frame goes straight to many of uvicorn's sockets.

`plain_asgi` is the usual way, for any other server. docs/performance.md has the gain.
"""

import logging
from struct import pack
from typing import Any

from django.conf import settings
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

EXTENSION = "echelon.wire"
"""In a socket's ASGI scope, with `post`."""

log = logging.getLogger(__name__)


def framed(text: bytes) -> bytes:
    """A whole text frame (RFC 6455, 5.2). websockets takes five times as long to make one."""
    if (size := len(text)) < 126:
        return pack("!BB", 0x81, size) + text
    return (pack("!BBH", 0x81, 126, size) if size < 2**16 else pack("!BBQ", 0x81, 127, size)) + text


def text_of(frame: bytes) -> str:
    """Undoes `framed`. A frame's second byte says how long its header is."""
    return frame[{126: 4, 127: 10}.get(frame[1], 2) :].decode()


class WireProtocol(WebSocketsSansIOProtocol):
    async def run_asgi(self) -> None:
        self._posted: dict[WireProtocol, list[bytes]] = self.app_state.setdefault(EXTENSION, {})
        self._longest = 0
        """Of its writes. A view with large plans may be longer than the whole backlog."""
        extensions: dict[str, Any] = self.scope["extensions"]
        extensions[EXTENSION] = {"post": self._post}
        await super().run_asgi()

    def keepalive_timeout(self) -> None:
        """Uvicorn would close, which waits for unsent bytes that this client will never take."""
        self.transport.abort()

    def _post(self, frame: bytes) -> None:
        """All that one turn of the loop posts goes out together, in one write for each socket.

        A burst of writes costs the kernel a fraction of the same writes between other work.
        """
        if not self._posted:
            self.loop.call_soon(self._write_posted)
        self._posted.setdefault(self, []).append(frame)

    def _write_posted(self) -> None:
        posted, limit = self._posted.copy(), settings.MAX_SOCKET_BACKLOG_BYTES
        self._posted.clear()
        for wire, frames in posted.items():
            transport = wire.transport
            if transport.is_closing():
                continue
            if transport.get_write_buffer_size() > limit + wire._longest:
                log.info("a socket that fell too far behind was cut off")
                transport.abort()
            else:
                data = b"".join(frames)
                wire._longest = max(wire._longest, len(data))
                transport.write(data)
