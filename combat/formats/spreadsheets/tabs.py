"""Reads CSV, pasted cells, XLSX and ODS into rows of text."""

import io
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import pairwise

from msgspec import Struct
from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from combat.engine.errors import Refused
from combat.formats.spreadsheets.delimited import read_rows
from combat.formats.spreadsheets.workbook_fixes import fix_ods_cells, fix_xlsx_cells, percent_styles
from combat.formats.text import read_text

MAX_BYTES = 64 * 2**20
MAX_UNPACKED_BYTES = 400 * 2**20
MAX_ROWS = 200_000
MAX_CELLS = 10_000_000

Rows = list[list[str]]

_XLSX_ROW = re.compile(rb"<(?:\w+:)?row\b([^<>]*)>")
_XLSX_NUMBER = re.compile(rb"""\br\s*=\s*["'](\d{1,18})""")
_XLSX_CELL = re.compile(
    rb"""<(?:\w+:)?c\b(?:[^<>]*?\br\s*=\s*["']([A-Za-z]{1,9})(\d{1,18}))?+[^<>]*+(?<!/)>"""
)
_ODS_TAG = re.compile(rb"<table:(table|table-row|(?:covered-)?table-cell)(\s[^<>]*)?>")
_ODS_REPEAT = re.compile(rb'number-(?:rows|columns)-repeated=["\'](\d{1,18})')
_XLSX_STYLES, _ODS_CONTENT = "xl/styles.xml", "content.xml"


class Tab(Struct, frozen=True):
    """One sheet of a workbook. Text has a single tab with no name."""

    name: str
    rows: Rows
    hidden: bool = False


class Date(str):
    """A cell that the spreadsheet holds as a date or time, whatever was typed into it."""

    __slots__ = ()


class Merged(str):
    """A cell that is merged with the one above, and so shows its text."""

    __slots__ = ()


def column_letters(index: int) -> str:
    before, last = divmod(index, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)


def read_tabs(data: bytes, score: Callable[[list[str]], int]) -> list[Tab]:
    """`score` says how much a row looks like the headings, which settles a text's delimiter."""
    if len(data) > MAX_BYTES:
        raise Refused(f"the file is larger than {MAX_BYTES // 2**20} MB")
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Refused("this is an old or password-protected workbook; save it as a plain XLSX")
    if not data.startswith(b"PK\x03\x04"):
        return [Tab("", _read_text(data, score))]
    try:
        return _read_workbook(data)
    except (
        CalamineError,
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        RuntimeError,
        ValueError,
        OSError,
    ) as error:
        raise Refused(f"this is not a readable XLSX or ODS workbook ({error})") from None


def _read_text(data: bytes, score: Callable[[list[str]], int]) -> Rows:
    rows: Rows = []
    cells = 0
    for row in read_rows(read_text(data), score):
        rows.append(row)
        cells += len(row)
        _check_size(len(rows), cells)
    return rows


def _check_size(rows: int, cells: int) -> None:
    if rows > MAX_ROWS or cells > MAX_CELLS:
        raise Refused(
            f"the sheet reaches past {MAX_ROWS:,} rows or {MAX_CELLS:,} cells; "
            "look for a stray value far below or to the right of the table"
        )


def _prepared(archive: zipfile.ZipFile) -> Iterator[tuple[str, bytes]]:
    """Each part of a workbook, as its reader should get it."""
    if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
        raise Refused(f"the workbook unpacks to more than {MAX_UNPACKED_BYTES // 2**20} MB")
    names = archive.namelist()
    if "xl/workbook.bin" in names:
        raise Refused("this is a binary workbook; save it as a plain XLSX")
    percents = percent_styles(archive.read(_XLSX_STYLES) if _XLSX_STYLES in names else b"")
    cells = 0
    for name in dict.fromkeys(names):
        xml, is_ods = archive.read(name), name == _ODS_CONTENT
        # The reader fills in the whole rectangle of used cells, so its size is checked first.
        for height, width in (_ods_extents if is_ods else _xlsx_extents)(xml):
            cells += height * width
            _check_size(height, cells)
        yield name, fix_ods_cells(xml) if is_ods else fix_xlsx_cells(xml, percents)


def _read_workbook(data: bytes) -> list[Tab]:
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(file, "w") as prepared:
        for name, xml in _prepared(archive):
            prepared.writestr(name, xml)
    file.seek(0)
    workbook = CalamineWorkbook.from_filelike(file)
    merges = _ODS_CONTENT not in archive.namelist()  # the reader knows those of XLSX only
    return [
        Tab(
            tab.name,
            _rows_of(workbook.get_sheet_by_name(tab.name, load_merged_cells=merges), merges),
            hidden=tab.visible != SheetVisibleEnum.Visible,
        )
        for tab in workbook.sheets_metadata
        if tab.typ == SheetTypeEnum.WorkSheet
    ]


def _rows_of(sheet: CalamineSheet, merges: bool) -> Rows:
    text_of = lru_cache(maxsize=4096, typed=True)(_cell_text)
    rows = [list(map(text_of, row)) for row in sheet.to_python(skip_empty_area=False)]
    for (top, column), (bottom, _) in sheet.merged_cell_ranges if merges else ():
        for above, row in pairwise(rows[index] for index in range(top, min(bottom + 1, len(rows)))):
            if column >= len(row) or row[column] or not above[column]:
                break
            row[column] = Merged(above[column])
    return rows


def _xlsx_extents(xml: bytes) -> Iterator[tuple[int, int]]:
    row = height = width = 0
    _, *parts = _XLSX_ROW.split(xml)
    for attributes, content in zip(parts[::2], parts[1::2], strict=True):
        # A row or a cell that does not give its place comes next after the one before.
        numbered = _XLSX_NUMBER.search(attributes)
        row = int(numbered[1]) if numbered else row + 1
        if cells := _XLSX_CELL.findall(content):
            letters, numbers = zip(*cells, strict=True)
            unplaced = letters.count(b"")
            if unplaced:
                unplaced += content.count(b"/>")
            width = max(width, max(map(_column_number, letters)) + unplaced)
            height = max(height, row, *(int(number or 0) for number in set(numbers)))
    yield height, width


@lru_cache(maxsize=1024)
def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(letters.upper()[::-1]))


def _ods_extents(xml: bytes) -> Iterator[tuple[int, int]]:
    row = column = height = width = 0
    for match in _ODS_TAG.finditer(xml):
        tag, attributes = match[1], match[2] or b""
        repeat = _ODS_REPEAT.search(attributes) if b"repeated" in attributes else None
        times = int(repeat[1]) if repeat else 1
        if tag == b"table":
            yield height, width
            row = height = width = 0
        elif tag == b"table-row":
            row, column = row + times, 0
        else:
            column += times
            if b"value" in attributes or b"formula" in attributes:
                height, width = row, max(width, column)
    yield height, width


def _cell_text(cell: object) -> str:
    if isinstance(cell, str):
        return cell.strip()
    if isinstance(cell, bool):
        return "yes" if cell else "no"
    # A spreadsheet shows 15 digits, and hides the noise of its sums beyond them.
    return f"{cell:.15g}" if isinstance(cell, int | float) else Date(cell)
