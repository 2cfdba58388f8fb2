"""Reads the rows under a roster's headings, with section titles, ditto marks and merged cells."""

from collections.abc import Iterator, Mapping
from itertools import compress, count
from typing import Any

from combat.engine.errors import Refused
from combat.engine.sheets.scalars import plain, quoted
from combat.formats.roster.cells import DITTO_MARKS, Bracketed, Share, read_cell
from combat.formats.roster.findings import MAX_FAULTY_CELLS, ColumnFault
from combat.formats.roster.game_columns import EXTRA_TYPES, Column, RosterUnit
from combat.formats.roster.match_headings import Layout
from combat.formats.roster.rows import Row, UnitMaker
from combat.formats.spreadsheets.tabs import Merged, Rows, column_letters

SECTIONS = "Section titles"
"""The heading under which the GM may say what the titles between the rows stand for."""

_TOTALS = frozenset(("total", "totals", "sum", "subtotal", "grand total"))


class Table:
    def __init__(self, rows: Rows, top: int, maker: UnitMaker, chosen: Mapping[str, str]) -> None:
        self.maker, self.findings, self.top = maker, maker.findings, top
        headings = rows[top]
        self.body = {
            number: cells
            for number, cells in enumerate(rows[top + 1 :], top + 2)
            if any(cells) and cells != headings
        }
        self.layout = Layout(headings, list(self.body.values()), maker, chosen)
        self.name = self.layout.index_of("Name")
        self.naming = {self.name, self.layout.index_of("Template")} - {None}
        read = self.layout.read
        self.known: dict[int, dict[str, Any]] = {index: {} for index in read}
        """For each column, the value of each text that it has held."""
        self.columns = [(index, each.column, self.known[index]) for index, each in read.items()]
        self.implying = [(i, each.heading) for i, each in read.items() if each.heading.implies]
        self.has_shares = False
        self.wide = any(len(cells) - cells.count("") > 1 for cells in self.body.values())
        self.section = ""
        """The title of the section that is being read."""
        meanings = maker.columns.meanings(chosen.get(SECTIONS, ""))
        self.section_column = next((m.column for m in meanings if m.column.part == "unit"), None)

    def units(self) -> Iterator[tuple[int, RosterUnit]]:
        """Each with its row."""
        layout = self.layout
        for index, earlier in layout.repeats.items():
            cause = f"column {layout.labels[earlier]} already gives"
            self._fault(self.top + 1, index, f"{cause} {layout.read[index].column.heading}")
        if not self.naming:
            cause = "no column is headed Name or Template; say which holds names"
            self._fault(self.top + 1, None, cause)
        if layout.repeats or not self.naming:
            return
        for index in layout.guessed:
            column = layout.read[index].column
            self.findings.remark(f"Kept on each sheet as {column.part}s", column.field)
        for row in self._rows():
            try:
                if row.is_valid:
                    yield row.number, self.maker.unit(row, with_shares=self.has_shares)
            except Refused as refusal:
                heading = refusal.heading if isinstance(refusal, ColumnFault) else None
                columns = (
                    index
                    for index, each in layout.read.items()
                    if heading in (each.column.heading, each.heading.text)
                )
                self._fault(row.number, next(columns, None), str(refusal))

    def _fault(self, row: int, index: int | None, cause: str) -> None:
        self.findings.fault(row, "" if index is None else self.layout.labels[index], cause)

    def _rows(self) -> Iterator[Row]:
        unheaded = {index for index, heading in enumerate(self.layout.headings) if not heading}
        unit: Row | None = None
        above: list[str] = []
        for number, written in self.body.items():
            if self.findings.faulty >= MAX_FAULTY_CELLS:
                return
            if self._starts_section(number, written):
                continue
            for index in unheaded.intersection(compress(count(), written)) if unheaded else ():
                self.findings.remark(
                    "Not read, having no heading", f"column {column_letters(index)}"
                )
            above = cells = self._own_cells(written, above)
            row = Row(number) if _is_sum(cells) else self._read_row(number, cells)
            if unit and row.items and not any(row.parts.values()):
                # A row with nothing but a weapon arms the unit above.
                unit.items |= row.items
                self._add_extras(unit, row)
            elif row.is_valid and not row.items and not any(row.parts.values()):
                self.findings.remark("Not read, as describing no unit", f"row {number}")
            else:
                if unit:
                    yield unit
                unit = self._in_section(row)
        if unit:
            yield unit

    def _add_extras(self, unit: Row, below: Row) -> None:
        for (sort, name), value in below.extras.items():
            if unit.extras.setdefault((sort, name), value) == value:
                continue
            if sort == "note":
                unit.extras[sort, name] += f"\n{value}"
            else:
                self.findings.remark(f"A unit's second {name} was not read", f"row {below.number}")

    def _starts_section(self, number: int, cells: list[str]) -> bool:
        """A title stands alone, at the left or among the names, and is no ready-made unit."""
        if not self.wide or len(cells) - cells.count("") > 1:
            return False
        index, title = next((index, text) for index, text in enumerate(cells) if text)
        meaning = self.layout.read.get(index)
        at_the_left = not any(self.layout.headings[:index])
        if not at_the_left and index != self.name:
            return False
        if meaning and meaning.column.part == "item":
            return False
        if index in self.naming and plain(title) in self.maker.templates:
            return False
        self.section = title
        if self.section_column is None:
            self.findings.remark("Taken for titles, not units", f"{quoted(title)} in row {number}")
        return True

    def _in_section(self, row: Row) -> Row:
        if self.section and (column := self.section_column):
            try:
                if value := read_cell(self.section, column):
                    row.parts["unit"].setdefault(column.field, value)
            except Refused as refusal:
                self._fault(row.number, None, str(refusal))
        return row

    def _own_cells(self, cells: list[str], above: list[str]) -> list[str]:
        """A side merged down many units holds for each. A unit merged down its weapons is one."""
        if above and not DITTO_MARKS.isdisjoint(cells):
            self.findings.remark("A ditto mark was read as the cell above it")
            earlier = dict(enumerate(above))
            cells = [earlier.get(i, "") if c in DITTO_MARKS else c for i, c in enumerate(cells)]
        name = self.name
        if name is not None and name < len(cells) and isinstance(cells[name], Merged):
            return ["" if isinstance(cell, Merged) else cell for cell in cells]
        return cells

    def _read_row(self, number: int, cells: list[str]) -> Row:
        row = Row(number)
        if any(cells[len(self.layout.headings) :]):
            self._reject(row, None, "it has more cells than headings; quote any text with a comma")
            return row
        for index, column, known in self.columns:
            if index >= len(cells):
                break
            if not (text := cells[index]):
                continue
            if text not in known:
                try:
                    known[text] = self._read_cell(text, column, index)
                except Refused as refusal:
                    self._reject(row, index, str(refusal))
                    continue
            if (value := known[text]) is None:
                continue
            if column.within:
                row.items[column.within, number, column.number][column.field] = value
            elif column.part in EXTRA_TYPES:
                row.extras[column.part, column.field] = value
            elif row.parts[column.part].setdefault(column.field, value) != value:
                cause = f"{quoted(text)} differs from the row's other {column.heading}"
                self._reject(row, index, cause)
        row.headings = [
            heading
            for index, heading in self.implying
            if index < len(cells) and self.known[index].get(cells[index]) is not None
        ]
        return row

    def _reject(self, row: Row, index: int | None, cause: str) -> None:
        row.is_valid = False
        self._fault(row.number, index, cause)

    def _read_cell(self, text: str, column: Column, index: int) -> Any:
        value = read_cell(text, column)
        self.has_shares |= isinstance(value, Share)
        if isinstance(value, Bracketed):
            where = f"column {self.layout.labels[index]}"
            self.findings.remark("What stands in brackets was not read", where)
            return value.value
        return value


def _is_sum(cells: list[str]) -> bool:
    words = (cell for cell in cells if cell[:1].isalpha())
    return next(words, "").casefold().rstrip(":. ") in _TOTALS and next(words, None) is None
