"""What the commands that run and look after Echelon have in common."""

import argparse
import sys
from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandParser

from combat.engine.errors import Refused
from combat.ops.errors import CannotProceed


class EchelonCommand(BaseCommand):
    requires_system_checks = ()
    suppressed_base_arguments = {
        "--version", "--verbosity", "--settings", "--pythonpath", "--traceback", "--no-color",
        "--force-color",
    }  # fmt: skip

    def run_from_argv(self, argv: list[str]) -> None:
        try:
            super().run_from_argv(argv)
        except (CannotProceed, Refused) as error:
            sys.stderr.write(f"echelon: {error}\n")
            sys.exit(2)


class OperatorCommand(EchelonCommand):
    server_only = False

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        parser = super().create_parser(prog_name, subcommand, allow_abbrev=False, **kwargs)
        if not self.server_only:
            # Only for the help text: config.cli acts on it before the settings are read.
            parser.add_argument(
                "--data", metavar="DIR", help="the data folder (default: your user's data folder)"
            )
        return parser

    def execute(self, *args: Any, **options: Any) -> Any:
        if self.server_only and not settings.SERVER_MODE:
            raise CannotProceed(
                "this command is for a server, with DATABASE_URL and REDIS_URL set. "
                "On your own computer, use `echelon play`."
            )
        return super().execute(*args, **options)


def add_address_arguments(parser: CommandParser, *, host: str) -> None:
    port = whole_number(0, 65535, "port")
    parser.add_argument("--port", type=port, default=8000, metavar="N", help="default: 8000")
    parser.add_argument("--host", default=host, help=f"the address to listen on (default: {host})")


def whole_number(least: int, most: int, what: str = "number") -> Callable[[str], int]:
    def read(text: str) -> int:
        if not text.isdecimal() or len(text) > 20 or not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"{text!r} is not a {what} from {least} to {most:,}")
        return int(text)

    return read
