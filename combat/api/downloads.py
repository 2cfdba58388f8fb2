"""Answers that the browser saves as a file."""

import asyncio
import re
from collections.abc import AsyncIterator, Callable
from tempfile import TemporaryFile
from typing import IO

from django.http import StreamingHttpResponse
from django.utils.http import content_disposition_header

CHUNK_BYTES = 2**18


def download(name: str, media: str, write: Callable[[IO[bytes]], object]) -> StreamingHttpResponse:
    """Goes by way of the disk, so that a failure is an error and never half a file."""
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
