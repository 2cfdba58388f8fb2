"""A roster's columns, made from a game's stats, and the headings that people give them."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, inspect
from msgspec.structs import replace

from combat.engine.sheets.scalars import is_scalar, plain
from combat.engine.sheets.validation import bare, schema_notes, type_info
from combat.engine.state import (
    MAX_UNITS,
    Abilities,
    Amount,
    Id,
    Name,
    OwnCounter,
    OwnNote,
    OwnSkill,
    Text,
    Value,
)
from combat.rulesets.shared.fields import KIND, Heading, Hints

MAX_ITEMS = 200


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
    fight: Name | None = None
    plan: Id | None = None
    """A craft's deck plan: a stock name, or the id of one that the campaign stores."""
    abilities: Abilities = ()


class Column(Struct, frozen=True):
    heading: str
    part: Literal["unit", "stat", "item", "current", "track", "skill", "counter", "note"]
    """A counter is "current" in the points of its card, and a "track" in stored points."""
    field: str
    kind: inspect.Type
    about: str = ""
    required: bool = False
    default: Any = None
    hints: Hints = Hints()
    within: str = ""
    """For an item such as a weapon, the stat that lists it."""
    number: int = 0
    """For an item, which one, from 1; or 0 while its heading does not say."""
    item_type: Any = None


Trust = Literal["own", "synonym", "doubtful"]


class Meaning(Struct, frozen=True):
    """A column that a heading may stand for."""

    column: Column
    trust: Trust = "own"
    heading: Heading = Heading("")
    full: bool = False
    """The heading says that these are maximums."""


_ABOUT = {
    "name": "What the unit is called.",
    "template": "A ready-made unit to start from. Stats that you fill in replace its own.",
    "count": "How many numbered copies to make.",
    "side": "The side that it fights for.",
    "player": "Who commands it. Leave empty for the GM.",
    "group": "Units of one group act and roll together.",
    "fight": "The fight that it is in, if the battle has several.",
    "aboard": "The name of the craft that carries it. Enemies aboard start a fight there.",
    "post": "Its place in that craft.",
    "notes": "For you alone.",
}
_SYNONYMS = {
    "name": "unit name, character name, character, callsign, ship name, monster, creature, "
    "who, combatant, unit",
    "template": "based on, base, stat block",
    "count": "qty, quantity, copies, how many",
    "side": "faction, team, army, allegiance",
    "player": "played by, player name, owner, controlled by, run by",
    "group": "squad, squadron, wing",
    "fight": "battle, encounter, engagement, scene, front",
    "aboard": "on board, carried by, embarked on, riding",
    "post": "crew post, crew station",
    "notes": "note, comment, comments, description, remarks",
}
_DOUBTFUL = {
    "aboard": "ship, vessel, craft, vehicle, in, on, inside",
    "name": "ship, vessel, craft, vehicle",
    "template": "type, unit type, ship type, model, class, ship class, unit, stats, kind",
    "count": "number, amount",
    "fight": "location, where",
    "post": "station, role, position, job, seat, duty",
}
_TRACK = re.compile(r"track\s*:\s*(.{1,80})", re.IGNORECASE)
_EXTRA = re.compile(r"(skill|counter|note)\s*:\s*(.+)", re.IGNORECASE)
EXTRA_TYPES = {"skill": OwnSkill, "counter": OwnCounter, "note": OwnNote}
_SCORE = r"^[^/+-][^/]*$"
"""Neither a counter, such as 3/5, nor a modifier, such as +2."""
_CURRENT = re.compile(r"(?:current|cur\.?) (.+)|(.+?) \(?(?:now|left|current)\)?", re.IGNORECASE)
_FULL = re.compile(r"max(?:imum)?(.+)|(.+?)max(?:imum)?")
_DIGITS = re.compile(r"[0-9]+")


def _one_spelling(text: str) -> str:
    return text.casefold().replace("armor", "armour").replace("manoeuvr", "maneuver")


def _key(heading: str) -> str:
    return _one_spelling(plain(heading).replace("_", ""))


def without_heading(text: str, column: Column) -> str:
    """The 3 of "3 HD", or the cell as it is. A heading that says more, as DHP does, must stay."""
    names = (each for each in (column.heading, *column.hints.also) if isinstance(each, str))
    longest_first = sorted(map(_one_spelling, (column.field, *names)), key=len, reverse=True)
    name = "|".join(map(re.escape, longest_first))
    parts = re.fullmatch(rf"(?:{name}):? ?(.+)|(.+?) ?(?:{name})", _one_spelling(text))
    return parts[1] or parts[2] if parts else text


def _stem(within: str) -> str:
    return within.removesuffix("s").replace("_", " ").capitalize()


def _hints(field: inspect.Field) -> Hints:
    hints: Hints = (getattr(field.type, "extra", None) or {}).get("hints", Hints())
    return hints


def _names(field: inspect.Field) -> list[str]:
    return [field.encode_name, *filter(None, [schema_notes(field.type).get("title")])]


def _column(heading: str, field: inspect.Field, within: str = "", item_type: Any = None) -> Column:
    notes = schema_notes(field.type)
    return Column(
        heading,
        "item" if within else "stat",
        field.encode_name,
        field.type,
        about=notes.get("description") or notes.get("title", ""),
        required=field.required,
        default=field.default,
        hints=_hints(field),
        within=within,
        item_type=item_type,
    )


def _other_headings(column: Column) -> list[tuple[str, Meaning]]:
    pattern = _SCORE if column.hints.doubtful else ""
    headings = (Heading(h, pattern=pattern) if isinstance(h, str) else h for h in column.hints.also)
    return [(_key(each.text), Meaning(column, "doubtful", each)) for each in headings]


def numbered(item: Column, number: int) -> Column:
    heading = f"{_stem(item.within)} {number} {item.field.replace('_', ' ')}"
    return replace(item, heading=heading, number=number)


def current(label: str) -> Column:
    return Column(f"Current {label}", "current", label, type_info(float), "What is left of it.")


def extra(sort: Any, name: str) -> Column:
    """For one of a sheet's own skills, counters or notes."""
    item = type_info(EXTRA_TYPES[sort])
    assert isinstance(item, inspect.StructType)
    return Column(f"{sort.capitalize()}: {name}", sort, name, item.fields[1].type)


class Columns:
    def __init__(self, stats_type: type) -> None:
        sheet, row = type_info(stats_type), type_info(RosterUnit)
        assert isinstance(sheet, inspect.StructType)
        assert isinstance(row, inspect.StructType)
        kinds = {field.name: field.type for field in row.fields} | {"template": type_info(Id)}
        self.unit = [Column(f.capitalize(), "unit", f, kinds[f], _ABOUT[f]) for f in _ABOUT]
        self.stats: list[Column] = []
        self.lists: dict[str, list[Column]] = {}
        self._known = {column.field: [Meaning(column)] for column in self.unit}
        self._items: dict[str, list[Meaning]] = {}
        for field in sheet.fields:
            if is_scalar(field.type):
                self._add_stat(field)
            else:
                self._add_list(field)
        self._add_others(_SYNONYMS, "synonym")
        self._add_others(_DOUBTFUL, "doubtful")
        self.kind = next((column for column in self.stats if column.field == KIND), None)
        if self.kind:
            self._known["type"].append(Meaning(self.kind, "doubtful"))
        for column in self.stats:
            for key, meaning in _other_headings(column):
                self._known.setdefault(key, []).append(meaning)

    def _add_others(self, headings: dict[str, str], trust: Trust) -> None:
        for field, others in headings.items():
            for other in others.split(", "):
                meaning = Meaning(self._known[field][0].column, trust, Heading(other))
                self._known.setdefault(_key(other), []).append(meaning)

    def _add_stat(self, field: inspect.Field) -> None:
        free = (each for each in reversed(_names(field)) if _key(each) not in self._known)
        heading = next(free, f"stat {field.encode_name}").replace("_", " ")
        column = _column(heading[0].upper() + heading[1:], field)
        self.stats.append(column)
        for name in (heading, *_names(field)):
            doubted = Meaning(column, "doubtful", Heading(name, pattern=_SCORE))
            meaning = doubted if column.hints.doubtful else Meaning(column)
            self._known.setdefault(_key(name), [meaning])

    def _add_list(self, field: inspect.Field) -> None:
        listed, within = bare(field.type), field.encode_name
        item = bare(listed.item_type) if isinstance(listed, inspect.CollectionType) else None
        if not isinstance(item, inspect.StructType):
            raise TypeError(f"the stat {field.name} is neither one value nor a list of structs")
        self.lists[within] = [
            _column(_names(each)[-1], each, within, item.cls) for each in item.fields
        ]
        stems = ["", _key(_stem(within)), *(_key(str(each)) for each in _hints(field).also)]
        for each, column in zip(item.fields, self.lists[within], strict=True):
            names = [*map(_key, _names(each)), *([stems[1]] if column.field == "name" else [])]
            meanings = [(name, Meaning(column)) for name in names] + _other_headings(column)
            for key, meaning in meanings:
                for stem in stems:
                    self._items.setdefault(stem + key, []).append(meaning)
        self._items.pop("name", None)

    def items(self, within: str, count: int) -> list[Column]:
        return [numbered(item, n + 1) for n in range(count) for item in self.lists[within]]

    def meanings(self, heading: str) -> list[Meaning]:
        """The likeliest comes first. A remark in brackets, such as "(m)", is passed over."""
        if not 0 < len(heading) <= 200:
            return []
        if track := _TRACK.fullmatch(heading):
            return [Meaning(Column(f"Track: {track[1]}", "track", track[1], type_info(Amount)))]
        if own := _EXTRA.fullmatch(heading):
            return [Meaning(extra(own[1].lower(), own[2]))]
        if found := self._meanings(_key(heading)):
            return found
        if left := _CURRENT.fullmatch(heading):
            return [Meaning(current(left[1] or left[2]), "doubtful")]
        if (full := _FULL.fullmatch(_key(heading))) and (full[1] or full[2]) in self._known:
            found = self._known[full[1] or full[2]]
            stats = (each for each in found if each.column.part == "stat")
            return [replace(each, full=True) for each in stats if not each.column.hints.doubtful]
        return self._meanings(_key(heading.partition("(")[0]))

    def _meanings(self, key: str) -> list[Meaning]:
        digits = _DIGITS.search(key)
        items = self._items.get(_DIGITS.sub("", key, count=1), [])
        if digits:
            number = int(digits[0])
            items = items if 1 <= number <= MAX_ITEMS else []
            items = [replace(each, column=numbered(each.column, number)) for each in items]
        found = self._known.get(key, [])
        # "Kind" and "Speed" are the unit's, though a weapon has them too.
        return found + [each for each in items if not found or each.trust != "own"]


columns_of: Callable[[type], Columns] = lru_cache(maxsize=64)(Columns)
