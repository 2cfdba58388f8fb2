"""Responses that are files: pictures, and what the browser saves under a name."""

import asyncio
import re
from collections.abc import AsyncIterator, Callable
from tempfile import TemporaryFile
from typing import IO

from django.http import HttpResponse, StreamingHttpResponse
from django.utils.http import content_disposition_header

from combat.engine.audience import Audience
from combat.store.tables.battles import StoredBattle

CHUNK_BYTES = 2**18


def picture_response(data: bytes) -> HttpResponse:
    headers = {"Cache-Control": "private, max-age=86400", "Content-Encoding": "identity"}
    return HttpResponse(data, "image/webp", headers=headers)


def battle_file_name(battle: StoredBattle, audience: Audience) -> str:
    """Says whose view it holds, so that the GM's is never handed out in place of a player's."""
    whose = "GM" if audience.gm else "spectator"
    if audience.player is not None:
        whose = f"player {battle.part_names.get(audience.player, audience.player)}"
    return f"{battle.summary['name']} ({whose})"


def download(name: str, media: str, write: Callable[[IO[bytes]], object]) -> StreamingHttpResponse:
    """Writes a temporary file first, so that a failure is an error and never half a file."""
    file = TemporaryFile()  # noqa: SIM115 - `chunks` closes it
    write(file)
    headers = {
        "Content-Disposition": content_disposition_header(True, re.sub(r"[/\\]", "-", name)) or "",
        "Content-Length": str(file.tell()),
        # Django would compress each chunk by itself, and browsers read only the first.
        "Content-Encoding": "identity",
    }

    async def chunks() -> AsyncIterator[bytes]:
        with file:
            file.seek(0)
            while chunk := await asyncio.to_thread(file.read, CHUNK_BYTES):
                yield chunk

    return StreamingHttpResponse(chunks(), media, headers=headers)
