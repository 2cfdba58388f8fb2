"""Waiting in an async test for what no message tells of."""

import asyncio

from combat.store.threads import in_thread


async def eventually(condition):
    async with asyncio.timeout(60):
        while not await in_thread(condition):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
