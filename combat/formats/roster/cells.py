"""Reads one cell of a roster, as GMs write them."""

import re
from contextlib import suppress
from typing import Any, NamedTuple

from msgspec import inspect

from combat.engine.errors import Refused
from combat.engine.sheets.amending import read_as
from combat.engine.sheets.scalars import quoted, read_number, read_scalar
from combat.engine.sheets.validation import options_of
from combat.formats.roster.game_columns import Column, without_heading
from combat.formats.spreadsheets.tabs import Date

DICE = re.compile(r"\d*d\d+(?: ?[-+−] ?(?:\d*d)?\d+)*", re.IGNORECASE)
DITTO_MARKS = frozenset(('"', "”", "“", "„", "〃", "ditto", "Ditto"))
FORMULA_START = tuple("'=+-@–—")
UNARMED = ""
"""What a weapon's name reads as when it says that there is none."""

_NOTHING = frozenset(("n/a", "na", "none", "null", "nobody"))
_THE_GM = frozenset(("gm", "dm", "game master", "gamemaster", "referee", "npc", "computer", "ai"))
_DASHES = re.compile(r"[-–—]+|:?-{3,}:?")
_FORMULA_ERROR = re.compile(r"#[A-Z][A-Z/0_]+[!?]|#N/A|Err:\d+")
_BRACKETS = re.compile(r"(.+?) ?\(([^()]+)\)")
_WITH_A_LENGTH = re.compile(r"[\d.,]+ ?(?:k?m|ft\.?|feet|met[er]+s?)", re.IGNORECASE)
_DECORATED = re.compile(r"[x×] ?(.+)|(.+?) ?[x×%]", re.IGNORECASE)


class Share(NamedTuple):
    """A cell such as 45/60."""

    left: float
    full: int


class Bracketed(NamedTuple):
    """A value that was read without the remark in brackets after it."""

    value: Any


def needs_apostrophe(text: str, column: Column) -> bool:
    """Whether this text, written as it is, would be read as something else."""
    return text in DITTO_MARKS or bool(_FORMULA_ERROR.fullmatch(text)) or _is_blank(text, column)


def _is_blank(text: str, column: Column) -> bool:
    word = text.casefold()
    if column.part == "note" or (column.part == "unit" and column.field in ("name", "notes")):
        return False
    if column.heading == "Player":
        return word.replace(".", "").removeprefix("the ") in _THE_GM or word in _NOTHING
    if column.part == "item" and column.field == "name":
        return word in _NOTHING or word == "unarmed"
    choices = (each for kind in options_of(column.kind) for each in getattr(kind, "values", ()))
    return word in _NOTHING and word not in choices


def read_cell(text: str, column: Column) -> Any:
    """Its value, a `Share`, an `Bracketed`, or None if it says nothing."""
    if column.part == "note" and (isinstance(text, Date) or _FORMULA_ERROR.fullmatch(text)):
        return str(text)
    if isinstance(text, Date):
        raise Refused(f"{quoted(text)} was made a date by the spreadsheet; format the cell as text")
    if _FORMULA_ERROR.fullmatch(text):
        raise Refused(f"{quoted(text)} is a formula's error; mend or clear it")
    text = text.replace("\r\n", "\n")
    if text[0] == "'" and (text.startswith(FORMULA_START, 1) or needs_apostrophe(text[1:], column)):
        return _read_value(text[1:], column)
    if _DASHES.fullmatch(text):
        return None
    if _is_blank(text, column):
        first_weapon = column.part == "item" and column.field == "name" and column.number == 1
        return UNARMED if first_weapon and text.casefold() in ("none", "unarmed") else None
    try:
        return _read_value(text, column)
    except Refused as refusal:
        if (shorter := without_heading(text, column)) != text:
            with suppress(Refused):
                return _read_value(shorter, column)
        with suppress(Refused):
            return _read_loosely(shorter, column)
        if _WITH_A_LENGTH.fullmatch(text):  # dropping its unit may not mend it
            raise Refused(f"{refusal}. {column.about}") from None
        raise


def _read_value(text: str, column: Column) -> Any:
    if (word := text.casefold()) in column.hints.words:
        return column.hints.words[word]
    value = read_scalar(text, column.kind)
    if column.hints.essential and isinstance(value, str):
        # Only the game knows what damage may look like.
        try:
            read_as(column.item_type, {"name": "It", column.field: value})
        except Refused:
            raise Refused(f"{quoted(text)} is not damage; write it like 2d6+1, or 8") from None
    return value


def _read_loosely(text: str, column: Column) -> Any:
    is_number = isinstance(options_of(column.kind)[0], inspect.IntType | inspect.FloatType)
    if (parts := _BRACKETS.fullmatch(text)) and (is_number or column.part not in ("unit", "note")):
        # "7 (2d6)" is a damage's average and then its dice, but "15 (hide)" is 15.
        if not is_number and DICE.fullmatch(parts[2]):
            return _read_value(parts[2], column)
        return Bracketed(_read_value(parts[1], column))
    if is_number and (parts := _DECORATED.fullmatch(text)):
        return _read_value(parts[1] or parts[2], column)
    left, slash, full = text.partition("/")
    if is_number and slash and column.part in ("stat", "item", "counter"):
        now = float(read_number(left.strip(), whole=False))
        return Share(now, _read_value(full, column))
    raise Refused(text)
