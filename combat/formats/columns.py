"""A roster's columns, made from a game's stats, and the headings that people give them."""

import re
from collections.abc import Callable
from functools import cache
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, inspect

from combat.engine.state import MAX_UNITS, Amount, Id, Name, Text, Value
from combat.engine.validation import bare, type_info
from combat.formats.scalars import is_scalar, plain


class RosterUnit(Value, frozen=True):
    """A row of a roster, and an entry of a campaign's library."""

    name: Name
    sheet: dict[str, Any]
    tracks: dict[Id, Amount] = {}
    """Counters that differ from a fresh unit's."""
    count: Annotated[int, Meta(ge=1, le=MAX_UNITS)] = 1
    side: Name | None = None
    player: Name | None = None
    group: Name | None = None
    aboard: Name | None = None
    post: Id | None = None
    notes: Text = ""


class Column(Struct, frozen=True):
    heading: str
    part: Literal["unit", "stat", "item", "track"]
    field: str
    kind: inspect.Type
    about: str = ""
    required: bool = False
    within: str = ""
    """For an item such as a weapon, the stat that lists it."""
    number: int = 0
    """For an item, which one, from 1."""


_ABOUT = {
    "name": "What the unit is called.",
    "template": "A ready-made unit to start from. Stats that you fill in replace its own.",
    "count": "How many numbered copies to make.",
    "side": "The side that it fights for.",
    "player": "Who commands it. Leave empty for the GM.",
    "group": "Units of one group act and roll together.",
    "aboard": "The name of the craft that carries it.",
    "post": "Its place in that craft.",
    "notes": "For you alone.",
}
_ALSO_CALLED = {
    "name": ("unit", "unit name", "character", "callsign"),
    "template": ("based on", "type", "unit type", "model", "class"),
    "count": ("qty", "quantity", "number", "copies", "how many"),
    "side": ("faction", "team", "army"),
    "player": ("played by", "owner"),
    "group": ("squad", "squadron", "wing"),
    "aboard": ("on board", "carried by"),
    "notes": ("note", "comment", "comments", "description", "remarks"),
}
_TRACK = re.compile(r"track\s*:\s*(.{1,80})", re.IGNORECASE)
_DIGITS = re.compile(r"[0-9]+")
MAX_ITEMS = 200


def _key(heading: str) -> str:
    return plain(heading).replace("_", "")


def _words(field: str) -> str:
    return field.replace("_", " ")


def _notes(field: inspect.Field) -> dict[str, Any]:
    return (getattr(field.type, "extra_json_schema", None)) or {}


def _names(field: inspect.Field) -> list[str]:
    return [field.encode_name, *filter(None, [_notes(field).get("title")])]


class Columns:
    def __init__(self, stats_type: type) -> None:
        sheet, row = type_info(stats_type), type_info(RosterUnit)
        assert isinstance(sheet, inspect.StructType)
        assert isinstance(row, inspect.StructType)
        kinds = {field.name: field.type for field in row.fields} | {"template": type_info(Id)}
        self.unit = [Column(f.capitalize(), "unit", f, kinds[f], _ABOUT[f]) for f in _ABOUT]
        self.stats: list[Column] = []
        self.lists: dict[str, tuple[inspect.Field, ...]] = {}
        self._known = {column.field: column for column in self.unit}
        self._items: dict[str, tuple[str, inspect.Field]] = {}
        for field in sheet.fields:
            if is_scalar(field.type):
                self._add_stat(field)
            else:
                self._add_list(field)
        for name, others in _ALSO_CALLED.items():
            for other in others:
                self._known.setdefault(_key(other), self._known[name])

    def _add_stat(self, field: inspect.Field) -> None:
        name = field.encode_name
        free = (each for each in reversed(_names(field)) if _key(each) not in self._known)
        heading = _words(next(free, f"stat {name}"))
        heading = heading[0].upper() + heading[1:]
        about = _notes(field).get("description") or _notes(field).get("title", "")
        column = Column(heading, "stat", name, field.type, about, field.required)
        self.stats.append(column)
        self._known[_key(heading)] = column
        for other in _names(field):
            self._known.setdefault(_key(other), column)

    def _add_list(self, field: inspect.Field) -> None:
        listed = bare(field.type)
        item = bare(listed.item_type) if isinstance(listed, inspect.CollectionType) else None
        if not isinstance(item, inspect.StructType):
            raise TypeError(f"the stat {field.name} is neither one value nor a list of structs")
        self.lists[field.encode_name] = item.fields
        stem = _key(field.encode_name.removesuffix("s"))
        for each in item.fields:
            for name in _names(each):
                self._items.setdefault(stem + _key(name), (field.encode_name, each))
            if each.encode_name == "name":
                self._items[stem] = field.encode_name, each

    def item(self, within: str, number: int, field: inspect.Field) -> Column:
        name = field.encode_name
        heading = f"{_words(within.removesuffix('s')).capitalize()} {number} {_words(name)}"
        about = _notes(field).get("description") or _notes(field).get("title", "")
        return Column(heading, "item", name, field.type, about, field.required, within, number)

    def items(self, within: str, count: int) -> list[Column]:
        fields = self.lists[within]
        return [self.item(within, n + 1, field) for n in range(count) for field in fields]

    def track(self, name: str) -> Column:
        return Column(f"Track: {name}", "track", name, type_info(Amount), "Wounds or spent stores.")

    def find(self, heading: str) -> Column | None:
        """The column that a heading means. A remark in brackets, such as "(m)", is passed over."""
        if len(heading) > 200:
            return None
        if track := _TRACK.fullmatch(heading):
            return self.track(track[1])
        return self._find(_key(heading)) or self._find(_key(heading.partition("(")[0]))

    def _find(self, key: str) -> Column | None:
        if key in self._known:
            return self._known[key]
        digits = _DIGITS.search(key)
        number = int(digits[0]) if digits else 1
        key = _DIGITS.sub("", key, count=1)
        # "Damage" alone means the first weapon's.
        for stem in ("", *(_key(name.removesuffix("s")) for name in self.lists)):
            if stem + key in self._items and 1 <= number <= MAX_ITEMS and key not in ("", "name"):
                within, field = self._items[stem + key]
                return self.item(within, number, field)
        return None


columns_of: Callable[[type], Columns] = cache(Columns)
