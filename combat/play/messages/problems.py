"""Turns what went wrong into what the caller is told."""

import logging
import threading
from collections.abc import Awaitable, Mapping
from typing import TypeVar

import msgspec

from combat.engine.errors import Refused
from combat.engine.sheets.validation import in_words
from combat.play.messages.requests import Problem, ProblemCode
from combat.store.reading import Missing
from combat.store.threads import OUTAGES

T = TypeVar("T")

outage_met = threading.Event()
"""A write that failed may still have been stored, and a read that failed must be made again."""
log = logging.getLogger(__name__)


class Denied(Refused):
    """A refusal of another kind than "the rules forbid it"."""

    def __init__(self, code: ProblemCode, detail: str) -> None:
        super().__init__(detail)
        self.code = code


def too_large(limit: int) -> Denied:
    return Denied("too_large", f"this is larger than {limit / 2**20:g} MB")


def problem_of(error: Exception, command_id: str | None = None) -> Problem:
    if isinstance(error, Denied):
        return Problem(error.code, str(error), command_id)
    if isinstance(error, Refused):
        code: ProblemCode = "not_found" if isinstance(error, Missing) else "refused"
        return Problem(code, str(error), command_id)
    if isinstance(error, OUTAGES):
        log.error("the database cannot be used: %s", error)
        outage_met.set()
        why = "the database cannot be used just now: it is down or busy, or its disk is full"
        return Problem("unavailable", why, command_id)
    log.error("a request failed", exc_info=error)
    return Problem("fault", "Echelon failed at this; its log has the cause", command_id)


def decode(data: bytes | str, decoder: msgspec.json.Decoder[T]) -> T:
    try:
        return decoder.decode(data)
    except msgspec.ValidationError as error:
        raise Denied("malformed", in_words(error, decoder.type)[:500]) from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Denied("malformed", str(error)[:500]) from None
    except RecursionError:
        raise Denied("malformed", "the JSON is nested too deeply") from None


def read_query(query: Mapping[str, str], shape: type[T]) -> T:
    """Takes the fields that `shape` has, and ignores the others."""
    known = {name: query[name] for name in shape.__struct_fields__ if name in query}  # type: ignore[attr-defined]
    try:
        return msgspec.convert(known, shape, strict=False)
    except msgspec.ValidationError as error:
        raise Denied("malformed", f"in the query: {in_words(error, shape)}") from None


async def unattended(work: Awaitable[object]) -> None:
    """For work that nobody waits for, and that a later check will try again."""
    try:
        await work
    except Exception as error:  # noqa: BLE001 - problem_of logs what is not a plain refusal
        problem_of(error)
