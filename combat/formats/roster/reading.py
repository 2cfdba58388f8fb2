"""Reads a whole roster into units, naming each fault by row and column."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from combat.engine.errors import Refused
from combat.engine.ruleset import Ruleset
from combat.engine.sheets.scalars import plain, quoted
from combat.engine.sheets.units import read_stats
from combat.formats.roster.findings import Findings, RosterFault
from combat.formats.roster.game_columns import Meaning, RosterUnit
from combat.formats.roster.rows import UnitMaker
from combat.formats.roster.table import SECTIONS, Table
from combat.formats.spreadsheets.tabs import Tab, read_tabs

_ROWS_ABOVE_HEADINGS = 50
_LEAD_IN = re.compile(r"^(?:(?:aboard|on_board|inside|on|in)_)?(?:the_)?")


class Roster(Struct):
    """With any `faults` it has no units: a roster is taken whole or not at all."""

    units: list[RosterUnit]
    faults: list[RosterFault]
    headings: dict[str, str]
    """Each heading in the file and the column that it was read as, or "" if it was not used."""
    doubts: dict[str, str]
    """For an unused heading that might have meant something, why it was not taken so."""
    remarks: list[str]
    """What was passed over, or read in a way that the GM should know of."""


class _Listed(NamedTuple):
    tab: str
    row: int
    unit: RosterUnit


def read_roster(data: bytes, rules: Ruleset[Any], meanings: Mapping[str, str] = {}) -> Roster:
    """`meanings` says which column a heading stands for, where the GM has chosen; "" for none."""
    reader = _Reader(rules, meanings)
    findings = reader.findings
    tabs = [tab for tab in read_tabs(data, reader.score) if any(map(any, tab.rows))]
    if not tabs:
        raise Refused("the sheet is empty")
    tables = [tab for tab in tabs if not tab.hidden and reader.has_units(tab)] or tabs[:1]
    for tab in tabs:
        if any(tab is table for table in tables):
            reader.read(tab)
        else:
            why = "is hidden" if tab.hidden else "has no Name column"
            findings.remark(f"The tab {tab.name} {why}, so it was not read")
    units = [] if findings.faulty else reader.with_craft_names()
    if not units and not findings.faulty:
        raise Refused("the sheet has headings but no units under them")
    if any(unit.side for unit in units):
        for unit in units:
            if not unit.side and not unit.aboard:
                findings.remark("No side is given for", unit.name)
    faults = findings.faults()
    return Roster(
        [] if faults else units, faults, reader.headings, reader.doubts, findings.remarks()
    )


class _Reader:
    def __init__(self, rules: Ruleset[Any], chosen: Mapping[str, str]) -> None:
        self.rules, self.chosen = rules, chosen
        self.findings = Findings()
        self.maker = UnitMaker(rules, self.findings)
        self.meanings = cache(self._meanings)
        self.listed: list[_Listed] = []
        self.headings: dict[str, str] = {}
        self.doubts: dict[str, str] = {}

    def _meanings(self, heading: str) -> list[Meaning]:
        return self.maker.columns.meanings(self.chosen.get(heading) or heading)

    def score(self, row: list[str]) -> int:
        return len({each[0].column.heading for cell in row[:500] if (each := self.meanings(cell))})

    def headings_row(self, tab: Tab) -> int:
        top = tab.rows[:_ROWS_ABOVE_HEADINGS]
        return max(range(len(top)), key=lambda i: (self.score(top[i]), sum(map(bool, top[i])), -i))

    def has_units(self, tab: Tab) -> bool:
        found = (each for cell in tab.rows[self.headings_row(tab)] for each in self.meanings(cell))
        return any(each.column.heading in ("Name", "Template") for each in found)

    def read(self, tab: Tab) -> None:
        self.findings.tab, top = tab.name, self.headings_row(tab)
        for index in range(top):
            if any(tab.rows[index]):
                self.findings.remark("Not read, being above the headings", f"row {index + 1}")
        table = Table(tab.rows, top, self.maker, self.chosen)
        self.listed += [_Listed(tab.name, row, unit) for row, unit in table.units()]
        layout = table.layout
        for index, key in layout.keys.items():
            self.headings[key] = layout.read[index].column.heading if index in layout.read else ""
            if index in layout.doubts:
                self.doubts[key] = layout.doubts[index]
        if table.section:
            self.headings[SECTIONS] = table.section_column.heading if table.section_column else ""
        self.findings.tab = ""

    def with_craft_names(self) -> list[RosterUnit]:
        """The units, with each craft that they are aboard named as it is listed."""
        if not any(each.unit.aboard or each.unit.fight for each in self.listed):
            return [each.unit for each in self.listed]
        named = {plain(unit.name) or unit.name: unit for _, _, unit in self.listed}
        named |= {unit.name: unit for _, _, unit in self.listed}
        return [self._with_craft_name(each, named) for each in self.listed]

    def _with_craft_name(self, listed: _Listed, named: dict[str, RosterUnit]) -> RosterUnit:
        unit = listed.unit
        place = unit.aboard or unit.fight or ""
        spellings = place, plain(place), _LEAD_IN.sub("", plain(place), count=1)
        host = next((named[each] for each in spellings if each in named), None)
        if host is None:
            if unit.aboard:
                self.findings.remark(
                    "Some units are aboard a craft that is not listed", unit.aboard
                )
            return unit
        if host is unit:
            return replace(unit, aboard=None)
        if self.rules.profile(read_stats(self.rules, host.sheet)).form == "craft":
            # A column of places may name fights for some units, and craft for others.
            return replace(unit, aboard=host.name, fight=unit.fight if unit.aboard else None)
        if unit.aboard:
            self.findings.tab = listed.tab
            cause = "is not a craft, so nobody can be aboard it; give it a craft's Template or Kind"
            self.findings.fault(listed.row, "", f"{quoted(host.name)} {cause}")
        return unit
