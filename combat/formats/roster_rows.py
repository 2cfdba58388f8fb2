"""Makes a unit of a roster's row, once its cells have been read."""

from typing import Any

from msgspec.structs import replace

from combat.engine.errors import Refused
from combat.engine.ruleset import Ruleset
from combat.engine.units import read_stats, sheet_of
from combat.formats.columns import Column, RosterUnit, columns_of
from combat.formats.scalars import choose, hint, plain, quoted, read_scalar


class InColumn(Refused):
    def __init__(self, cause: str, field: str) -> None:
        super().__init__(cause)
        self.field = field


class Row:
    """A unit's cells, read and sorted by what they describe."""

    def __init__(self, number: int) -> None:
        self.number = number
        self.sound = True
        self.parts: dict[str, dict[str, Any]] = {"unit": {}, "stat": {}, "track": {}}
        self.items: dict[tuple[str, int, int], dict[str, Any]] = {}
        """By list, row and number."""


def tidy(unit: RosterUnit, rules: Ruleset[Any]) -> RosterUnit:
    """Checks a unit, and gives it the form that reading it from a roster would."""
    words = {
        column.field: read_scalar(text, column.kind)
        for column in columns_of(rules.stats_type).unit
        if isinstance(text := getattr(unit, column.field, None), str)
    }
    return replace(unit, **words, **_numbers(unit.sheet, unit.tracks, rules))


def _numbers(sheet: dict[str, Any], given: dict[str, int], rules: Ruleset[Any]) -> dict[str, Any]:
    """A unit's `sheet` and `tracks`."""
    stats = read_stats(rules, sheet)
    fresh = rules.fresh_tracks(stats) if given else {}
    tracks = {}
    for key, value in given.items():
        try:
            track = choose(key, fresh, "one of its tracks")
        except Refused as refusal:
            raise InColumn(str(refusal), key) from None
        if value != fresh[track]:
            tracks[track] = value
    return {"sheet": sheet_of(stats).values, "tracks": tracks}


class UnitMaker:
    def __init__(self, rules: Ruleset[Any]) -> None:
        self.rules = rules
        self.columns = columns_of(rules.stats_type)
        templates = rules.templates()
        self.templates = {plain(each.name): each for each in templates}
        self.templates |= {plain(each.key): each for each in templates}
        self.stock = {
            (within, plain(item["name"])): item
            for template in reversed(templates)
            for within in self.columns.lists
            for item in template.sheet.get(within, ())
            if "name" in item
        }

    def unit(self, row: Row) -> RosterUnit:
        about, stats = row.parts["unit"], row.parts["stat"]
        wanted = about.pop("template", None)
        if wanted is None and not stats and not row.items:
            wanted = about.get("name")
            if wanted and plain(wanted) not in self.templates:
                raise InColumn(f"{wanted} needs a template or stats", "Template")
        template = self.templates.get(plain(wanted or ""))
        if wanted and template is None:
            names = (each.name for each in self.rules.templates())
            raise InColumn(f"{quoted(wanted)} is not a template; {hint(wanted, names)}", "Template")
        if template:
            about.setdefault("name", template.name)
        if "name" not in about:
            raise InColumn("the name is missing", "Name")
        if "post" in about:
            try:
                about["post"] = choose(about["post"], self.rules.posts, "a post")
            except Refused as refusal:
                raise InColumn(str(refusal), "Post") from None
        sheet = (template.sheet if template else {}) | stats | self.lists(row)
        _require(sheet, self.columns.stats)
        return RosterUnit(**about, **_numbers(sheet, row.parts["track"], self.rules))

    def lists(self, row: Row) -> dict[str, list[dict[str, Any]]]:
        lists: dict[str, list[dict[str, Any]]] = {}
        for (within, _, number), given in sorted(row.items.items()):
            item = given
            if given.keys() == {"name"}:
                item = self.stock.get((within, plain(given["name"])), given)
            fields = self.columns.lists[within]
            absent = [f for f in fields if f.required and f.encode_name not in item]
            _require(item, [self.columns.item(within, number, field) for field in absent])
            lists.setdefault(within, []).append(item)
        return lists


def _require(values: dict[str, Any], columns: list[Column]) -> None:
    if absent := [each.heading for each in columns if each.required and each.field not in values]:
        raise InColumn(f"it needs a value for {', '.join(absent)}", absent[0])
