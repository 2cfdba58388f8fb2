import sys
from typing import Any

from django.core.management.base import CommandParser

from combat.management.files import FileCommand, load_game
from combat.simulation.soundness import findings


class Command(FileCommand):
    help = "Check a game's file, and try its units. Exits 0 if it is sound, 1 if not, 2 if unread."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", help="a game's file, or - for standard input")

    def handle(self, *, file: str, **_: Any) -> None:
        rules = load_game(file)
        found, units = findings(rules), len(rules.templates())
        if not found:
            self.stdout.write(f"{rules.name} is sound: its {units} units were tried.")
            return
        self.stdout.write("\n".join([f"{rules.name} is not sound:", *(f"- {f}" for f in found)]))
        sys.exit(1)
