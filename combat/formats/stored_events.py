"""A commit's events as they are stored, and the upgrades that keep older ones readable."""

from collections.abc import Callable, Sequence
from typing import Any

import msgspec

from combat.engine.errors import Refused
from combat.engine.events import FORMAT_VERSION, AnyEvent, Event
from combat.engine.geometry import on_the_map

PlainEvents = list[dict[str, Any]]


def _orders_on_the_map(events: PlainEvents) -> PlainEvents:
    """Version 1 could store an order to go past the map's edge, and then not read it."""
    for event in events:
        units = (
            event["state"].get("units", {}).values() if "state" in event else [event.get("unit")]
        )
        for holder in (event, *(unit for unit in units if isinstance(unit, dict))):
            for action in (*(holder.get("orders") or ()), *holder.get("previous_orders", ())):
                if action.get("to"):
                    action["to"] = on_the_map(action["to"])
    return events


UPGRADES: dict[int, Callable[[PlainEvents], PlainEvents]] = {1: _orders_on_the_map}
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
