"""Spreadsheets as GMs save them, and what reading them gives."""

import csv
import io
import zipfile
from xml.sax.saxutils import escape

import xlsxwriter

from combat.formats.roster.reading import read_roster
from combat.rulesets import find_ruleset

WCRPG, SOLAR_BLADES, ALTERED_REALMS = map(find_ruleset, ["wcrpg", "solar_blades", "altered_realms"])


def as_text(rows, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue().encode()


def as_xlsx(**tabs):
    file = io.BytesIO()
    options = {"strings_to_numbers": True, "default_date_format": "d-mmm"}
    with xlsxwriter.Workbook(file, options) as workbook:
        for name, content in tabs.items():
            sheet = workbook.add_worksheet(name)
            sheet.format = workbook.add_format
            if callable(content):
                content(sheet)
            else:
                for index, row in enumerate(content):
                    sheet.write_row(index, 0, row)
    return file.getvalue()


def as_ods(rows, repeats=1):
    def cell(text):
        if text.startswith("<"):
            return text
        if text.isdecimal():
            return f'<table:table-cell office:value-type="float" office:value="{text}"/>'
        words = f'office:value-type="string"><text:p>{escape(text)}</text:p></table:table-cell>'
        return f"<table:table-cell {words if text else '/>'}"

    start = f'<table:table-row table:number-rows-repeated="{repeats}">'
    table = "".join(f"{start}{''.join(map(cell, row))}</table:table-row>" for row in rows)
    padding = (
        '<table:table-row table:number-rows-repeated="1048000">'
        '<table:table-cell table:number-columns-repeated="16384"/></table:table-row>'
    )
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="Units">{table}{padding}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return file.getvalue()


def read(data, rules=WCRPG, **meanings):
    return read_roster(data if isinstance(data, bytes) else data.encode(), rules, meanings)


def units_of(data, rules=WCRPG, **meanings):
    roster = read(data, rules, **meanings)
    assert roster.faults == []
    return roster.units


def faults_of(data, rules=WCRPG):
    roster = read(data, rules)
    assert roster.units == []
    return [str(fault) for fault in roster.faults]
