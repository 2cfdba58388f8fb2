"""Writes a roster as CSV or XLSX that reads back unchanged, and the blank one to fill in."""

import csv
import io
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Any, Literal

import msgspec
import xlsxwriter
from msgspec import inspect

from combat.engine.ruleset import Ruleset
from combat.engine.sheets.extras import counters_of
from combat.engine.sheets.validation import bare
from combat.formats.roster.cells import FORMULA_START, needs_apostrophe
from combat.formats.roster.extras import cells_of
from combat.formats.roster.game_columns import Column, RosterUnit, columns_of, current, extra
from combat.formats.spreadsheets.tabs import MAX_CELLS

Format = Literal["csv", "xlsx"]
Cell = str | int | float

_ROWS_WITH_MENUS = 500


def write_roster(units: Sequence[RosterUnit], rules: Ruleset[Any], form: Format) -> bytes:
    columns = columns_of(rules.stats_type)
    sheets, counters, extras = [], [], []
    for unit in units:
        stats = msgspec.convert(unit.sheet, rules.sheet_type)
        sheets.append(_all_fields(stats))
        counters.append(_counters(unit, stats, rules))
        extras.append(cells_of(stats))
    counter_columns = [current(label) for label in dict.fromkeys(chain.from_iterable(counters))]
    layout = [column for column in columns.unit if column.field != "template"] + columns.stats
    layout += [extra(*key) for key in dict.fromkeys(chain.from_iterable(extras))]
    # A few heavily armed units must not make a large table too wide to import.
    room = MAX_CELLS // 2 // max(1, len(units)) - len(layout) - len(counter_columns)
    items_per_row = max(1, room // max(1, sum(map(len, columns.lists.values()))))
    for within in columns.lists:
        most = max((len(sheet[within]) for sheet in sheets), default=1)
        layout += columns.items(within, min(most, items_per_row))
    layout += counter_columns
    rows = []
    for unit, sheet, left, own in zip(units, sheets, counters, extras, strict=True):
        more = own | {("current", label): points for label, points in left.items()}
        rows.append([_cell(_value(unit, sheet, column, more), column) for column in layout])
        longest = max((len(sheet[within]) for within in columns.lists), default=0)
        rows += [
            [_cell(_item_value(sheet, column, skipped), column) for column in layout]
            for skipped in range(items_per_row, longest, items_per_row)
        ]
    return _write(layout, rows, rules, form)


def _counters(unit: RosterUnit, stats: Any, rules: Ruleset[Any]) -> dict[str, float]:
    """By label, in the points of the unit's card."""
    counters = counters_of(rules, stats) if unit.tracks else {}
    shown = {key: points / counters[key].per_point for key, points in unit.tracks.items()}
    return {counters[key].label: int(n) if n.is_integer() else n for key, n in shown.items()}


def roster_template(rules: Ruleset[Any], form: Format) -> bytes:
    """Every column, with one unit written out in full and two made from templates."""
    columns = columns_of(rules.stats_type)
    layout = columns.unit + columns.stats
    for within in columns.lists:
        layout += columns.items(within, 2)
    rows = []
    for index, template in enumerate(rules.templates()[:3]):
        if index == 0:
            unit = RosterUnit(f"My {template.name}", template.sheet, side="Allies")
            sheet = _all_fields(msgspec.convert(unit.sheet, rules.sheet_type))
            rows.append([cell_of(_value(unit, sheet, column)) for column in layout])
        else:
            given: dict[str, Cell] = {
                "Name": template.name,
                "Template": template.key,
                "Count": 4 // index,
                "Side": "Allies" if index == 1 else "Enemies",
            }
            rows.append([cell_of(given.get(column.heading)) for column in layout])
    return _write(layout, rows, rules, form)


def _all_fields(struct: Any) -> dict[str, Any]:
    """Defaults too, so that an export says everything."""
    values = zip(struct.__struct_encode_fields__, msgspec.structs.astuple(struct), strict=True)
    return {
        name: [_all_fields(item) for item in value] if isinstance(value, list | tuple) else value
        for name, value in values
    }


def _value(
    unit: RosterUnit,
    sheet: dict[str, Any],
    column: Column,
    more: Mapping[tuple[str, str], Any] = {},
) -> Any:
    """`more` has the cells that are in neither, by their columns' part and field."""
    match column.part:
        case "unit":
            return getattr(unit, column.field, None)
        case "stat":
            return sheet[column.field]
        case "item":
            return _item_value(sheet, column)
    return more.get((column.part, column.field))


def _item_value(sheet: dict[str, Any], column: Column, skipped: int = 0) -> Any:
    items, number = sheet.get(column.within, ()), column.number + skipped
    return items[number - 1][column.field] if 0 < number <= len(items) else None


def _cell(value: Any, column: Column) -> Cell:
    cell = cell_of(value)
    return f"'{cell}" if cell and isinstance(cell, str) and needs_apostrophe(cell, column) else cell


def cell_of(value: Any) -> Cell:
    if value is None:
        return ""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return value
    text = str(getattr(value, "value", value)).strip()
    # The apostrophe keeps a spreadsheet from running the text; reading takes it off again.
    return f"'{text}" if text.startswith(FORMULA_START) else text


def _write(
    layout: list[Column], rows: list[list[Cell]], rules: Ruleset[Any], form: Format
) -> bytes:
    if form == "xlsx":
        return _workbook(layout, rows, rules)
    return csv_of([[column.heading for column in layout], *rows])


def csv_of(rows: Sequence[Sequence[Cell]]) -> bytes:
    text = io.StringIO()
    # Text is always quoted, so that no other delimiter can split a formula out of a name.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def _menu(column: Column, rules: Ruleset[Any]) -> list[str]:
    kind = bare(column.kind)
    if isinstance(kind, inspect.LiteralType):
        return [str(value) for value in kind.values]
    if isinstance(kind, inspect.BoolType):
        return ["yes", "no"]
    own = {"Template": [each.key for each in rules.templates()], "Post": list(rules.posts)}
    return own.get(column.heading, [])


def _workbook(layout: list[Column], rows: list[list[Cell]], rules: Ruleset[Any]) -> bytes:
    file = io.BytesIO()
    options = {"in_memory": True, "strings_to_formulas": False, "strings_to_urls": False}
    with xlsxwriter.Workbook(file, options) as workbook:
        sheet = workbook.add_worksheet("Units")
        bold = workbook.add_format({"bold": True, "bottom": 1})
        sheet.freeze_panes(1, 1)
        for index, column in enumerate(layout):
            sheet.write_string(0, index, column.heading, bold)
            sheet.set_column(index, index, 24 if index == 0 else len(column.heading) + 4)
            menu = _menu(column, rules)
            if about := " ".join(filter(None, (column.about, ", ".join(menu)))):
                sheet.write_comment(0, index, about, {"x_scale": 2, "y_scale": 2})
            if menu and len(",".join(menu)) <= 255:
                rule = {"validate": "list", "source": menu}
                sheet.data_validation(1, index, len(rows) + _ROWS_WITH_MENUS, index, rule)
        for number, row in enumerate(rows, 1):
            for index, cell in enumerate(row):
                if not isinstance(cell, str):
                    sheet.write_number(number, index, cell)
                elif cell:
                    sheet.write_string(number, index, cell)
    return file.getvalue()
