"""The event loop for Windows.

Its usual one closes the listening socket for good if a client resets its connection while being
accepted (cpython#93821), and psycopg cannot use it. The selector loop has neither fault.
"""

import asyncio
import time
from selectors import SelectorKey, SelectSelector

MOST_SOCKETS = 500
"""Windows's `select` raises past 512, which would end the loop."""
POLL_SECONDS = 0.005


def new_loop() -> asyncio.AbstractEventLoop:
    return asyncio.SelectorEventLoop(ManySockets())


class ManySockets(SelectSelector):
    """With too many sockets to wait on at once, it polls them in batches."""

    def select(self, timeout: float | None = None) -> list[tuple[SelectorKey, int]]:
        if len(self.get_map()) <= MOST_SOCKETS:
            return super().select(timeout)
        keys, ready = list(self.get_map().values()), []
        for start in range(0, len(keys), MOST_SOCKETS):
            with SelectSelector() as batch:
                for key in keys[start : start + MOST_SOCKETS]:
                    batch.register(key.fileobj, key.events, key.data)
                ready += batch.select(0)
        if not ready:
            time.sleep(POLL_SECONDS if timeout is None else min(timeout, POLL_SECONDS))
        return ready
