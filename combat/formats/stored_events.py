"""A commit's events as they are stored, and the upgrades that keep older ones readable."""

from collections.abc import Callable, Sequence
from typing import Any

import msgspec

from combat.engine.errors import Refused
from combat.engine.events import FORMAT_VERSION, AnyEvent, Event

PlainEvents = list[dict[str, Any]]

UPGRADES: dict[int, Callable[[PlainEvents], PlainEvents]] = {}
"""By format version, what turns one commit's events into those of the next version."""

_encode = msgspec.json.Encoder().encode
_decode: Callable[[str | bytes], list[Event]] = msgspec.json.Decoder(list[AnyEvent]).decode  # type: ignore[assignment]


def encode_events(events: Sequence[Event]) -> str:
    return _encode(events).decode()


def decode_events(text: str | bytes, version: int) -> list[Event]:
    if version == FORMAT_VERSION:
        return _decode(text)
    if version > FORMAT_VERSION:
        raise Refused("this battle was saved by a newer Echelon: upgrade Echelon to open it")
    plain: PlainEvents = msgspec.json.decode(text)
    for older in range(version, FORMAT_VERSION):
        plain = UPGRADES[older](plain)
    return _decode(_encode(plain))
