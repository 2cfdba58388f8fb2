"""Reads a number, length, text or choice as people write it, and suggests near matches."""

import difflib
import operator
import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache
from typing import Any

from msgspec import inspect

from combat.engine.errors import Refused
from combat.engine.sheets.validation import bare
from combat.engine.state import MAX_COORDINATE

# A spreadsheet writes TRUE and FALSE in its own language.
_YES = "true yes y on 1 x ✓ ✔ wahr ja vrai oui verdadero sí si vero verdadeiro sim waar sant sand"
_NO = "false no n off 0 ✗ ✘ falsch nein faux non falso não onwaar nee falskt falsk nej"
_TRUTH = dict.fromkeys(_YES.split(), True) | dict.fromkeys(_NO.split(), False)
_NUMBER = re.compile(r"[+-]?(\d{1,18}([.,]\d{1,20})?|[.,]\d{1,20})(e[+-]?\d{1,2})?", re.IGNORECASE)
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}([,. '’])\d{3}(?:\1\d{3}){0,4}(?P<rest>[.,]\d{1,20})?")
_BREAK = re.compile(r"[\t\n\r\xa0]+")
_PLAIN_NUMBER = re.compile(r"-?[0-9]{1,14}(\.[0-9]{1,20})?")
_FRACTION = re.compile(r"\.|,\d\d?$")
_LENGTH = re.compile(r"(.*?) ?(m|km)?", re.IGNORECASE | re.DOTALL)


@lru_cache(maxsize=4096)
def plain(word: str) -> str:
    """A name without its case, spacing and punctuation, for matching."""
    return re.sub(r"[\W_]+", "_", unicodedata.normalize("NFKC", word).casefold()).strip("_")


def slug(name: str) -> str:
    """The stem of an id."""
    return plain(name).replace("_", "-")[:70] or "unnamed"


def name_key(name: str) -> str:
    """A name without the slips that do not make it another: its case, or a final full stop."""
    return unicodedata.normalize("NFKC", name).casefold().rstrip(". ")


def quoted(text: object) -> str:
    text = str(text)
    return repr(text if len(text) <= 60 else text[:57] + "...")


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word of which this may be a misspelling."""
    return next(iter(difflib.get_close_matches(word[:120], list(known)[:2000], n=1)), None)


def hint(word: str, known: Iterable[str]) -> str:
    """The end of a message about a word that is not among those known."""
    options = list(known)
    if near := nearest(word, options):
        return f"did you mean {near!r}?"
    if not options:
        return "there are none"
    return "choose from " + ", ".join(options[:30]) + (", ..." if len(options) > 30 else "")


def choose(word: str, known: Iterable[str], what: str) -> str:
    """The known word that was meant, whatever its case or spacing."""
    options = list(known)
    if word in options:
        return word
    for option in options:
        if plain(option) == plain(word):
            return option
    raise Refused(f"{quoted(word)} is not {what}; {hint(word, options)}")


def read_number(text: str, *, whole: bool) -> Decimal:
    digits = unicodedata.normalize("NFKC", text).replace("−", "-")
    if grouped := _THOUSANDS.fullmatch(digits):
        mark = grouped[1]
        if mark in ".," and digits.count(mark) == 1 and not grouped["rest"]:
            if mark == "." and not whole:
                return Decimal(digits)
            if not whole or digits.endswith(".000"):
                decimal = Decimal(digits.replace(",", ".")).normalize()
                raise Refused(
                    f"{quoted(text)} could be {digits.replace(mark, '')} or {decimal:f}; "
                    "write one of those"
                )
        digits = digits[: grouped.start("rest") if grouped["rest"] else None].replace(mark, "")
        digits += grouped["rest"] or ""
    if not _NUMBER.fullmatch(digits):
        raise Refused(f"{quoted(text)} is not a number")
    number = Decimal(digits.replace(",", "."))
    if whole and number != number.to_integral_value():
        raise Refused(f"{quoted(text)} is not a whole number")
    return number


def read_length(length: float | str) -> float:
    """Metres, from a number of metres or a text such as "2.5 km"."""
    if isinstance(length, float) or _PLAIN_NUMBER.fullmatch(str(length)):
        return float(length)  # A large plan is tens of thousands of these.
    parts = _LENGTH.fullmatch(str(length))
    assert parts is not None
    if re.search(r"[a-df-z]", parts[1], re.IGNORECASE):
        raise Refused(f"{quoted(length)} is not a length; write it like 40 m or 2.5 km")
    in_km = (parts[2] or "").lower() == "km"
    metres = read_number(parts[1], whole=not in_km and not _FRACTION.search(parts[1]))
    return float(metres * (1000 if in_km else 1))


def read_coordinate(length: float | str) -> float:
    if abs(metres := read_length(length)) > MAX_COORDINATE:
        raise Refused(f"that is off the map, which ends at {MAX_COORDINATE // 1000:,} km")
    return metres


def _within(number: float, kind: inspect.IntType | inspect.FloatType) -> float:
    for limit, allows, fault in (
        (kind.ge, operator.ge, "too low; the least is"),
        (kind.le, operator.le, "too high; the most is"),
        (kind.gt, operator.gt, "too low; it must be above"),
        (kind.lt, operator.lt, "too high; it must be below"),
    ):
        if limit is not None and not allows(number, limit):
            raise Refused(f"{number} is {fault} {limit}")
    if kind.multiple_of and number % kind.multiple_of:
        raise Refused(f"{number} is not a multiple of {kind.multiple_of}")
    return number


def _read_text(text: str, kind: inspect.StrType) -> str:
    text = unicodedata.normalize("NFC", text)
    if kind.pattern and not re.search(kind.pattern, "two\nlines"):
        text = _BREAK.sub(" ", text)
    if kind.min_length and len(text) < kind.min_length:
        raise Refused("it is too short" if text else "it cannot be empty")
    if kind.max_length is not None and len(text) > kind.max_length:
        raise Refused(f"it is {len(text)} characters long; the most is {kind.max_length}")
    if "\0" in text or (kind.pattern and not re.search(kind.pattern, text)):
        if not text.isprintable():
            raise Refused(f"{quoted(text)} holds a control character")
        raise Refused(f"{quoted(text)} is not in the expected form, {kind.pattern}")
    return text


def _read_either(text: str, kind: inspect.UnionType) -> Any:
    *earlier, last = (each for each in kind.types if is_scalar(each))
    for option in earlier:
        try:
            return read_scalar(text, option)
        except Refused:
            continue
    return read_scalar(text, last)


def is_scalar(kind: inspect.Type) -> bool:
    kind = bare(kind)
    if isinstance(kind, inspect.UnionType):
        return any(map(is_scalar, kind.types))
    return isinstance(
        kind,
        inspect.IntType
        | inspect.FloatType
        | inspect.StrType
        | inspect.BoolType
        | inspect.LiteralType
        | inspect.EnumType,
    )


def read_scalar(text: str, kind: inspect.Type) -> Any:
    """The wanted type decides how text reads, so a ship may be called No or 1984."""
    text = text.strip()
    match bare(kind):
        case inspect.IntType() as limits:
            return _within(int(read_number(text, whole=True)), limits)
        case inspect.FloatType() as limits:
            return _within(float(read_number(text, whole=False)), limits)
        case inspect.StrType() as limits:
            return _read_text(text, limits)
        case inspect.BoolType():
            if text.lower() not in _TRUTH:
                raise Refused(f"{quoted(text)} is not yes or no")
            return _TRUTH[text.lower()]
        case inspect.LiteralType(values=values):
            return _read_choice(text, values)
        case inspect.EnumType(cls=members):
            return _read_choice(text, [each.value for each in members])
        case inspect.UnionType() as union:
            return _read_either(text, union)
    raise TypeError(f"{kind} is not a single value")


def _read_choice(text: str, values: Iterable[Any]) -> Any:
    options = {str(value): value for value in values}
    if text.endswith(".0") and text[:-2] in options:
        return options[text[:-2]]
    return options[choose(text, options, "one of the choices")]
