"""Applies JSON merge patches, so that two changes made from the same view both hold."""

from collections.abc import Mapping
from typing import Any, TypeVar

import msgspec

from combat.engine.errors import Refused
from combat.engine.sheets.validation import in_words

T = TypeVar("T")


def merged(values: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """As a JSON merge patch: mappings merge, `None` removes, and all else replaces."""
    result = dict(values)
    for key, change in changes.items():
        if change is None:
            result.pop(key, None)
        elif isinstance(change, dict):
            within = result.get(key)
            result[key] = merged(within if isinstance(within, dict) else {}, change)
        else:
            result[key] = change
    return result


def amended(value: T, changes: Mapping[str, Any]) -> T:
    return read_as(type(value), merged(msgspec.to_builtins(value), changes))


def read_as(shape: type[T], values: Mapping[str, Any]) -> T:
    try:
        return msgspec.convert(values, shape)
    except msgspec.ValidationError as error:
        raise Refused(in_words(error, shape)) from error
