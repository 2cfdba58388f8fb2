"""Takes a column that is no stat of the game for a skill, a counter or a note."""

import re
from collections.abc import Collection, Sequence
from typing import Any

from combat.engine.errors import Refused
from combat.engine.sheets.scalars import plain
from combat.engine.state import OwnCounter, OwnNote, OwnSkill
from combat.formats.roster.cells import Share, read_cell
from combat.formats.roster.game_columns import Column, extra

_SPENT = re.compile(
    r"(?:^|_)(?:luck|sanity|stress|fate|mana|ammo|ammunition|grenades|charges|uses|slots|rations"
    r"|fuel|medkits|supplies|durability|(?<!experience_)points)(?:_|$)"
)
_ONLY_WRITTEN_DOWN = re.compile(
    r"^$|(?:^|_)(?:xp|exp|experience|credits|money|gold|cost|price|age|height|weight|level|rank"
    r"|id|no|page|year|ac|cr)(?:_|$)"
)
_WITH_ATTRIBUTE = re.compile(r"(.+?) ?\(([^()]+)\)")


def guess_column(name: str, cells: Collection[str], *, only_note: bool) -> Column:
    """Raises `Refused` if the cells will not even do as notes."""
    counter, skill, note = (extra(sort, name) for sort in ("counter", "skill", "note"))
    if not only_note:
        counted = _values(cells, counter)
        if counted and (_SPENT.search(plain(name)) or any(isinstance(v, Share) for v in counted)):
            return counter
        if _values(cells, skill) and not _ONLY_WRITTEN_DOWN.search(plain(name)):
            return skill
    for text in cells:
        read_cell(text, note)
    return note


def _values(cells: Collection[str], column: Column) -> list[Any]:
    """None at all, if any cell is not a plain value of the column."""
    try:
        values = [value for text in cells if (value := read_cell(text, column)) is not None]
    except Refused:
        return []
    is_plain = all(
        isinstance(v, int) or (isinstance(v, Share) and v.left <= v.full) for v in values
    )
    return values if is_plain else []


def put_extras(
    sheet: dict[str, Any], cells: dict[tuple[str, str], Any], attributes: Sequence[str]
) -> dict[str, float]:
    """Adds a row's cells to its sheet. Returns what is left of counters given as 3/5."""
    left = {}
    for (sort, name), value in cells.items():
        item: dict[str, Any] = {"name": name}
        if sort == "skill":
            item = _skill(name, attributes) | {"value": value}
        elif sort == "note":
            item["text"] = value
        elif isinstance(value, Share):
            left[name], item["maximum"] = value
        else:
            item["maximum"] = value
        within = f"own_{sort}s"
        others = [each for each in sheet.get(within, ()) if each["name"] != item["name"]]
        sheet[within] = [*others, item]
    return left


def _skill(heading: str, attributes: Sequence[str]) -> dict[str, Any]:
    """In "Stealth (Agility)" or "Stealth (Agi)", the brackets give its attribute."""
    if (parts := _WITH_ATTRIBUTE.fullmatch(heading)) and len(start := plain(parts[2])) > 2:
        found = [each for each in attributes if plain(each).startswith(start)]
        if len(found) == 1:
            return {"name": parts[1], "attribute": found[0]}
    return {"name": heading}


def cells_of(stats: Any) -> dict[tuple[str, str], Any]:
    """A sheet's skills, counters and notes, by the sort and the name of their columns."""
    skills: Sequence[OwnSkill] = stats.own_skills
    counters: Sequence[OwnCounter] = stats.own_counters
    notes: Sequence[OwnNote] = stats.own_notes
    return {
        **{("skill", each.label): each.value for each in skills},
        **{("counter", each.name): each.maximum for each in counters},
        **{("note", each.name): each.text for each in notes},
    }
