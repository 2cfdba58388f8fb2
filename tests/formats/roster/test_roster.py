import csv
import datetime as dt
import io
import math
import re
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from combat.engine.errors import Refused
from combat.engine.sheets.units import read_stats
from combat.formats.roster import writing
from combat.formats.roster.game_columns import RosterUnit
from combat.formats.roster.rows import normalised
from combat.formats.roster.writing import roster_template, write_roster
from combat.formats.spreadsheets import tabs
from combat.formats.spreadsheets.tabs import MAX_BYTES, MAX_ROWS
from combat.play.campaign.library import MAX_LIBRARY_UNITS
from combat.rulesets import all_rulesets
from tests.formats.roster.sheets import WCRPG, as_ods, as_text, as_xlsx, faults_of, read, units_of

EXAMPLE = (Path(__file__).parents[3] / "examples/skirmish-roster.csv").read_text("utf-8")
ROWS = list(csv.reader(io.StringIO(EXAMPLE)))

every_game = pytest.mark.parametrize("rules", all_rulesets().values(), ids=list(all_rulesets()))
both_formats = pytest.mark.parametrize("form", ["csv", "xlsx"])


def test_a_row_is_a_template_with_changes_or_a_whole_sheet():
    sergeant, marines, renee, *_ = units_of(EXAMPLE)
    assert (sergeant.sheet["hp"], sergeant.sheet["marksmanship"]) == (95, 60)
    assert (marines.count, marines.side, marines.group) == (4, "Concord", "First section")
    weapons = [{"name": "Long rifle", "damage": 45}]
    assert renee.sheet == {"hp": 80, "marksmanship": 55, "weapons": weapons}
    assert renee.notes == "Wanted in three systems, alive"


def rewritten(workbook, change):
    """A workbook with the XML of its first sheet changed."""
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(workbook)) as old, zipfile.ZipFile(file, "w") as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if "sheet1" in name else old.read(name))
    return file.getvalue()


def with_last_row(row):
    return rewritten(
        as_xlsx(A=ROWS), lambda xml: xml.replace(b"</sheetData>", row + b"</sheetData>")
    )


SAVED = {
    "bom": EXAMPLE.encode("utf-8-sig"),
    "windows": EXAMPLE.encode("cp1252"),
    "unicode text": as_text(ROWS, "\t").decode().encode("utf-16"),
    "markdown": "\n".join(f"| {' | '.join(row)} |" for row in [ROWS[0], [":---"] * 11, *ROWS[1:]]),
    "sections": as_text([ROWS[0], ["Ours"], *ROWS[1:3], ["Theirs", ""], *ROWS[3:], ["2nd draft"]]),
    "old line ends": EXAMPLE.replace("\n", "\r"),
    "semicolons": b"sep=;\r\n" + as_text(ROWS, ";"),
    "pasted": as_text(ROWS, "\t"),
    "title and gaps": as_text([["My army, third draft"], [], ROWS[0], [""] * 11, *ROWS[1:], []]),
    "reordered": as_text([row[::-1] for row in ROWS]),
    "margins": as_text([["", *(f" {cell} " for cell in row), ""] for row in ROWS]),
    "headings again": as_text([*ROWS[:3], ROWS[0], *ROWS[3:]]),
    "totals": as_text([*ROWS, ["Total", "", "13", "", "", "", "175"]]),
    "other words": EXAMPLE.replace("Name,Template,Count,Side", "UNIT,Based on,Qty (men),faction"),
    "an empty column": as_text([[*ROWS[0], "Remarks"], *([*row, ""] for row in ROWS[1:])]),
    "wrapped name": as_text([[cell.replace(" Okoro", "\nOkoro") for cell in row] for row in ROWS]),
    "dashes and decimals": EXAMPLE.replace(",95,,", ",95.0,-,").replace(",80,", ',"80,00",'),
    "xlsx": as_xlsx(Units=ROWS),
    "tabs": as_xlsx(Cover=[["Our campaign"]], Ours=ROWS[:3], Theirs=[ROWS[0], *ROWS[3:]]),
    "formatted to the end": with_last_row(b'<row r="1048576"><c r="XFD1048576" s="0"/></row>'),
    "ods": as_ods(ROWS),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_sheet_reads_the_same_however_it_was_saved(way):
    assert units_of(SAVED[way]) == units_of(EXAMPLE)


def test_all_that_is_passed_over_is_reported():
    assert "above the headings: row 1" in read(SAVED["title and gaps"]).remarks[0]
    assert "describing no unit: row 7" in " ".join(read(SAVED["totals"]).remarks)
    assert "Cover has no Name column" in read(SAVED["tabs"]).remarks[0]
    roster = read("Name,,Pionts\nMarine,left over,")
    assert roster.headings == {"Name": "Name", "Pionts": ""}
    assert roster.remarks == ["Not read, having no heading: column B."]


def test_merged_cells_hold_for_every_row_that_they_cover():
    def army(sheet):
        rows = [["Side", "Name", "HP", "Weapon"], ["", "", "", "Rifle"], ["", "", "", "Knife"]]
        for index, row in enumerate([*rows, ["", "Bo", 7]]):
            sheet.write_row(index, 0, row)
        for cells, text in {"A2:A4": "Red", "B2:B3": "Anka", "C2:C3": "44"}.items():
            sheet.merge_range(cells, text)

    anka, bo = units_of(as_xlsx(Army=army))
    assert (anka.side, len(anka.sheet["weapons"]), bo.side) == ("Red", 2, "Red")
    assert read("Name,Side\nMarine,Red\nMedic,").remarks == ["No side is given for: Medic."]


def test_the_gm_can_say_what_a_heading_means():
    sheet = "Wer,Leben\nAnka,44"
    assert "no column is headed Name" in faults_of(sheet)[0]
    assert units_of(sheet, Wer="Name", Leben="HP") == [RosterUnit("Anka", {"hp": 44})]


def test_weapons_may_go_on_rows_below_or_by_name_alone():
    (unit,) = units_of("Name,HP,Weapon,Damage\nAnka,44,Sling,9\n,,Axe,30\n,,carbine,")
    armed = [(weapon["name"], weapon["damage"]) for weapon in unit.sheet["weapons"]]
    assert armed == [("Sling", 9), ("Axe", 30), ("Carbine", 40)]


@pytest.mark.parametrize("written", ["1200", '"1,200"', "1.200", "1 200", "1\u202f200", "1.2E+3"])
def test_numbers_are_read_as_people_write_them(written):
    assert units_of(f"Name,HP\nOgre,{written}")[0].sheet == {"hp": 1200}


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("X,,many,,", r"row 3, column C \(HP\): 'many' is not a number"),
        ("X,,1.5,,", r"row 3, column C \(HP\): '1.5' is not a whole number"),
        ("X,,1.000,,", r"row 3, column C \(HP\): '1.000' could be 1000 or 1;"),
        ("X,,0,,", r"row 3, column C \(HP\): 0 is too low"),
        ("X,marnie,,,", r"row 3, column B \(Template\): .* did you mean 'Marine'"),
        ("X,-,,,", r"row 3, column B \(Template\): 'X' needs a template or stats"),
        (",,5,,", r"row 3, column A \(Name\): the name is missing"),
        ("X,,#REF!,,", r"row 3, column C \(HP\): '#REF!' is a formula's error"),
        ("X,,70/60,,", r"row 3, column C \(HP\): HP must be 0 to 60, not 70"),
        ("X,,5,,2", r"row 3, column E \(Track: luck\): 'luck' is not one of its tracks"),
        ("Smith, John,,5,,,2", "row 3: it has more cells than headings"),
    ],
)
def test_a_bad_row_names_its_row_column_and_cause_and_nothing_is_taken(row, message):
    (fault,) = faults_of(f"Name,Template,HP,Weapon damage,Track: luck\nGood,marine,,,\n{row}")
    assert re.match(message, fault)


def test_every_bad_cell_is_listed_at_once():
    assert faults_of("Name,HP,HD\nA,x,y\nB,1,1\nC,x,1\nD,z,1") == [
        "row 2, column B (HP): 'x' is not a number (likewise row 4, row 5 ('z'))",
        "row 2, column C (HD): 'y' is not a number",
    ]
    assert "column B (HP) already gives HP" in faults_of("Name,HP,hp\nA,1,2")[0]


def test_a_cell_that_became_a_date_is_refused():
    (fault,) = faults_of(as_xlsx(Army=[["Name", "HP"], [dt.date(2030, 3, 1), 5]]))
    assert fault.startswith("Army, row 2, column A (Name): '2030-03-01' was made a date")


def far_corner(sheet):
    sheet.write("A1", "Name")
    sheet.write("XFD1048576", "stray")


UNREADABLE = {
    "is empty": b"\n,,\n",
    "no units under them": b"Name,HP\n",
    "not a text file": b"%PDF-1.7\n\0\1",
    "not text in UTF-8, UTF-16": "Name,HP\nZoë,4".encode("utf-16")[:-1],
    "row 2 has a stray quotation mark": b'"Name","HP"\n"Anka,4\nBo,5',
    "not a readable XLSX or ODS": as_xlsx(Units=ROWS)[:900],
    "stray value far below": as_xlsx(A=far_corner),
    "10,000,000 cells": with_last_row(b'<row r="40000">' + b"<c><v>1</v></c>" * 300 + b"</row>"),
    "past 200,000 rows": as_ods(ROWS, repeats=10**9),
    "reaches past": b"Name\n" + b"Marine\n" * MAX_ROWS,
    "more than 16,384 columns": b"Name" + b",x" * 20_000,
    "larger than 64 MB": b" " * (MAX_BYTES + 1),
}


@pytest.mark.parametrize("cause", UNREADABLE)
def test_a_file_that_cannot_be_read_says_why(cause):
    with pytest.raises(Refused, match=cause):
        read(UNREADABLE[cause])


@settings(max_examples=150)
@given(
    st.integers(0, 2500), st.integers(0, 6), st.sampled_from([b"", b"9", b"0", b"<", b'"', b"Z"])
)
def test_a_damaged_workbook_is_read_or_refused_and_never_crashes(start, length, text):
    damaged = rewritten(SAVED["xlsx"], lambda xml: xml[:start] + text + xml[start + length :])
    with suppress(Refused):
        roster = read(damaged)
        assert bool(roster.units) != bool(roster.faults)


@every_game
@both_formats
def test_every_ready_made_unit_exports_and_imports_unchanged(rules, form):
    units = []
    for template in rules.templates():
        counters = rules.counters(read_stats(rules, template.sheet))
        worn = {key: each.maximum // 3 for key, each in counters.items()}
        unit = RosterUnit(template.name, template.sheet, worn, 3, "A", notes=template.description)
        units.append(normalised(unit, rules))
    roster = read(write_roster(units, rules, form), rules)
    assert (roster.faults, roster.remarks, roster.units) == ([], [], units)
    assert all(roster.headings.values())


@every_game
@both_formats
def test_the_template_imports_as_it_is(rules, form):
    assert {unit.side for unit in units_of(roster_template(rules, form), rules)} == {
        "Allies",
        "Enemies",
    }


awkward = st.text("=+-@'\",;| –aZ1é\xa0🚀_x0", min_size=1, max_size=8).filter(str.strip)
awkward |= st.sampled_from(['"', "ditto", "None", "GM", "#N/A", "'None", "Rifle, Knife", "Marine"])


@both_formats
@settings(max_examples=60)
@given(awkward, st.text("=a\n\t \"'", max_size=6))
def test_any_text_survives_an_export_and_none_is_a_formula(form, name, notes):
    sheet = {"weapons": [{"name": name.strip().replace("\xa0", " ")}, {"name": "=cmd()"}]}
    unit = normalised(RosterUnit(name, sheet, player=name, group=name, notes=notes), WCRPG)
    data = write_roster([unit, unit], WCRPG, form)
    assert units_of(data) == [unit, unit]
    if form == "csv":
        cells = list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))[1]
        assert not any(cell.lstrip().startswith(tuple("=+-@")) for cell in cells)
    else:
        assert b"<f>" not in zipfile.ZipFile(io.BytesIO(data)).read("xl/worksheets/sheet1.xml")


@both_formats
def test_an_export_too_wide_to_import_puts_weapons_on_rows_of_their_own(form, monkeypatch):
    weapons = [{"name": f"Gun {number}", "damage": number} for number in range(20)]
    units = [
        normalised(RosterUnit("Ship", {"weapons": weapons[:n]}), WCRPG)
        for n in (20, 0, 3, *[1] * 9)
    ]
    for module in (writing, tabs):
        monkeypatch.setattr(module, "MAX_CELLS", 2000)
    assert units_of(write_roster(units, WCRPG, form)) == units


def test_a_full_library_with_its_headings_is_within_the_limits_of_a_roster():
    sample = [
        RosterUnit(each.name, each.sheet, notes=each.description) for each in WCRPG.templates()
    ]
    headings, *rows = write_roster(sample, WCRPG, "csv").splitlines(keepends=True)
    data = headings + b"".join(rows) * math.ceil(MAX_LIBRARY_UNITS / len(rows))
    (tab,) = tabs.read_tabs(data, len)
    assert len(tab.rows) > MAX_LIBRARY_UNITS
