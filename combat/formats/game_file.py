"""Game files: YAML or JSON in, a ruleset out. Run as a module, it prints their JSON Schema."""

import sys
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from typing import Any

import msgspec
from msgspec.structs import replace

from combat.engine.errors import BadField, Path, Refused
from combat.engine.sheets.fitting import known_fields
from combat.engine.sheets.scalars import plain, quoted
from combat.engine.sheets.validation import type_info
from combat.engine.state import with_extras
from combat.formats.scenario import write_yaml
from combat.formats.scenario.document import Node, locate, read_document
from combat.formats.scenario.type_checking import fit
from combat.rulesets import all_rulesets
from combat.rulesets.games import game_from
from combat.rulesets.games.game import FileGame
from combat.rulesets.games.outline import MAX_BYTES, Game, ReadyUnit
from combat.rulesets.games.sheets import Sheets

_MOST_VALUES = 30_000


class GameFile:
    """Each step raises `BadField` with the line and the field of the first mistake."""

    def __init__(self, data: bytes) -> None:
        if len(data) > MAX_BYTES:
            raise Refused(f"a game's file is at most {MAX_BYTES // 1024} KB")
        self._root = read_document(data, _MOST_VALUES)
        self._sheet_type: type | None = None

    @contextmanager
    def _located(self) -> Iterator[None]:
        try:
            yield
        except BadField as fault:
            named = BadField(fault.path, f"{self._unit_at(fault.path)}{fault}")
            raise BadField(fault.path, locate(self._root, named)) from None

    def _unit_at(self, path: Path) -> str:
        """Whoever uses the forms does not go by line numbers."""
        with suppress(LookupError, TypeError):
            if path[0] == "units" and path[2] == "stats":
                node: Any = self._root
                name = node.value["units"].value[path[1]].value["name"].value
                return f"in {quoted(name)}, " if isinstance(name, str) else ""
        return ""

    def _without_units(self) -> Game:
        fields = self._root.value
        if not isinstance(fields, dict):
            raise BadField((), "this is not a game, which starts with version, name and scales")
        rest = {key: node for key, node in fields.items() if plain(key) != "units"}
        return msgspec.convert(fit(Node(rest, 1), type_info(Game)), Game)

    def sheet_type(self) -> type:
        if self._sheet_type is None:
            with self._located():
                self._sheet_type = with_extras(Sheets(self._without_units()).type)
        return self._sheet_type

    def outline(self) -> Game:
        """What it says, whether or not its attacks make sense."""
        sheet = type_info(self.sheet_type())
        with self._located():
            fitted = fit(self._root, type_info(Game), sheet=sheet)
        return msgspec.json.decode(msgspec.json.encode(fitted), type=Game)

    def rules(self) -> FileGame:
        game = self.outline()
        with self._located():
            return game_from(free_key(game.name), msgspec.json.encode(game).decode())


def free_key(name: str, taken: Collection[str] = ()) -> str:
    """What scenarios call a game of that name, beside those installed and those `taken`."""
    stem = plain(name)[:60] or "game"
    keys = (f"{stem}_{number}" if number > 1 else stem for number in count(1))
    return next(key for key in keys if key not in taken and key not in all_rulesets())


def write_game(fields: dict[str, Any]) -> bytes:
    """From a form. It follows what was renamed, and its units lose the stats that were removed."""
    with suppress(Refused, msgspec.ValidationError):  # Reading the file says what is wrong.
        game = GameFile(msgspec.json.encode(fields | {"units": []})).outline()
        sheets, units = Sheets(game), msgspec.convert(fields.get("units", []), list[ReadyUnit])
        whole = with_extras(sheets.type)
        tidy = [replace(u, stats=known_fields(sheets.up_to_date(u.stats), whole)) for u in units]
        now = {s.name: s.hurt_by and sheets.name_of_scale(s.hurt_by) for s in game.scales}
        scales = tuple(replace(scale, hurt_by=now[scale.name]) for scale in game.scales)
        return write_yaml(replace(game, scales=scales, units=tuple(tidy)))
    return write_yaml(fields)


def game_schema() -> dict[str, Any]:
    return {"$schema": "https://json-schema.org/draft/2020-12/schema"} | msgspec.json.schema(Game)


if __name__ == "__main__":
    sys.stdout.buffer.write(msgspec.json.format(msgspec.json.encode(game_schema())) + b"\n")
