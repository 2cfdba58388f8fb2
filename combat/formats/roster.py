"""Rosters: a GM's spreadsheet in, units out, with every fault named by row and column."""

import re
from collections.abc import Mapping
from itertools import compress, count
from textwrap import shorten
from typing import Any

from msgspec import Struct

from combat.engine.errors import Refused
from combat.engine.ruleset import Ruleset
from combat.formats.columns import Column, RosterUnit, columns_of
from combat.formats.roster_rows import InColumn, Row, UnitMaker
from combat.formats.scalars import plain, read_scalar
from combat.formats.spreadsheets import Date, Merged, Tab, column_letters, read_tabs

MAX_FAULTS = 100
MAX_COLUMNS = 16_384

_ROWS_ABOVE_HEADINGS = 50
_DEFUSED = re.compile(r"'['=+\-@–—]")
_BLANKS = frozenset(("n/a", "N/A", "NA", "none", "None", "NULL", "null"))
_TOTALS = frozenset(("total", "totals", "sum", "subtotal", "grand_total"))


class RosterFault(Struct, frozen=True):
    tab: str
    row: int
    column: str
    """Such as "C (Size)". It is empty when the whole row is at fault."""
    cause: str

    def __str__(self) -> str:
        place = [self.tab, f"row {self.row}", self.column and f"column {self.column}"]
        return f"{', '.join(filter(None, place))}: {self.cause}"


class Roster(Struct):
    """With any `faults` it has no units: a roster is taken whole or not at all."""

    units: list[RosterUnit]
    faults: list[RosterFault]
    headings: dict[str, str]
    """Each heading in the file and the column that it was read as, or "" if it was not used."""
    remarks: list[str]
    """What was passed over."""


def read_roster(data: bytes, rules: Ruleset[Any], meanings: Mapping[str, str] = {}) -> Roster:
    """`meanings` says which column a heading stands for, where the GM has chosen; "" for none."""
    reader = _Reader(rules, meanings)
    tabs = [tab for tab in read_tabs(data, reader.score) if any(map(any, tab.rows))]
    if not tabs:
        raise Refused("the sheet is empty")
    tables = [tab for tab in tabs if not tab.hidden and reader.has_units(tab)] or tabs[:1]
    roster = reader.roster
    for tab in tabs:
        if any(tab is table for table in tables):
            reader.read(tab)
        else:
            why = "is hidden" if tab.hidden else "has no Name column"
            roster.remarks.append(f"The tab {tab.name} {why}, so it was not read.")
    if roster.faults:
        roster.units.clear()
    elif not roster.units:
        raise Refused("the sheet has headings but no units under them")
    names = {unit.name.casefold() for unit in roster.units}
    absent = {u.aboard: None for u in roster.units if u.aboard and u.aboard.casefold() not in names}
    roster.remarks += [f"Some units are aboard {name}, which is not listed." for name in absent]
    sideless = [unit.name for unit in roster.units if not unit.side and not unit.aboard]
    if sideless and any(unit.side for unit in roster.units):
        roster.remarks.append(f"No side is given for {shorten(', '.join(sideless), 200)}.")
    del roster.faults[MAX_FAULTS:], roster.remarks[MAX_FAULTS:]
    return roster


class _Reader:
    def __init__(self, rules: Ruleset[Any], meanings: Mapping[str, str]) -> None:
        self.meanings = meanings
        self.columns = columns_of(rules.stats_type)
        self.roster = Roster([], [], {}, [])
        self.maker = UnitMaker(rules)
        self.tab = ""
        self.layout: dict[int, Column] = {}
        self.labels: list[str] = []

    def meaning(self, heading: str) -> Column | None:
        return self.columns.find(self.meanings.get(heading, heading)) if heading else None

    def score(self, row: list[str]) -> int:
        return len({column.heading for cell in row[:500] if (column := self.meaning(cell))})

    def headings_row(self, tab: Tab) -> int:
        top = tab.rows[:_ROWS_ABOVE_HEADINGS]
        return max(range(len(top)), key=lambda i: (self.score(top[i]), sum(map(bool, top[i])), -i))

    def has_units(self, tab: Tab) -> bool:
        found = map(self.meaning, tab.rows[self.headings_row(tab)])
        return any(column and column.heading in ("Name", "Template") for column in found)

    def fault(self, row: int, column: str, cause: object) -> None:
        self.roster.faults.append(RosterFault(self.tab, row, column, str(cause)))

    def remark(self, text: str) -> None:
        self.roster.remarks.append(f"{self.tab}: {text}" if self.tab else text)

    def read(self, tab: Tab) -> None:
        self.tab = tab.name
        top = self.headings_row(tab)
        headings = tab.rows[top]
        if above := [str(index + 1) for index in range(top) if any(tab.rows[index])]:
            self.remark(f"Not read, being above the headings: row {', '.join(above)}.")
        self.read_headings(headings, top + 1)
        if not self.has_units(tab):
            self.fault(top + 1, "", "no column is headed Name or Template; say which holds names")
            return
        known: dict[int, dict[str, Any]] = {index: {} for index in self.layout}
        unheaded = {index for index, heading in enumerate(headings) if not heading}
        names = [index for index, column in self.layout.items() if column.heading == "Name"]
        stray: set[int] = set()
        unit: Row | None = None
        for number, cells in enumerate(tab.rows[top + 1 :], top + 2):
            if len(self.roster.faults) >= MAX_FAULTS:
                return
            if not any(cells) or cells == headings:
                continue
            stray |= unheaded.intersection(compress(count(), cells))
            row = self.read_row(number, _own_cells(cells, names), known)
            if unit and row.items and not any(row.parts.values()):
                unit.items |= row.items  # A row with nothing but a weapon arms the unit above.
            elif row.sound and self.is_aside(row, cells):
                self.remark(f"Row {number} describes no unit, so it was not read.")
            else:
                self.finish(unit)
                unit = row
        self.finish(unit)
        for index in sorted(stray):
            self.remark(f"Column {column_letters(index)} has no heading, so it was not read.")

    def read_headings(self, headings: list[str], row: int) -> None:
        if len(headings) > MAX_COLUMNS:
            raise Refused(f"the sheet has more than {MAX_COLUMNS:,} columns")
        self.layout = {}
        self.labels = [f"{column_letters(i)} ({h[:40]})" for i, h in enumerate(headings)]
        first: dict[str, int] = {}
        written = {plain(self.meanings.get(heading, heading)) for heading in headings}
        for index, heading in enumerate(headings):
            column = self.meaning(heading)
            own = column and plain(column.heading)
            if own in written and own != plain(self.meanings.get(heading, heading)):
                column = None  # "Remarks" stands for Notes only while no column is called Notes.
            if heading:
                self.roster.headings[heading] = column.heading if column else ""
            if column and first.setdefault(column.heading, index) != index:
                cause = (
                    f"column {self.labels[first[column.heading]]} already gives {column.heading}"
                )
                self.fault(row, self.labels[index], cause)
            elif column:
                self.layout[index] = column

    def read_row(self, number: int, cells: list[str], known: dict[int, dict[str, Any]]) -> Row:
        row = Row(number)
        if any(cells[len(self.labels) :]):
            self.fault(number, "", "it has more cells than headings; quote any text with a comma")
            row.sound = False
            return row
        for index, column in self.layout.items():
            if index >= len(cells):
                break
            if not (text := cells[index]):
                continue
            if text not in known[index]:
                try:
                    known[index][text] = _read_cell(text, column)
                except Refused as refusal:
                    row.sound = False
                    self.fault(number, self.labels[index], refusal)
                    continue
            if (value := known[index][text]) is None:
                continue
            if column.part == "item":
                item = row.items.setdefault((column.within, number, column.number), {})
                item[column.field] = value
            else:
                row.parts[column.part][column.field] = value
        return row

    def is_aside(self, row: Row, cells: list[str]) -> bool:
        """Whether a row holds nothing that we read, or only the sums of the rows above."""
        if not row.items and not any(row.parts.values()):
            return True
        words = [cell for cell in cells if cell[:1].isalpha()]
        return len(words) == 1 and plain(words[0]) in _TOTALS

    def finish(self, row: Row | None) -> None:
        if row is None or not row.sound:
            return
        try:
            self.roster.units.append(self.maker.unit(row))
        except Refused as refusal:
            field = refusal.field if isinstance(refusal, InColumn) else None
            labels = (
                self.labels[index]
                for index, column in self.layout.items()
                if field in (column.heading, column.field if column.part == "track" else "")
            )
            self.fault(row.number, next(labels, ""), refusal)


def _own_cells(cells: list[str], names: list[int]) -> list[str]:
    """A side merged down many units holds for each. A unit merged down its weapons is one."""
    if any(index < len(cells) and isinstance(cells[index], Merged) for index in names):
        return ["" if isinstance(cell, Merged) else cell for cell in cells]
    return cells


def _read_cell(text: str, column: Column) -> Any:
    if isinstance(text, Date):
        raise Refused(f"the spreadsheet made this a date ({text}); format the cell as text")
    if _DEFUSED.match(text):
        text = text[1:]
    elif text in ("-", "–", "—"):
        return None
    try:
        return read_scalar(text.replace("\r\n", "\n"), column.kind)
    except Refused:
        if text in _BLANKS:
            return None
        raise
