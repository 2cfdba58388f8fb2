"""Decides what each column of a roster holds: by its heading, or in doubt by its cells."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import count, pairwise

from msgspec.structs import replace

from combat.engine.errors import Refused
from combat.engine.sheets.scalars import name_key, plain, quoted
from combat.engine.state import MAX_EXTRAS, MAX_LABEL
from combat.formats.roster.cells import DITTO_MARKS, read_cell
from combat.formats.roster.extras import guess_column
from combat.formats.roster.game_columns import Column, Meaning, current, extra, numbered
from combat.formats.roster.rows import UnitMaker
from combat.formats.spreadsheets.tabs import column_letters

MAX_COLUMNS = 16_384

_SAMPLE_ROWS = 1000
_LARGEST_LIKELY_COUNT = 100
_FULL = re.compile(r"max(?:imum)?\.? (.+)|(.+?) \(?max(?:imum)?\)?", re.IGNORECASE)
_BY_TRUST = ("own", "synonym", "doubtful")


class Layout:
    """`chosen` is what the GM has said that headings mean, by their `keys`; "" for nothing."""

    def __init__(
        self,
        headings: list[str],
        rows: Sequence[list[str]],
        maker: UnitMaker,
        chosen: Mapping[str, str],
    ) -> None:
        if len(headings) > MAX_COLUMNS:
            raise Refused(f"the sheet has more than {MAX_COLUMNS:,} columns")
        self.headings, self.maker = headings, maker
        self._all_rows = [row for row in rows if len(row) - row.count("") > 1] or rows
        self.rows = self._all_rows[:_SAMPLE_ROWS]
        self.labels = [f"{column_letters(i)} ({h[:40]})" for i, h in enumerate(headings)]
        times = Counter(headings)
        self.keys = {
            index: f"{heading}, column {column_letters(index)}" if times[heading] > 1 else heading
            for index, heading in enumerate(headings)
            if heading
        }
        self.read: dict[int, Meaning] = {}
        self.doubts: dict[int, str] = {}
        """Why a column was not read, though its heading means something."""
        self.repeats: dict[int, int] = {}
        """Each column that has the very heading of an earlier one, and that one."""
        self._outranked: dict[int, str] = {}
        self._first: dict[tuple[str, str, str], int] = {}
        self._settle(chosen)
        self._number_items()
        self._pair_maximums()
        self.guessed: list[int] = []
        """The columns that were taken for skills, counters and notes."""
        self._keep_the_rest([index for index, key in self.keys.items() if key not in chosen])
        self.read = dict(sorted(self.read.items()))

    def index_of(self, heading: str) -> int | None:
        return next((i for i, each in self.read.items() if each.column.heading == heading), None)

    def _settle(self, chosen: Mapping[str, str]) -> None:
        """The surest headings have first pick, and names are settled before what refers to them."""
        meanings = self.maker.columns.meanings
        candidates = {
            index: [replace(each, trust="own") for each in meanings(chosen[key])[:1]]
            if key in chosen
            else meanings(self.headings[index])
            for index, key in self.keys.items()
        }
        for trust in _BY_TRUST:
            trusted = [
                (i, each) for i in candidates for each in candidates[i] if each.trust == trust
            ]
            # A column that can have a stat to itself takes that, before it shares another.
            for sharing in (False, True):
                for index, meaning in sorted(trusted, key=lambda o: o[1].column.heading != "Name"):
                    if index not in self.read:
                        self._try_meaning(index, meaning, sharing=sharing)
        self.read = dict(sorted(self.read.items()))
        doubts = self._outranked | self.doubts
        self.doubts = {index: doubts[index] for index in doubts.keys() - self.read.keys()}

    def _try_meaning(self, index: int, meaning: Meaning, *, sharing: bool) -> None:
        column = meaning.column
        place = column.part, column.within, column.field
        other = self._first.get(place, index)
        if other != index and not self._may_share(index, meaning, other, sharing=sharing):
            self._outranked[index] = f"column {self.labels[other]} gives {column.heading}"
        elif meaning.trust == "doubtful" and (doubt := self._doubt(index, meaning)):
            if not meaning.heading.pattern:
                self.doubts.setdefault(index, doubt)
        else:
            self.read[index] = meaning
            self._first.setdefault(place, index)

    def _may_share(self, index: int, meaning: Meaning, other: int, *, sharing: bool) -> bool:
        """HP and Hull may give one stat, and each weapon has a Damage, but there is one Name."""
        same = [re.sub(r"[\d_]", "", plain(self.headings[each])) for each in (index, other)]
        if meaning.column.part == "item":
            return same[0] == same[1] or not meaning.heading.pattern
        if meaning.trust == "own" and (meaning.column.part == "unit" or same[0] == same[1]):
            self.repeats[index] = other
        return index in self.repeats or (sharing and meaning.column.part != "unit")

    def _cells(self, index: int | None) -> list[str]:
        if index is None:
            return []
        return [row[index] for row in self.rows if index < len(row) and row[index]]

    def _doubt(self, index: int, meaning: Meaning) -> str:
        """Why the column's cells do not bear out this meaning; empty if most of them do."""
        column, cells = meaning.column, self._cells(index)
        values, doubts = [], []
        for text in dict.fromkeys(cells):
            try:
                value = read_cell(text, column)
            except Refused as refusal:
                doubts.append(str(refusal))
                continue
            if value is not None and not re.search(meaning.heading.pattern, text):
                doubts.append(f"{quoted(text)} does not look like {column.heading}")
            elif value is not None:
                values.append(text)
        if doubts and len(doubts) >= len(values):
            return doubts[0]
        return self._doubt_by_column(meaning, values, cells) if values else ""

    def _doubt_by_column(self, meaning: Meaning, values: list[str], cells: list[str]) -> str:
        match meaning.column.heading:
            case "Template":
                return self._doubt_templates(values, by_name=meaning.heading.text == "class")
            case "Count":
                return _doubt_counts(cells)
            case "Post" if self.maker.posts.keys().isdisjoint(map(plain, values)):
                return f"{quoted(values[0])} is not a post"
            case "Aboard":
                names = set(map(name_key, self._cells(self.index_of("Name"))))
                if names.isdisjoint(map(name_key, values)):
                    return f"{quoted(values[0])} is not a unit of this sheet"
        return ""

    def _doubt_templates(self, values: list[str], *, by_name: bool) -> str:
        """With `by_name` a key will not do: a character's Class of Fighter is no Starfighter."""
        unknown = []
        for text in values:
            template = self.maker.templates.get(plain(text))
            if template is None:
                unknown.append(text)
            elif by_name and plain(template.name) != plain(text):
                return f"{quoted(text)} may not mean the ready-made {template.name}"
        if 2 * len(unknown) >= len(values):
            return f"{quoted(unknown[0])} is not a ready-made unit"
        return ""

    def _number_items(self) -> None:
        """Under Weapon, Damage, Weapon, Damage, each Damage is that of the weapon before it."""
        items = {i: each.column for i, each in self.read.items() if each.column.part == "item"}
        taken: dict[tuple[str, str, int], int] = {}
        for index, column in items.items():
            if column.number:
                other = taken.setdefault((column.within, column.field, column.number), index)
                if other != index:
                    self.repeats[index] = other
        first, previous = 1, None
        latest: dict[str, int] = {}
        for index, column in items.items():
            is_name = column.field == "name"
            onward = count(max(first, latest.get(column.field, 0) + 1))
            free = (n for n in onward if (column.within, column.field, n) not in taken)
            number = column.number or next(free)
            if not column.number:
                latest[column.field] = number
            self._change(index, numbered(column, number))
            if is_name and previous != "name":
                first = number
            previous = column.field

    def _pair_maximums(self) -> None:
        """Beside Max HP, plain HP is what is left."""
        full = {each.column.heading for each in self.read.values() if each.full}
        for index, meaning in self.read.items():
            if meaning.column.heading in full and not meaning.full:
                self._change(index, current(meaning.column.heading))

    def _keep_the_rest(self, unchosen: list[int]) -> None:
        """A column that is no stat of the game is a skill, a counter or a note."""
        names = {
            index: " ".join(self.keys[index].split())[:MAX_LABEL].strip()
            for index in unchosen
            if index not in self.read or self.read[index].column.hints.doubtful
        }
        self._pair_own_counters(names)
        taken = {each.column.heading.casefold() for each in self.read.values()}
        for index, name in names.items():
            if index in self.read:
                continue
            if len(self.guessed) >= MAX_EXTRAS:
                return
            if not (cells := self._distinct_cells(index)):
                continue
            only_note = index in self.doubts or plain(name) in self.maker.counter_labels
            try:
                column = guess_column(name, cells, only_note=only_note)
            except Refused as refusal:
                self.doubts[index] = str(refusal)
                continue
            if column.heading.casefold() not in taken:
                taken.add(column.heading.casefold())
                self._guess(index, column)

    def _pair_own_counters(self, names: dict[int, str]) -> None:
        """Sanity is a counter beside Current Sanity, and what is left of one beside Max Sanity."""
        left = {plain(m.column.field) for m in self.read.values() if m.column.part == "current"}
        places = {plain(name): index for index, name in names.items()}
        for index, name in names.items():
            if plain(name) in left - self.maker.counter_labels:
                self._guess(index, extra("counter", name))
            elif (full := _FULL.fullmatch(name)) and plain(stem := full[1] or full[2]) in places:
                self._guess(index, extra("counter", stem))
                self.read[places[plain(stem)]] = Meaning(current(stem))

    def _guess(self, index: int, column: Column) -> None:
        self.read[index] = Meaning(column)
        self.guessed.append(index)

    def _distinct_cells(self, index: int) -> list[str]:
        cells = dict.fromkeys(row[index] for row in self._all_rows if index < len(row))
        return [text for text in cells if text and text not in DITTO_MARKS]

    def _change(self, index: int, column: Column) -> None:
        self.read[index] = replace(self.read[index], column=column)


def _doubt_counts(cells: list[str]) -> str:
    digits = [text for text in cells if re.fullmatch(r"[0-9]{1,9}", text)]
    numbers = list(map(int, digits))
    in_order = all(later == earlier + 1 for earlier, later in pairwise(numbers))
    if in_order and (len(numbers) > 2 or numbers == [1, 2]):
        return "it seems to number the rows"
    for text in digits:
        if text.startswith("0") or int(text) > _LARGEST_LIKELY_COUNT:
            return f"{quoted(text)} looks like a serial number"
    return ""
