"""Turns msgspec's validation errors into plain messages, and inspects types."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from msgspec import ValidationError, inspect

type_info: Callable[[Any], inspect.Type] = lru_cache(maxsize=1024)(inspect.type_info)

_PLACE = re.compile(r"(.*?)(?: - at (?:`key` in )?`\$([^`]*)`)?", re.DOTALL)
_STEP = re.compile(r"\.([^.\[]+)|\[(\d+)\]")
_CAUSES = {
    r"Expected `\w+` >= (\S+?)(?:\.0)?": r"it must be at least \1",
    r"Expected `\w+` <= (\S+?)(?:\.0)?": r"it must be at most \1",
    r"Expected `\w+` > (\S+?)(?:\.0)?": r"it must be above \1",
    r"Expected `\w+` < (\S+?)(?:\.0)?": r"it must be below \1",
    r"Expected `\w+` that's a multiple of (\S+)": r"it must be a multiple of \1",
    r"Expected `\w+` of length >= 1": "it cannot be empty",
    r"Expected `str` of length <= (\d+)": r"it can have at most \1 characters",
    r"Expected `\w+` of length <= (\d+)": r"it can have at most \1 entries",
    r"Expected `\w+` of (?:at least )?length .*": "it is not of the right length",
    r"Expected `str` matching regex .*": "it holds a character that is not allowed there",
    r"Expected `int\b.*": "it must be a whole number",
    r"Expected `float\b.*": "it must be a number",
    r"Expected `bool\b.*": "it must be yes or no",
    r"Expected `(?:str|bytes)\b.*": "it must be text",
    r"Expected `array\b.*": "it must be a list",
    r"Expected `object\b.*": "it must be a set of fields",
    r"Object contains unknown field `(.*)`": r"there is no field '\1'",
    r"Object missing required field `(.*)`": r"\1 is missing",
    r"Invalid (?:enum )?value (.*)": r"\1 is not one of the choices",
    r"(?:Number|Integer value) out of range": "the number is too large",
}


def in_words(error: ValidationError, wanted: Any) -> str:
    """Such as "Weapon 2, Damage: it must be at least 0". A type's own message is kept."""
    parts = _PLACE.fullmatch(str(error))
    assert parts is not None
    cause = parts[1]
    for pattern, words in _CAUSES.items():
        if found := re.fullmatch(pattern, cause, re.DOTALL):
            cause = found.expand(words)
            break
    place = _place(parts[2] or "", type_info(wanted))
    return f"{place}: {cause}" if place else cause


def bare(kind: inspect.Type) -> inspect.Type:
    """A type without its title and description."""
    return kind.type if isinstance(kind, inspect.Metadata) else kind


def options_of(kind: inspect.Type) -> list[inspect.Type]:
    """The members of a union, or else the type alone."""
    kind = bare(kind)
    return [bare(each) for each in kind.types] if isinstance(kind, inspect.UnionType) else [kind]


def schema_notes(kind: inspect.Type) -> dict[str, Any]:
    """A type's title and description, and whatever else it adds to its JSON Schema."""
    return getattr(kind, "extra_json_schema", None) or {}


def _place(path: str, kind: inspect.Type) -> str:
    """Each field on the way is called by its title, if it has one."""
    steps: list[str] = []
    for name, index in _STEP.findall(path):
        options = options_of(kind)
        if name:
            fields = (field for each in options for field in getattr(each, "fields", ()))
            kind = next((f.type for f in fields if f.encode_name == name), inspect.AnyType())
            steps.append(schema_notes(kind).get("title", name))
        else:
            lists = (each for each in options if isinstance(each, inspect.CollectionType))
            kind = next((each.item_type for each in lists), inspect.AnyType())
            steps.append(f"{steps.pop().removesuffix('s') if steps else 'entry'} {int(index) + 1}")
    return ", ".join(steps)
