"""A game as it is being edited: its file, its first mistake, and what two of its units can do."""

from itertools import islice
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from combat.engine.display import Shown
from combat.engine.errors import Path, Refused
from combat.engine.ruleset import Template
from combat.engine.sheets.units import read_stats
from combat.engine.state import Name, Value
from combat.formats.game_file import GameFile, write_game
from combat.rulesets.games.game import FileGame
from combat.simulation.soundness import Shot, quick_findings, shots

_MOST_SHOTS = 30
_MOST_FINDINGS = 5
_TRYING_SECONDS = 1


class GameEdit(Value, frozen=True):
    game: str | dict[str, Any]
    """The file's text, or its fields."""
    pair: Annotated[tuple[Name, ...], Meta(max_length=2)] = ()
    """Two ready-made units. By default, the first person and the first craft."""


class Duel(Shown, frozen=True):
    attacker: str
    target: str
    shots: list[Shot]


class GameDraft(Shown, frozen=True):
    text: str
    fields: dict[str, Any] | None = None
    """If they can be read."""
    stats_schema: dict[str, Any] | None = None
    """If its stats can be read, though its units or attacks may not."""
    duels: tuple[Duel, ...] = ()
    findings: tuple[str, ...] = ()
    """What is likely a slip, though the game can be saved and played."""
    words: dict[str, list[str]] = {}
    """By section, what its formulas can read."""
    fault: str = ""
    at: Path = ()


def draft_of(edit: GameEdit) -> GameDraft:
    """`Refused` only for fields that are too many to write."""
    text = edit.game if isinstance(edit.game, str) else write_game(edit.game).decode()
    fields = schema = None
    try:
        file = GameFile(text.encode())
        schema = msgspec.json.schema(file.sheet_type())
        fields = msgspec.to_builtins(file.outline())
        rules = file.rules()
    except Refused as fault:
        return GameDraft(text, fields, schema, fault=str(fault), at=getattr(fault, "path", ()))
    pair = _pair(rules, edit.pair)
    duels = [
        Duel(one.name, other.name, list(islice(shots(rules, one, other), _MOST_SHOTS)))
        for one, other in zip(pair, pair[::-1], strict=True)
    ]
    found = quick_findings(rules, _TRYING_SECONDS)[:_MOST_FINDINGS]
    return GameDraft(text, fields, schema, tuple(duels), tuple(found), rules.words)


def _pair(rules: FileGame, names: tuple[str, ...]) -> list[Template]:
    units = rules.templates()
    if rules.manual or not units:
        return []
    named = {each.name: each for each in units}
    forms = {rules.profile(read_stats(rules, each.sheet)).form: each for each in reversed(units)}
    usual = forms.get("person", units[0]), forms.get("craft", units[-1])
    return [named.get(name, each) for name, each in zip((*names, "", ""), usual, strict=False)]
