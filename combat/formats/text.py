"""Decodes a file's bytes as text, detecting the encoding."""

from combat.engine.errors import Refused

_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
"""What editors and spreadsheets write. Among more, a short file would be misjudged."""


def read_text(data: bytes) -> str:
    import chardet  # noqa: PLC0415 - a laptop starts sooner

    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)
    if found["encoding"] is None:
        raise Refused("this is not a text file")
    try:
        return data.decode(found["encoding"])
    except UnicodeDecodeError:
        raise Refused("this is not text in UTF-8, UTF-16 or Windows-1252") from None
