"""Collects the faults and remarks of reading a roster: each once, however many rows have it."""

import re

from msgspec import Struct

from combat.engine.errors import Refused

MAX_FINDINGS = 100
MAX_FAULTY_CELLS = 2000

_NAMED = 8
_VALUE = re.compile(r"""^(?:'(?:[^'\\]|\\.)*'|"[^"]*"|-?\d+)(?= )""")


class ColumnFault(Refused):
    """A fault of a row that lies in one column, given by its heading."""

    def __init__(self, cause: str, heading: str) -> None:
        super().__init__(cause)
        self.heading = heading


class RosterFault(Struct, frozen=True):
    tab: str
    row: int
    column: str
    """Such as "C (Size)". It is empty when the whole row is at fault."""
    cause: str
    likewise: str = ""
    """The other rows that have it, such as "row 4 ('Large'), row 9 and 12 more"."""

    def __str__(self) -> str:
        place = [self.tab, f"row {self.row}", self.column and f"column {self.column}"]
        others = self.likewise and f" (likewise {self.likewise})"
        return f"{', '.join(filter(None, place))}: {self.cause}{others}"


def _first_few(names: list[str]) -> str:
    more = len(names) - _NAMED
    return ", ".join(names[:_NAMED]) + (f" and {more:,} more" if more > 0 else "")


class Findings:
    def __init__(self) -> None:
        self.tab = ""
        self.faulty = 0
        self._faults: dict[tuple[str, str, str], list[tuple[int, str]]] = {}
        self._remarks: dict[str, dict[str, None]] = {}

    def fault(self, row: int, column: str, cause: str) -> None:
        """Causes that differ only in the value with which they start are one fault."""
        self.faulty += 1
        self._faults.setdefault((self.tab, column, _VALUE.sub("", cause)), []).append((row, cause))

    def remark(self, text: str, subject: str = "") -> None:
        """All the subjects of one remark are listed after it."""
        subjects = self._remarks.setdefault(f"{self.tab}: {text}" if self.tab else text, {})
        if subject:
            subjects[subject] = None

    def faults(self) -> list[RosterFault]:
        faults = []
        for (tab, column, shared), ((row, cause), *rest) in self._faults.items():
            others = [
                f"row {number}" + ("" if its == cause else f" ({its.removesuffix(shared)})")
                for number, its in rest
            ]
            faults.append(RosterFault(tab, row, column, cause, _first_few(others)))
        return faults[:MAX_FINDINGS]

    def remarks(self) -> list[str]:
        return [
            f"{text}: {_first_few(list(subjects))}." if subjects else f"{text}."
            for text, subjects in list(self._remarks.items())[:MAX_FINDINGS]
        ]
