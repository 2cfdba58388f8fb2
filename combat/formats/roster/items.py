"""Makes a roster row's weapons: from its template, ready-made by name, or from its cells."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from combat.engine.errors import Refused
from combat.engine.ruleset import Template
from combat.engine.sheets.scalars import nearest, plain, quoted, read_scalar
from combat.formats.roster.cells import DICE, UNARMED
from combat.formats.roster.findings import ColumnFault
from combat.formats.roster.game_columns import Column, numbered
from combat.rulesets.shared.fields import KIND

Item = dict[str, Any]

_BETWEEN_NAMES = re.compile(r"\s*(?:[,;/&]|\s\+\s(?!\d)|\sand\s)\s*(?![^()]*\))")
_WITH_DICE = re.compile(rf"(.+?):? \(?({DICE.pattern})\)?", re.IGNORECASE)


class ItemMaker:
    """For one list of a game's sheet, such as its weapons."""

    def __init__(self, within: str, columns: list[Column], templates: Sequence[Template]) -> None:
        self.within = within
        self.columns = {column.field: column for column in columns}
        self.essential = [column for column in columns if column.hints.essential]
        self._essential_fields = {column.field for column in self.essential}
        self.required = [column for column in columns if column.required]
        self.set_by_kind = [column for column in columns if column.hints.by_carrier]
        self.ready_made: dict[str, dict[str | None, Item]] = {}
        """By name, and then by the kind of the first ready-made unit that carries it."""
        for template in templates:
            for item in template.sheet.get(within, ()):
                carriers = self.ready_made.setdefault(plain(item.get("name", "")), {})
                carriers.setdefault(template.sheet.get(KIND), item)

    def items(self, given: list[tuple[int, Item]], own: list[Item], kind: str) -> list[Item]:
        """Named items replace the template's `own`. Without names, they change those in order."""
        items = [] if any("name" in each for _, each in given) else list(own)
        changing = len(items)
        for number, fields in given:
            if number <= changing:
                items[number - 1] = items[number - 1] | fields
            elif fields.get("name") != UNARMED:
                for each in self._separate(number, fields):
                    items.append(self._item(number, each, own, kind, len(items) + 1))
        return items

    def _separate(self, number: int, fields: Item) -> Iterator[Item]:
        """A cell may list several, as in "Rifle, Knife", and give dice: "Claws 1d6"."""
        name = fields.get("name")
        if name is None or self._is_described(fields) or plain(name) in self.ready_made:
            yield fields
            return
        names = list(filter(None, _BETWEEN_NAMES.split(name)))
        if len(names) > 1 and len(fields) > 1:
            cause = "is several, so the stats beside it need a row or columns for each"
            raise self._fault(f"{quoted(name)} {cause}", "name", number)
        for each in names or [name]:
            if parts := _WITH_DICE.fullmatch(each):
                damage = self.essential[0]
                try:
                    value = read_scalar(parts[2], damage.kind)
                except Refused as refusal:
                    raise self._fault(str(refusal), "name", number) from None
                yield fields | {"name": parts[1], damage.field: value}
            else:
                yield fields | {"name": each}

    def _is_described(self, fields: Item) -> bool:
        if not self.essential:
            return len(fields) > 1 or plain(fields.get("name", "")) not in self.ready_made
        return self._essential_fields <= fields.keys()

    def _item(self, number: int, fields: Item, own: list[Item], kind: str, place: int) -> Item:
        key = plain(fields.get("name", ""))
        for item in own:
            if key and plain(item.get("name", "")) == key:
                return item | fields | {"name": item["name"]}
        if not self._is_described(fields):
            if not key or key not in self.ready_made:
                raise self._unknown(number, fields)
            carriers = self.ready_made[key]
            item = carriers.get(kind) or next(iter(carriers.values()))
            return item | fields | {"name": item["name"]}
        item = {column.field: column.hints.by_carrier[kind] for column in self.set_by_kind}
        if "name" in self.columns:
            item["name"] = f"{self._singular.capitalize()} {place}"
        item |= fields
        for column in self.required:
            if column.field not in item:
                raise self._fault(f"it needs a value for {column.heading}", column.field, number)
        return item

    @property
    def _singular(self) -> str:
        return self.within.removesuffix("s")

    def _unknown(self, number: int, fields: Item) -> ColumnFault:
        needed = " and ".join(column.heading for column in self.essential)
        if "name" not in fields:
            return self._fault(
                f"a {self._singular} needs a name or {needed}", next(iter(fields)), number
            )
        names = (item["name"] for each in self.ready_made.values() for item in each.values())
        near = nearest(fields["name"], names)
        advice = f"give its {needed}" + (f", or did you mean {near!r}?" if near else "")
        cause = f"{quoted(fields['name'])} is not a ready-made {self._singular}; {advice}"
        return self._fault(cause, "name", number)

    def _fault(self, cause: str, field: str, number: int) -> ColumnFault:
        return ColumnFault(cause, numbered(self.columns[field], number).heading)
