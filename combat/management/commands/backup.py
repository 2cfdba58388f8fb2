import os
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from combat.management.operations import OperatorCommand
from combat.ops import backup
from combat.ops.errors import CannotProceed


class Command(OperatorCommand):
    help = "Copy everything to one file, while play goes on. The file holds every seat's link."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", help="a new file, or - for standard output")

    def handle(self, *, file: str, **_: Any) -> None:
        target = None if file == "-" else Path(file)
        if target and target.exists():
            raise CannotProceed(f"{target} exists already. Choose a new name.")
        try:
            # The file gets its name only once it is whole.
            with tempfile.TemporaryDirectory(dir=target and target.parent) as folder:
                draft = Path(folder, "backup")
                draft.touch(mode=0o600)
                backup.write(draft)
                with draft.open("r+b") as whole:
                    if target is None:
                        shutil.copyfileobj(whole, sys.stdout.buffer)
                        return
                    os.fsync(whole.fileno())
                draft.rename(target)
        except OSError as error:
            raise CannotProceed(f"cannot write {file}: {error.strerror}.") from None
        self.stdout.write(f"Saved {target}.")
