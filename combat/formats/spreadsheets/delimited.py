"""Reads CSV and pasted cells into rows of text."""

import csv
import io
import re
from collections.abc import Callable, Iterator

from combat.engine.errors import Refused

_DELIMITERS = "\t,;|"
_TOP_LINES = 50


def read_rows(text: str, score: Callable[[list[str]], int]) -> Iterator[list[str]]:
    """`score` says how much a row looks like the headings, which settles the delimiter."""
    top = text[:100_000].splitlines()[:_TOP_LINES]

    def delimiter_score(delimiter: str) -> tuple[int, int]:
        rows = (line.split(delimiter) for line in top)
        return max(((score(row), len(row)) for row in rows), default=(0, 0))

    delimiter = max(_DELIMITERS, key=delimiter_score)
    if not re.match(rf'"[^"]*"[{delimiter}]"', text):
        text = _quote_typed_marks(text, delimiter)
    lines, number = io.StringIO(text, newline=""), 0
    try:
        for row in csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True):
            number += 1
            yield list(map(str.strip, row))
    except csv.Error as error:
        raise Refused(f"row {number + 1} has a stray quotation mark ({error})") from None


def _quote_typed_marks(text: str, delimiter: str) -> str:
    """Keeps the quotation marks that a person typed, which would swallow the rows below them.

    A program that quotes its headings too has written none of those.
    """
    edge = rf"{delimiter}\r\n"
    if delimiter == "\t":
        # A spreadsheet quotes a copied cell only for a line break, a quotation mark or a comma.
        enclosed = r'"(?=[^"\t\r\n,;]*+(?:""|[\r\n,;]))(?!\s*+"(?!"))(?:[^"\t]|"")*+"'
    else:
        # Neither of its marks may stand alone in a cell, as a ditto mark does.
        enclosed = rf'"(?![{edge}][^"]*+(?<=[{edge}])")(?:[^"]|"")*+(?<![{delimiter}])"'
        enclosed += rf'|"[^"{edge}][^"\r\n]*+"'
    cell = re.compile(rf'(?<![^{edge}]) *+(?:({enclosed}) *+(?![^{edge}])|("[^{edge}]*+))')
    return cell.sub(lambda found: found[1] or '"' + found[2].replace('"', '""') + '"', text)
