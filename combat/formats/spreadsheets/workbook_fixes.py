"""Rewrites the cells of a workbook that its reader would lose, misread or fail on.

A formula's error and a percentage become the text that the spreadsheet shows. A number too large
for a date loses its format.
"""

import re

_STYLE = re.compile(rb"<(?:\w+:)?xf\b([^<>]*)>")
_FORMAT = re.compile(rb"<(?:\w+:)?numFmt\b([^<>]*)>")
_FORMAT_ID = re.compile(rb'numFmtId="(\d+)"')
_LITERALS = re.compile(rb"&quot;.*?&quot;|\\.")
_BUILT_IN_PERCENTS = (b"9", b"10")

_HUGE = re.compile(rb"<v>-?(?:\d{9}|[\d.]++[eE]\+?\d)")
_STYLED_NUMBER = re.compile(
    rb'(?P<start><c\b[^<>]*?) s="(?P<style>\d+)"(?: t="n")?>'
    rb"(?:<f\b[^<>]*+(?<=/)>|<f\b[^<>]*+>[^<]*+</f>)?<v>(?P<number>-?[\d.]+(?:[eE][+-]?\d+)?)</v>"
)
_ODS_CELL = re.compile(rb'<table:table-cell\s[^<>]*?value-type="(?:error|percentage)"[^<>]*>')
_ODS_VALUE = re.compile(rb'\s(?:office|calcext):[\w-]*value[\w-]*="[^"]*"')


def percent_styles(styles: bytes) -> set[bytes]:
    """The numbers of an XLSX workbook's styles that show a percentage."""
    formats = set(_BUILT_IN_PERCENTS)
    for attributes in _FORMAT.findall(styles):
        if b"%" in _LITERALS.sub(b"", attributes):
            formats.update(_FORMAT_ID.findall(attributes))
    listed = _STYLE.findall(styles.partition(b"cellXfs")[2].partition(b"cellXfs")[0])
    return {
        b"%d" % number
        for number, attributes in enumerate(listed)
        if formats.intersection(_FORMAT_ID.findall(attributes))
    }


def fix_xlsx_cells(xml: bytes, percents: set[bytes]) -> bytes:
    def fix(cell: re.Match[bytes]) -> bytes:
        number = float(cell["number"])
        if cell["style"] in percents:
            return b'%s t="str"><v>%.15g%%</v>' % (cell["start"], number * 100)
        return cell[0] if abs(number) < 10**8 else b"%s><v>%s</v>" % (cell["start"], cell["number"])

    xml = xml.replace(b' t="e"', b' t="str"')
    return _STYLED_NUMBER.sub(fix, xml) if percents or _HUGE.search(xml) else xml


def fix_ods_cells(xml: bytes) -> bytes:
    def fix(cell: re.Match[bytes]) -> bytes:
        return _ODS_VALUE.sub(b"", cell[0]).replace(
            b"-cell", b'-cell office:value-type="string"', 1
        )

    return _ODS_CELL.sub(fix, xml)
