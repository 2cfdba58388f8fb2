import argparse
import shutil
import tempfile
from pathlib import Path
from typing import Any, BinaryIO

from django.core.management.base import CommandParser

from combat.management.operations import OperatorCommand
from combat.ops import backup


class Command(OperatorCommand):
    help = "Go back to a backup. Stop Echelon first."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "file",
            type=argparse.FileType("rb"),
            metavar="FILE",
            help="made by `echelon backup`, or - for standard input",
        )
        parser.add_argument("--replace", action="store_true", help="even if there is data already")

    def handle(self, *, file: BinaryIO, replace: bool, **_: Any) -> None:
        with file, tempfile.TemporaryDirectory() as folder:
            copy = Path(folder, "backup")
            with copy.open("wb") as target:
                shutil.copyfileobj(file, target)
            backup.restore(copy, replace=replace)
        self.stdout.write("Restored.")
