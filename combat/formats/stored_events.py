"""Encodes and decodes stored events and snapshots, and upgrades those of older versions."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import msgspec

from combat.engine.errors import Refused
from combat.engine.events import (
    FORMAT_VERSION,
    AnyEvent,
    BattleConfigured,
    BattleCopied,
    BattleCreated,
    Event,
    UnitArrived,
    UnitEdited,
)
from combat.engine.geometry import on_the_map
from combat.engine.sheets.game_versions import upgraded_event, upgraded_state
from combat.engine.sheets.validation import in_words
from combat.engine.state import State
from combat.rulesets import rules_if_known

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


def _sides_for_strengths(events: PlainEvents) -> PlainEvents:
    """Until version 3, a fight kept each side's Strength Index and its rounds won."""
    for event in events:
        if event["type"] == "fight_assessed":
            event["sides"] = list(event.pop("strength"))
        for fight in event["state"].get("fights", {}).values() if "state" in event else ():
            fight["sides"] = list(fight.pop("strength", ()))
            fight.pop("wins", None)
    return events


UPGRADES: dict[int, Callable[[PlainEvents], PlainEvents]] = {
    1: _orders_on_the_map,
    2: _sides_for_strengths,
    3: list,  # Versions 4 to 6 only added to it.
    4: list,
    5: list,
}
"""By format version, what turns one commit's events into those of the next version."""

OLDEST_SNAPSHOT = 3
"""States of this format version and later need no upgrade. Older snapshots are passed over."""

_EVENTS_A_CALL = 500
"""No other thread runs during one call, so a vast commit is encoded in pieces."""

_WITH_GAME_DATA = {BattleCreated, BattleCopied, BattleConfigured, UnitArrived, UnitEdited}
_decode_state = msgspec.json.Decoder(State).decode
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


def encode_readable(events: Sequence[Event]) -> str:
    """Refuses events that could not be read back."""
    if len(events) > _EVENTS_A_CALL:
        starts = range(0, len(events), _EVENTS_A_CALL)
        pieces = (encode_readable(events[start : start + _EVENTS_A_CALL]) for start in starts)
        return f"[{','.join([piece[1:-1] for piece in pieces])}]"
    text = _encode(events)
    try:
        _decode(text)
    except msgspec.ValidationError as error:
        why = in_words(error, list[AnyEvent])
        raise Refused(f"this would leave the battle past one of its limits ({why})") from None
    return text.decode()


def fold(state: State, events: Iterable[Event]) -> State:
    """`evolve` for stored events, which an older version of their game may have written."""
    after, rules = state.copy(), rules_if_known(state)
    renames = rules is not None and rules.renames_counters
    for event in events:
        if renames or type(event) in _WITH_GAME_DATA:
            if rules is None and isinstance(event, BattleCreated | BattleCopied):
                rules = rules_if_known(event.state if isinstance(event, BattleCopied) else event)
                renames = rules is not None and rules.renames_counters
            (event if rules is None else upgraded_event(event, rules)).apply(after)
        else:
            event.apply(after)
    return after


def decode_state(text: bytes) -> State:
    """A snapshot, brought up to date likewise."""
    state = _decode_state(text)
    rules = rules_if_known(state)
    return state if rules is None else upgraded_state(state, rules)
