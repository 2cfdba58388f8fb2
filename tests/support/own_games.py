"""Games made by changing those that ship, and two units that face each other in one."""

import msgspec

from combat.engine.commands import ForceRoll
from combat.engine.state import Action
from combat.formats.game_file import GameFile
from combat.rulesets.games import shipped_text
from tests.support.battles import Table, setup_of, spec

FIRE = Action("attack", "them", 0)


def edited(key, *changes):
    """A shipped game's text, with each `(old, new)` replaced."""
    text = shipped_text(key)
    for old, new in changes:
        assert old in text, old
        text = text.replace(old, new)
    return text


def game(key, *changes):
    return GameFile(edited(key, *changes).encode()).rules()


def table_of(rules, units, fights=None):
    setup = setup_of(rules.key, units, fights)
    return Table.of(msgspec.structs.replace(setup, game=rules.source))


def duel(rules, ours, theirs, *others, metres=10):
    return table_of(
        rules, [spec("us", "blue", ours), spec("them", "red", theirs, x=metres), *others]
    )


def fire(table, *throws, action=FIRE, forced=()):
    """A round in which "us" fires. Each throw is the sides of some dice, and then their faces."""
    if forced:
        table.send(ForceRoll("us", forced))
    for sides, *faces in throws:
        for face in faces:
            table.load_dice(f"d{sides}", face)
    return table.play_round(us=action)
